import numpy as np
import statsmodels.api as sm
from scipy.spatial import KDTree

from tests.oracles import oracle


@oracle("causal.selection-bias")
def _(g):
    treated = np.arange(10) < round(10 * g.share)
    y1, y0 = np.where(treated, g.treated1, g.others1), np.where(treated, g.treated0, g.others0)
    gap = sm.OLS(np.where(treated, y1, y0), sm.add_constant(treated * 1.0)).fit().params[1]
    att = (y1 - y0)[treated].mean()
    return {"att": att, "bias": gap - att, "ate": (y1 - y0).mean()}


@oracle("causal.stratification")
def _(g):
    """By weighting each unit with its propensity score, not by averaging the rows' gaps."""
    counts = np.concatenate([g.n1, g.n0]).astype(int)
    d, row, y = (np.repeat(each, counts) for each in ([1, 1, 0, 0], [0, 1, 0, 1], [*g.y1, *g.y0]))
    score = sm.OLS(d, sm.add_constant(row)).fit().fittedvalues
    weights = {"all": 1, "treated": score, "untreated": 1 - score}[g.target] / np.where(d, score, 1 - score)
    design = sm.add_constant(d)
    return {"raw": sm.OLS(y, design).fit().params[1], "effect": sm.WLS(y, design, weights).fit().params[1]}


@oracle("causal.matching")
def _(g):
    _, matches = KDTree(g.w0[:, None]).query(g.w1[:, None])
    return {"att": np.mean(g.y1 - g.y0[matches])}


@oracle("causal.sharp-discontinuity")
def _(g):
    r = np.arange(-5.0, 5)
    y = np.where(r < 0, g.left0 + g.left1 * (g.cutoff + r), g.right0 + g.right1 * (g.cutoff + r))
    d = r >= 0 if "at or above" in g.stem.split("receive")[0] else r < 0
    further = {"parallel": "", "lines": " + b3*r*d", "curve": " + b3*r**2"}[g.shape]
    return {
        "effect": sm.OLS(y, np.column_stack([d, np.ones(10), r, d * r])).fit().params[0],
        "specification": f"y = b0 + b1*r + b2*d{further} + u",
    }


@oracle("causal.fuzzy-discontinuity")
def _(g):
    """The second stage of two-stage least squares: the outcome on the predicted treatment."""
    return {"effect": np.polyfit([g.p_out, g.p_in], [g.y_out, g.y_in], 1)[0]}
