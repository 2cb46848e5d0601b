import numpy as np
import pandas as pd
import statsmodels.api as sm
from linearmodels import FirstDifferenceOLS, PanelOLS
from scipy import stats

from tests.oracles import oracle


@oracle("panel.within")
def _(g):
    index = pd.MultiIndex.from_product([["A", "B"], range(len(g.x_a))])
    data = pd.DataFrame({"x": [*g.x_a, *g.x_b], "y": [*g.y_a, *g.y_b]}, index=index)
    if g.method == "within":
        fit = PanelOLS(data.y, data[["x"]], entity_effects=True).fit()
        return {"slope": fit.params["x"], "effect": fit.estimated_effects.loc["B"].iloc[0, 0]}
    slope = FirstDifferenceOLS(data.y, data[["x"]]).fit().params["x"]
    return {"slope": slope, "effect": np.mean(g.y_b - slope * g.x_b)}


@oracle("panel.fixed-vs-random")
def _(g):
    # Hausman's lemma: the covariance of the two estimators is the variance of the efficient one.
    covariance = np.array([[g.fixed_se**2, g.random_se**2], [g.random_se**2, g.random_se**2]])
    contrast = np.array([1, -1])
    z = contrast @ [g.fixed, g.random] / np.sqrt(contrast @ covariance @ contrast)
    return {
        "statistic": z**2,
        "critical": round(stats.norm.isf(g.level / 2) ** 2, 2),
        "conclusion": "reject" if 2 * stats.norm.sf(abs(z)) < g.level else "retain",
    }


@oracle("panel.did-means")
def _(g):
    cells = [[1, treat, post, treat * post] for treat in (0, 1) for post in (0, 1)]
    means = [g.control_before, g.control_after, g.treated_before, g.treated_after]
    fit = sm.OLS(means, cells).fit()
    y = "log(y)" if g.scale == "log" else "y"
    # One mean for each cell.
    saturated = "b0 + b1*control*after + b2*treated*before + b3*treated*after + u"
    return {
        "effect": fit.params[3],
        "without": fit.predict([1, 1, 1, 0])[0],
        "specification": f"{y} = {saturated}",
    }


@oracle("panel.did-regression")
def _(g):
    # Solve for the four means that have these differences.
    differences = [[1, 0, 0, 0], [-1, 0, 1, 0], [-1, 1, 0, 0], [1, -1, -1, 1]]
    b = g.model.b
    means = np.linalg.solve(differences, [b.const, b.treat, b.post, b.both])
    cells = dict(
        zip(["control-before", "control-after", "treated-before", "treated-after"], means, strict=True)
    )
    cells["without"] = cells["treated-before"] + cells["control-after"] - cells["control-before"]
    control, treated = ([f"b0 + b1*{t} + b2*{p} + b3*{t * p}" for p in (0, 1)] for t in (0, 1))
    equal_means = {
        "no-effect": [(f"{treated[1]} - ({treated[0]})", f"{control[1]} - ({control[0]})")],
        "equal-after": [(treated[1], control[1])],
        "treated-steady": [treated],
        "always-equal": zip(treated, control, strict=True),
        "both-steady": [treated, control],
    }
    return {"mean": cells[g.asked], "null": ", ".join(map(" = ".join, equal_means[g.claim]))}


@oracle("panel.parallel-trends")
def _(g):
    a, b = (
        abs(stats.linregress(range(5), treated[:5]).slope - stats.linregress(range(5), control[:5]).slope) < 1
        for treated, control in ((g.treated_a, g.control_a), (g.treated_b, g.control_b))
    )
    return {"support": "both" if a and b else "a-only" if a else "b-only" if b else "neither"}
