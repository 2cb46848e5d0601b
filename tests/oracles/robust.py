import re
import warnings

import numpy as np
import statsmodels.api as sm
import sympy
from scipy import linalg, optimize, stats
from statsmodels.stats.diagnostic import het_breuschpagan, het_white

from tests.oracles import oracle


def verdict(p, level):
    return "reject" if p < level else "fail-to-reject"


def lm_test(exog, r2):
    """statsmodels' test, on residuals whose squares are built to have this R² on these columns."""
    split = sm.OLS(np.random.default_rng(1).normal(size=len(exog)), exog).fit()
    squares = np.sqrt(r2) * stats.zscore(split.fittedvalues) + np.sqrt(1 - r2) * stats.zscore(split.resid)
    return het_breuschpagan(np.sqrt(squares - squares.min()), exog)[:2]


@oracle("robust.breusch-pagan")
def _(g):
    lm, p = lm_test(sm.add_constant(np.random.default_rng(0).normal(size=(int(g.n), int(g.k)))), g.r2)
    slopes = [f"b{place}" for place in range(1, int(g.k) + 1)]
    _outcome, *regressors, _usq = re.findall(r"`(\w+)`", g.stem)
    terms = " + ".join(f"{slope}*{name}" for slope, name in zip(slopes, regressors, strict=True))
    return {
        "auxiliary": f"usq = b0 + {terms} + u",
        "null": ", ".join(f"{slope} = 0" for slope in slopes),
        "alternative": " or ".join(f"{slope} != 0" for slope in slopes),
        "lm": lm,
        "critical": round(stats.chi2.isf(g.level, g.k), 2),
        "verdict": verdict(p, g.level),
    }


@oracle("robust.white-test")
def _(g):
    rng, n = np.random.default_rng(0), int(g.n)
    columns, category = list(rng.normal(size=(int(g.continuous), n))), rng.integers(0, 3, n)
    columns += [columns[0] ** 2] if g.squared == "yes" else []
    first, second = rng.integers(0, 2, (2, n))
    dummies = {
        "none": [],
        "one": [first],
        "two": [first, second],
        "categories": [category == 0, category == 1],
    }
    exog = sm.add_constant(np.column_stack(columns + dummies[g.dummies]))
    fit = sm.OLS(rng.normal(size=n), exog).fit()
    # het_white does not return its degrees of freedom, but its LM and F statistics imply them.
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The design matrix is rank-deficient")  # the redundant terms
        full, _, f, _ = het_white(fit.resid, exog)
    odds = full / (n - full)
    lm, p = lm_test(np.vander(fit.fittedvalues, 3), g.r2)
    return {
        "df": (n - 1) * odds / (f + odds),
        "auxiliary": "usq = b0 + b1*fitted + b2*fitted**2 + u",
        "null": "b1 = 0, b2 = 0",
        "lm": lm,
        "critical": round(stats.chi2.isf(g.level, 2), 2),
        "verdict": verdict(p, g.level),
    }


@oracle("robust.robust-se")
def _(g):
    """Builds a sample with all the printed numbers, which also shows that they fit together."""
    x = np.sqrt(g.sxx / g.n) * stats.zscore(np.arange(g.n))
    exog = sm.add_constant(x)

    def residuals(fan):
        e = sm.OLS((-1) ** np.arange(g.n) * np.exp(fan * abs(x) / x.max()), exog).fit().resid
        return e * g.usual * np.sqrt((g.n - 2) * g.sxx / (e @ e))

    fan = optimize.brentq(lambda fan: x**2 @ residuals(fan) ** 2 - g.weighted, -6, 9)
    fit = sm.OLS(g.slope * x + residuals(fan), exog).fit(cov_type="HC1", use_t=True)
    t, null = fit.tvalues[1], stats.t(fit.df_resid)
    sign, p = {"two": ("!=", fit.pvalues[1]), "above": (">", null.sf(t)), "below": ("<", null.cdf(t))}[g.side]
    return {
        "se": fit.bse[1],
        "null": "b1 = 0",
        "alternative": f"b1 {sign} 0",
        "t": t,
        "critical": round(null.isf(g.level / 2 if g.side == "two" else g.level), 3),
        "verdict": verdict(p, g.level),
    }


@oracle("robust.wls")
def _(g):
    b0, b1, x, m, sigma, factor = sympy.symbols("b0 b1 x m sigma factor", positive=True)
    variance = {
        "proportional": sigma**2 * x,
        "square": sigma**2 * x**2,
        "cube": sigma**2 * x**3,
        "inverse": sigma**2 / x,
        "shifted": sigma**2 * (1 + x),
        "deviation": (sigma * x) ** 2,
        "averages": m * sigma**2 / m**2,
    }[g.form]
    (factor,) = sympy.solve(factor**2 * variance - sigma**2, factor)
    return {"transformed": factor * (b0 + b1 * x)}


@oracle("robust.clustering")
def _(g):
    """The exact variance of the OLS slope, from the errors' covariance matrix."""
    m = int(g.m)
    weights = linalg.pinv(sm.add_constant(np.repeat(np.arange(g.groups) % 2, m)))[1].reshape(-1, m)
    within = np.where(np.eye(m), 1, g.rho)
    true, independent = sum(w @ within @ w for w in weights), (weights**2).sum()
    return {
        "factor": true / independent,
        "se": np.sqrt(true * g.usual**2 / independent),
        "effective": 4 / true,  # two independent halves of n give a variance of 4/n
    }
