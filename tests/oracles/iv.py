import re

import numpy as np
import statsmodels.api as sm
from linearmodels.iv import IV2SLS
from scipy import linalg, stats

from tests.oracles import oracle


def two_stage(y, x, z):
    return IV2SLS(y, np.ones(len(y)), x, z).fit().params.iloc[1]


def orthonormal(n, count):
    """Columns of length 1 that are orthogonal to each other and to a constant."""
    columns = np.random.default_rng(0).normal(size=(int(n), count))
    return linalg.orth(columns - columns.mean(axis=0))


@oracle("iv.estimate")
def _(g):
    if g.route == "covariances":
        # The variance of y is not printed. Any that is large enough will do.
        s_xy = g.ols * g.s_xx
        moments = [[g.s_zz, g.s_zx, g.s_zy], [g.s_zx, g.s_xx, s_xy], [g.s_zy, s_xy, 1000]]
        z, x, y = (np.sqrt(19) * orthonormal(20, 3) @ linalg.cholesky(moments)).T
    else:
        z, noise = np.array([0, 0, 1, 1]), np.array([-1, 1, -1, 1])
        x, y = np.where(z, g.x_1, g.x_0) + noise, np.where(z, g.y_1, g.y_0) + 3 * noise
    estimate = two_stage(y, x, z)
    # The errors that the IV estimate implies, set against the printed OLS slope.
    errors = g.ols * x - estimate * x
    return {"estimate": estimate, "bias": "positive" if np.cov(x, errors)[0, 1] > 0 else "negative"}


@oracle("iv.two-stage")
def _(g):
    _outcome, endogenous, *exogenous = re.findall(r"`(\w+)`", g.stem)
    terms = " + ".join(f"b{place}*{name}" for place, name in enumerate(exogenous, 1))
    return {"first-stage": f"{endogenous} = b0 + {terms} + u"}


@oracle("iv.weak-instruments")
def _(g):
    count, k = int(g.full.k - g.controls.k), int(g.full.k)
    columns = orthonormal(g.full.n, k + 1)
    if count == 1:
        slope, ssr = g.full.b.z1, g.full.se.z1**2 * (g.full.n - k - 1)
    else:
        slope, ssr = np.sqrt(g.controls.ssr - g.full.ssr), g.full.ssr
    x, exog = slope * columns[:, k - 1] + np.sqrt(ssr) * columns[:, k], sm.add_constant(columns[:, :k])
    f = sm.OLS(x, exog).fit().compare_f_test(sm.OLS(x, exog[:, :-count]).fit())[0]
    excluded = range(int(g.controls.k) + 1, k + 1)
    return {
        "null": ", ".join(f"b{place} = 0" for place in excluded),
        "alternative": " or ".join(f"b{place} != 0" for place in excluded),
        "strength": f,
        "verdict": "weak" if f < 10 else "strong",
    }


@oracle("iv.specification-tests")
def _(g):
    rng = np.random.default_rng(0)
    y, w, x, z = (rng.normal(size=(60, int(k))) for k in (1, g.controls, g.endogenous, g.instruments))
    test = IV2SLS(y, sm.add_constant(w), x, z).fit(cov_type="unadjusted").sargan
    if np.isnan(test.pval):
        sargan = "untestable"
    else:
        sargan = "reject" if stats.chi2.sf(g.statistic, test.df) < 0.05 else "fail-to-reject"
    return {"hausman": "reject" if g.p < 0.05 else "fail-to-reject", "sargan": sargan}


@oracle("iv.late")
def _(g):
    """A hundred winners and a hundred losers, each in order of their taste for the treatment."""
    won, lost = np.arange(100) < g.winners, np.arange(100) < g.losers
    types = {"compliers": won & ~lost, "always": won & lost, "never": ~won & ~lost}
    z = np.repeat([1.0, 0.0], 100)
    effect = two_stage(np.where(z, g.y_1, g.y_0), np.concatenate([won, lost]).astype(float), z)
    return {"share": types[g.group].sum(), "effect": effect}
