import numpy as np
import statsmodels.api as sm
import sympy
from scipy import optimize, stats

from tests.oracles import oracle


def verdict(p, level):
    return "reject" if p < level else "fail-to-reject"


def wald_test(n, k, count, kept, gain, rest):
    """Test the last `count` slopes, on data built so that the sum of squares splits into these three parts."""
    n, k, count = int(n), int(k), int(count)
    basis = np.linalg.qr(sm.add_constant(np.random.default_rng(0).normal(size=(n, k + 1))))[0]
    y = basis[:, [1, k, k + 1]] @ np.sqrt([kept, gain, rest])
    return sm.OLS(y, basis[:, : k + 1]).fit().f_test(np.eye(k + 1)[-count:])


def zero_slopes(k, count):
    """The hypotheses that the last `count` of `k` slopes are zero, and the model under the null."""
    k, kept = int(k), int(k - count)
    return {
        "null": " = ".join([f"b{j}" for j in range(k, kept, -1)] + ["0"]),
        "alternative": " or ".join(f"b{j} != 0" for j in range(k, kept, -1)),
        "restricted": "y = a + u" + "".join(f" + c{j}*x{j}" for j in range(1, kept + 1)),
    }


def layout(g, count):
    return zero_slopes(g.k, count) | {"critical": round(stats.f.isf(g.level, count, g.n - g.k - 1), 2)}


# Each claim as the combinations of the slopes that it sets to zero.
CLAIMS = {
    "one-zero": "b1",
    "both-zero": "b1, b2",
    "equal": "b2 - b1",
    "cancel": "b1 + b2",
    "sum-one": "b1 + b2 - 1",
    "each-one": "b1 - 1, b2 - 1",
    "one-and-zero": "b1 - 1, b2",
    "first-double": "b1/2 - b2",
    "first-half": "b1 - b2/2",
    "three-equal": "b1 - b3, b2 - b3",
    "only-last": "b1, b2, b3",
    "all-equal": "b1 - b4, b2 - b4, b3 - b4",
    "pairs": "b1 - b2, b3 - b4",
    "totals": "b1 + b2 - b3 - b4",
}


@oracle("joint.hypotheses")
def _(g):
    zeros = [sympy.sympify(each) for each in CLAIMS[g.tested].split(",")]
    solved = sympy.solve(zeros, sympy.symbols("b1:5"))
    restricted = sympy.sympify("b0 + b1*x1 + b2*x2 + b3*x3 + b4*x4 + u").subs(solved)
    return {
        "null": ", ".join(f"{each} = 0" for each in zeros),
        "count": len(solved),
        "model": f"y = {restricted}",
    }


@oracle("joint.f-from-ssr")
def _(g):
    test = wald_test(g.n, g.k, g.restrictions, 1, g.ssr_r - g.ssr_u, g.ssr_u)
    return layout(g, g.restrictions) | {"f": test.fvalue, "decision": verdict(test.pvalue, g.level)}


@oracle("joint.f-from-r2")
def _(g):
    test = wald_test(g.n, g.k, g.restrictions, g.r2_r, g.r2_u - g.r2_r, 1 - g.r2_u)
    return layout(g, g.restrictions) | {"f": test.fvalue, "decision": verdict(test.pvalue, g.level)}


@oracle("joint.overall-f")
def _(g):
    def overall(r2):
        return wald_test(g.n, g.k, g.k, 0, r2, 1 - r2)

    test = overall(g.r2)
    reported = round(test.fvalue + 1e-9, 2)  # a half rounds up
    return layout(g, g.k) | {
        "f": test.fvalue,
        "share": optimize.brentq(lambda r2: overall(r2).fvalue - reported, 0.001, 0.999),
        "decision": verdict(test.pvalue, g.level),
    }


@oracle("joint.f-decision")
def _(g):
    count = g.restrictions
    null = stats.chi2(count, scale=1 / count) if g.n >= 1000 else stats.f(count, g.n - g.k - 1)
    return zero_slopes(g.k, count) | {
        "critical": round(null.isf(g.level), 2),
        "conclusion": verdict(null.sf(g.f), g.level),
        "single": stats.f.isf(2 * stats.t.sf(abs(g.t), 30), 1, 30),  # the F with the same p-value
    }


@oracle("joint.confidence-set")
def _(g):
    gap, se = np.array([g.b1 - g.claim1, g.b2 - g.claim2]), np.array([g.se1, g.se2])
    covariance = np.outer(se, se) * [[1, g.rho], [g.rho, 1]]
    joint = stats.chi2.sf(gap @ np.linalg.solve(covariance, gap), 2) < 0.05
    separate = (2 * stats.norm.sf(abs(gap / se)) < 0.05).any()
    null = f"b2 = {g.claim2}, b1 = {g.claim1}"
    if joint:
        return {"null": null, "tests": "both" if separate else "joint-only"}
    return {"null": null, "tests": "separate-only" if separate else "neither"}
