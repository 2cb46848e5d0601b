import numpy as np
import statsmodels.api as sm
from scipy import optimize, stats

from tests.oracles import oracle


def on_dummy(y, x):
    return sm.OLS(y, sm.add_constant(x)).fit().params


@oracle("experiments.potential-outcomes")
def _(g):
    kept = {"all": g.x >= 0, "treated": g.x == 1, "untreated": g.x == 0}[g.group]
    both_futures = np.r_[g.y0[kept], g.y1[kept]]
    return {
        "effect": on_dummy(both_futures, np.repeat([0, 1], kept.sum()))[1],
        "gap": on_dummy(g.x * g.y1 + (1 - g.x) * g.y0, g.x)[1],
    }


@oracle("experiments.differences-estimator")
def _(g):
    x = (np.arange(g.n) < g.n1).astype(float)
    second_row = x >= 0 if g.second == "whole" else x == 0

    def outcomes(control):
        return np.where(x, g.after_treated, control)

    control = optimize.brentq(lambda c: outcomes(c)[second_row].mean() - g.after_second, 0, 1000)
    intercept, slope = on_dummy(outcomes(control), x)
    # Where a design has several groups, the model is written with another base group than the template's.
    model = {
        "percent": "log(outcome) = b0 + b1*control + u",
        "arms": "outcome = b0 + b1*control + b2*brief + u",
        "factorial": "outcome = b0 + b1*treated*(1 - cash) + b2*cash*(1 - treated) + b3*treated*cash + u",
        "offer": "outcome = b0 + b1*(1 - offered) + u",
    }[g.design]
    return {"slope": slope, "percent": 100 * slope / intercept, "specification": model}


@oracle("experiments.controls")
def _(g):
    """Each group gets its own effect or slope, where the template has a base group and differences."""
    terms = {
        "group": ["before", "urban", "treated*urban", "treated*(1 - urban)"],
        "baseline": ["treated", "before*treated", "before*(1 - treated)"],
        "strata": ["treated", "before", "centre", "south"],
    }[g.design]
    slopes = " + ".join(f"b{i}*{term}" for i, term in enumerate(terms, 1))
    return {"specification": f"outcome = b0 + {slopes} + u"}


@oracle("experiments.balance")
def _(g):
    p = 2 * stats.norm.sf(abs(g.treated - g.control), scale=g.se)[:3]
    tested = ["b1", "b2", "b3"] if g.design == "traits" else ["b1", "b2"]
    # In a large sample, F times the number of restrictions is chi-squared.
    large_sample = stats.chi2(len(tested), scale=1 / len(tested))
    return {
        "table": ("first", "second", "third")[p.argmin()] if p.min() < 0.05 else "none",
        "null": " = ".join([*tested, "0"]),
        "alternative": " or ".join(f"{b} != 0" for b in tested),
        "critical": round(large_sample.isf(0.05), 2),
        "decision": "reject" if large_sample.sf(g.f) < 0.05 else "fail-to-reject",
    }
