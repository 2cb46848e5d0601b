import re

import numpy as np
import statsmodels.api as sm
from statsmodels.stats.diagnostic import het_goldfeldquandt

from tests.oracles import oracle
from tests.oracles.robust import verdict


@oracle("robust.goldfeld-quandt")
def _(g):
    """Builds a sorted sample whose two ends have the printed sums of squares."""
    n, middle, rng = int(g.n), int(g.middle), np.random.default_rng(0)
    size = (n - middle) // 2
    exog, y = sm.add_constant(rng.normal(size=(n, int(g.k)))), rng.normal(size=n)
    for rows, ssr in ((slice(size), g.ssr_low), (slice(-size, None), g.ssr_high)):
        fit = sm.OLS(y[rows], exog[rows]).fit()
        y[rows] = fit.resid * np.sqrt(ssr / fit.ssr)
    rises = g.suspected == "rises"
    order = slice(None, None, 1 if rises else -1)
    f, p, _ = het_goldfeldquandt(y[order], exog[order], split=size, drop=middle)
    return {
        "null": "v1 = v2",
        "alternative": "v1 < v2" if rises else "v1 > v2",
        "df": fit.df_resid,
        "f": f,
        "decision": verdict(p, g.level),
    }


@oracle("robust.park-test")
def _(g):
    *_, z = re.findall(r"`(\w+)`", g.stem)
    x = np.arange(g.n)
    noise = sm.OLS(np.random.default_rng(0).normal(size=len(x)), sm.add_constant(x)).fit()
    fit = sm.OLS(g.slope * x + noise.resid * g.se / noise.bse[1], sm.add_constant(x)).fit()
    test = fit.t_test(([0, 1], g.power))
    return {
        "auxiliary": f"log(usq) = b0 + b1*log({z}) + u",
        "null": f"b1 = {int(g.power)}",
        "t": test.tvalue.item(),
        "decision": verdict(test.pvalue, g.level),
    }


@oracle("robust.feasible-gls")
def _(g):
    _outcome, a, b, _usq = re.findall(r"`(\w+)`", g.stem)
    variances = np.exp(0.4 + np.array([[3 + g.gap1, 5 + g.gap2], [3, 5]]) @ [g.d1, g.d2])
    factors = sm.GLS([1.0, 2.0], np.ones(2), sigma=variances).wexog.ravel()
    first, second = factors**2 if g.asked == "weight" else factors
    return {"auxiliary": f"log(usq) = b0 + b1*{a} + b2*{b} + u", "ratio": first / second}
