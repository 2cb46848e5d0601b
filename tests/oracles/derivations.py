"""Each set-up's results, worked out by hand as a textbook does. The templates get theirs from the library.

tests/bank/identities/drawn_worlds.py checks the same keys a second way, by enumerating small populations.
"""

import re
from functools import cache

import numpy as np
import statsmodels.api as sm
import sympy

from tests.oracles import oracle


@cache
def algebra(text):
    """Every name is a symbol, even one that sympy has a function for."""
    return sympy.sympify(text, {name: sympy.Symbol(name) for name in re.findall(r"[A-Za-z]\w*", text)})


def at(text, g):
    value = algebra(text)
    return float(value.xreplace({name: getattr(g, name.name) for name in value.free_symbols}))


def from_table(template, parts, table):
    """The last formula of a row is the one that the part `value` puts the givens into."""

    @oracle(f"derivations.{template}")
    def _(g):
        row = table[g.story]
        return dict(zip(parts, map(algebra, row), strict=True)) | {"value": at(row[-1], g)}


from_table("omitted-variable", ["covariance", "plim"], {
    "correlated": ("b1*vx + b2*cxz", "b1 + b2*cxz/vx"),
    "consequence": ("(b1 + b2*delta)*vx", "b1 + b2*delta"),
    "common-cause": ("b1*(delta**2*vz + vv) + b2*delta*vz", "b1 + b2*delta*vz/(delta**2*vz + vv)"),
    "two-omitted": ("b1*vx + b2*cxz + b3*cxw", "b1 + (b2*cxz + b3*cxw)/vx"),
    "one-of-two": ("b1*vx + b3*cxw", "b1 + b3*cxw/vx"),
    "difference": ("b1*(vx - cxz)", "b1*(1 - cxz/vx)"),
    "randomised": ("b1*vx", "b1"),
    "symmetric-square": ("(b1 + 2*b2*mu)*vx", "b1 + 2*b2*mu"),
    "skewed-square": ("(b1 + 2*b2*mu)*vx + b2*cxw", "b1 + 2*b2*mu + b2*cxw/vx"),
    "interaction": ("(b1 + b2*mu)*vx", "b1 + b2*mu"),
})  # fmt: skip

from_table("noisy-variable", ["covariance", "plim"], {
    "in-x": ("b1*vxstar", "b1*vxstar/(vxstar + ve)"),
    "in-y": ("b1*vxstar", "b1"),
    "in-both": ("b1*vxstar", "b1*vxstar/(vxstar + ve)"),
    "related-errors": ("b1*vxstar + cew", "(b1*vxstar + cew)/(vxstar + ve)"),
    "related-to-truth": ("b1*(vxstar + cxstare)", "b1*(1 - (ve + cxstare)/(vxstar + ve + 2*cxstare))"),
    "proxy": ("b1*delta*vxstar", "b1*delta*vxstar/(delta**2*vxstar + ve)"),
    "two-readings": ("b1*vxstar", "b1*vxstar/(vxstar + (ve + vw)/4)"),
    "related-readings": ("b1*vxstar", "b1*vxstar/(vxstar + (ve + vw + 2*cew)/4)"),
    "understated-y": ("delta*b1*vxstar", "delta*b1"),
    "y-error-follows-x": ("b1*vxstar + cxstarw", "b1 + cxstarw/vxstar"),
    "shared-error": ("b1*vxstar + ve", "b1 + (1 - b1)*ve/(vxstar + ve)"),
    "division": ("b1*vxstar - ve", "b1 - (1 + b1)*ve/(vxstar + ve)"),
})  # fmt: skip

from_table("simultaneity", ["reduced", "covariance", "plim"], {
    "keynes": ("(b0 + z + u)/(1 - b1)", "vu/(1 - b1)", "b1 + (1 - b1)*vu/(vz + vu)"),
    "government": ("(b0 + z + w + u)/(1 - b1)", "vu/(1 - b1)", "b1 + (1 - b1)*vu/(vz + vw + 2*czw + vu)"),
    "imports": ("(b0 + z + u)/(1 - b1 + g1)", "vu/(1 - b1 + g1)", "b1 + (1 - b1 + g1)*vu/(vz + vu)"),
    "accelerator": ("(b0 + g0 + u + v)/(1 - b1 - g1)", "vu/(1 - b1 - g1)", "b1 + (1 - b1 - g1)*vu/(vu + vv)"),
    "demand": ("(b0 - g0 + u - v)/(g1 - b1)", "vu/(g1 - b1)", "(b1*vv + g1*vu)/(vu + vv)"),
    "demand-with-costs": (
        "(b0 - g0 - g2*z + u - v)/(g1 - b1)", "vu/(g1 - b1)", "b1 + (g1 - b1)*vu/(g2**2*vz + vu + vv)",
    ),
    "supply": (
        "(g0 - b0 + v - u)/(b1 - g1)", "(cuv - vu)/(b1 - g1)", "(b1*(vv - cuv) + g1*(vu - cuv))/(vu + vv - 2*cuv)",
    ),
    "feedback": (
        "(g0 + g1*b0 + g1*u + v)/(1 - b1*g1)", "g1*vu/(1 - b1*g1)", "(b1*vv + g1*vu)/(g1**2*vu + vv)",
    ),
    "feedback-with-shifter": (
        "(g0 + g1*b0 + g2*z + g1*u + v)/(1 - b1*g1)", "g1*vu/(1 - b1*g1)",
        "b1 + (1 - b1*g1)*g1*vu/(g1**2*vu + g2**2*vz + vv)",
    ),
    "related-shocks": (
        "(g0 + g1*b0 + g1*u + v)/(1 - b1*g1)", "(g1*vu + cuv)/(1 - b1*g1)",
        "b1 + (1 - b1*g1)*(g1*vu + cuv)/(g1**2*vu + 2*g1*cuv + vv)",
    ),
})  # fmt: skip

from_table("instrument", ["covariance", "plim"], {
    "valid": ("b1*p1*vz", "b1"),
    "direct-effect": ("(b1*p1 + b2)*vz", "b1 + b2/p1"),
    "related-to-error": ("b1*p1*vz + czu", "b1 + czu/(p1*vz)"),
    "second-channel": ("(b1*p1 + b2*delta)*vz", "b1 + b2*delta/p1"),
    "common-cause": ("b1*p1*(delta**2*va + ve) + b2*delta*va", "b1 + b2*delta*va/(p1*(delta**2*va + ve))"),
    "noisy-instrument": ("b1*p1*vw", "b1"),
    "second-report": ("b1*vxstar", "b1"),
    "related-reports": ("b1*vxstar", "b1*vxstar/(vxstar + cew)"),
    "contaminated": ("b1*(p1*vw + delta*vv) + delta*cuv", "b1 + delta*cuv/(p1*vw + delta*vv)"),
})  # fmt: skip

from_table("reverse-regression", ["variance", "plim"], {
    name: (variance, f"({covariance})/({variance})")
    for name, (covariance, variance) in {
        "exogenous": ("b1*vx", "b1**2*vx + vu"),
        "endogenous": ("b1*vx + cxu", "b1**2*vx + 2*b1*cxu + vu"),
        "second-cause": ("b1*vx", "b1**2*vx + b2**2*vz + vu"),
        "related-cause": ("b1*vx + b2*cxz", "b1**2*vx + 2*b1*b2*cxz + b2**2*vz + vu"),
        "exact-law": ("b1*vxstar", "b1**2*vxstar"),
        "noisy-x": ("b1*vxstar", "b1**2*vxstar + vu"),
        "noisy-y": ("b1*vx", "b1**2*vx + vu + vw"),
        "difference": ("b1*vx", "b1**2*(vx + vz) + vu"),
    }.items()
})  # fmt: skip

from_table("control-variable", ["covariance", "plim"], {
    "irrelevant": ("b1*cxz", "b1"),
    "relevant": ("b1*cxz + b2*vz", "b1"),
    "good-proxy": ("b1*cxz + b2*delta*vz", "b1"),
    "poor-proxy": ("b1*cxz + b2*delta*vz", "b1 + b2*cxv/(vx - cxz**2/vz)"),
    "noisy-control": ("b1*cxa + b2*va", "b1 + b2*cxa*ve/(vx*(va + ve) - cxa**2)"),
    "wrong-control": ("b1*cxz", "b1 + b2*cxa/(vx - cxz**2/vz)"),
    "outcome": ("b1**2*vx + vu", "b1*ve/(vu + ve)"),
    "consequence": ("b1*delta*vx + cuv", "b1 - delta*cuv/vv"),
})  # fmt: skip

from_table("combined-estimators", ["mse", "weight"], {
    "two-variances": ("w**2*v1 + (1 - w)**2*v2", "v2/(v1 + v2)"),
    "variance-ratio": ("sigma**2*(w**2 + k*(1 - w)**2)", "k/(1 + k)"),
    "two-samples": ("sigma**2*(w**2/m + (1 - w)**2/n)", "m/(m + n)"),
    "correlated": ("w**2*v1 + (1 - w)**2*v2 + 2*w*(1 - w)*c", "(v2 - c)/(v1 + v2 - 2*c)"),
    "other-scale": ("w**2*v1 + (1 - w)**2*v2/k**2", "v2/(k**2*v1 + v2)"),
    "one-biased": ("w**2*v1 + (1 - w)**2*(v2 + d**2)", "(v2 + d**2)/(v1 + v2 + d**2)"),
    "three": ("w**2*v1 + (1 - w)**2*v2/2", "v2/(2*v1 + v2)"),
    "adjusted": ("v1 - 2*w*c + w**2*v2", "c/v2"),
    "shrunk": ("w**2*v1 + (1 - w)**2*theta**2", "theta**2/(theta**2 + v1)"),
})  # fmt: skip

# The sum of the weights, the sum of their squares, and the constant.
MEAN_ESTIMATORS = {
    "larger-denominator": ("n/(n + k)", "n/(n + k)**2", "0"),
    "first-repeated": ("1", "((k + 1)**2 + n - 1)/(n + k)**2", "0"),
    "small-shift": ("1", "1/n", "k/n"),
    "first-dropped": ("(n - k)/n", "(n - k)/n**2", "0"),
    "even-halves": ("1", "(1 + (2*k + 1)**2)/(2*n*(k + 1)**2)", "0"),
    "shrunk": ("k/(k + 1)", "k**2/(n*(k + 1)**2)", "0"),
    "shifted": ("1", "1/n", "k"),
    "uneven-halves": ("(k + 2)/2", "(1 + (k + 1)**2)/(2*n)", "0"),
    "half-summed": ("(k + 2)/2", "(k + 2)**2/(2*n)", "0"),
    "first-and-last": ("1", "(1 + k**2)/(k + 1)**2", "0"),
    "first-heavy": ("1", "(1 + k**2/(n - 1))/(k + 1)**2", "0"),
    "extrapolated": ("1", "(k + 1)**2 + k**2", "0"),
    "difference-added": ("1", "2*k**2 + 1/(n - 2)", "0"),
    "light-ends": ("3/(k + 3)", "5/(k + 3)**2", "0"),
    "first-added": ("(k + 2)/(k + 1)", "1/(k + 1)**2 + 1/(n - 1)", "0"),
    "heavy-ends": ("(k + 2)/(k + 1)", "1/(k + 1)**2 + 1", "0"),
}


@oracle("derivations.mean-estimator")
def _(g):
    weights, squares, constant = (each.replace("k", str(int(g.k))) for each in MEAN_ESTIMATORS[g.form])
    mean, variance = f"({weights})*mu + {constant}", f"({squares})*sigma**2"
    mse = at(f"{variance} + ({mean} - mu)**2", g)
    g.n, g.mu = 1e12, np.pi
    stays = (abs(at(f"{mean} - mu", g)) > 1e-6, at(variance, g) > 1e-6)
    verdicts = {(0, 0): "consistent", (1, 0): "bias-stays", (0, 1): "variance-stays", (1, 1): "both-stay"}
    return {"mean": algebra(mean), "variance": algebra(variance), "consistency": verdicts[stays], "mse": mse}


# The expectation, the variance over σ², and the estimator itself.
SLOPE_ESTIMATORS = {
    "ratio-of-sums": ("b1 + n*b0/Tx", "n/Tx**2", lambda x, y: y.mean() / x.mean()),
    "origin": ("b1 + b0*Tx/Txx", "1/Txx", lambda x, y: sm.OLS(y, x).fit().params[0]),
    "squares": ("b1 + b0*Txx/Txxx", "Txxxx/Txxx**2", lambda x, y: x**2 @ y / (x**3).sum()),
    "mean-of-ratios": ("b1 + b0*T1overx/n", "T1overxx/n**2", lambda x, y: (y / x).mean()),
    "function": ("b1", "Tdd/Tdx**2", lambda x, y: np.cov(x**2, y)[0, 1] / np.cov(x**2, x)[0, 1]),
    "two-points": ("b1", "2/(xn - x1)**2", lambda x, y: np.polyfit(x[[0, -1]], y[[0, -1]], 1)[0]),
    "last-point": ("b1 + b0/xn", "1/xn**2", lambda x, y: y[-1] / x[-1]),
    "sum-of-ends": (
        "b1 + 2*b0/(x1 + xn)",
        "2/(x1 + xn)**2",
        lambda x, y: y[[0, -1]].sum() / x[[0, -1]].sum(),
    ),
    "two-groups": ("b1", "4/(n*(xH - xL)**2)", lambda x, y: y @ [-1, -1, 1, 1] / (x @ [-1, -1, 1, 1])),
    "upper-group": ("b1 + b0/xH", "2/(n*xH**2)", lambda x, y: y[2:].mean() / x[2:].mean()),
    "last-and-mean": ("b1", "(1 - 1/n)/(xn - xbar)**2", lambda x, y: (y[-1] - y.mean()) / (x[-1] - x.mean())),
}


@oracle("derivations.slope-estimator")
def _(g):
    mean, variance, estimator = SLOPE_ESTIMATORS[g.story]
    weights = np.array([estimator(g.x, unit) for unit in np.eye(len(g.x))])
    design = sm.add_constant(g.x)
    return {
        "mean": algebra(mean),
        "variance": algebra(f"sigma**2*{variance}"),
        "ratio": weights @ weights / np.linalg.inv(design.T @ design)[1, 1],
    }


# The estimator's numerator and denominator; then the outcome, regressor and weights that statsmodels is given.
RESTRICTED = {
    "no-intercept": ("Txy", "Txx", lambda g: (g.y, g.x, 1)),
    "no-slope": ("Ty", "n", lambda g: (g.y, g.x**0, 1)),
    "known-slope": ("Ty - c*Tx", "n", lambda g: (g.y - g.c * g.x, g.x**0, 1)),
    "known-intercept": ("Txy - c*Tx", "Txx", lambda g: (g.y - g.c, g.x, 1)),
    "common-slope": ("Txy + Tzy", "Txx + 2*Txz + Tzz", lambda g: (g.y, g.x + g.z, 1)),
    "opposite-slopes": ("Txy - Tzy", "Txx - 2*Txz + Tzz", lambda g: (g.y, g.x - g.z, 1)),
    "sum-to-one": ("Txy - Tzy - Txz + Tzz", "Txx - 2*Txz + Tzz", lambda g: (g.y - g.z, g.x - g.z, 1)),
    "tied-intercept": ("c*Ty + Txy", "n*c**2 + 2*c*Tx + Txx", lambda g: (g.y, g.c + g.x, 1)),
    "square": ("Txxy", "Txxxx", lambda g: (g.y, g.x**2, 1)),
    "one-slope-known": ("Txy - c*Txz", "Txx", lambda g: (g.y - g.c * g.z, g.x, 1)),
    "weighted": ("Ty", "Tx", lambda g: (g.y, g.x, 1 / g.x)),
    "weighted-by-square": ("Tyoverx", "n", lambda g: (g.y, g.x, 1 / g.x**2)),
    "weighted-mean": ("Txy", "Tx", lambda g: (g.y, g.x**0, g.x)),
}


@oracle("derivations.least-squares")
def _(g):
    top, bottom, regression = RESTRICTED[g.story]
    return {
        "derivative": algebra(f"-2*({top}) + 2*b*({bottom})"),
        "estimator": algebra(f"({top})/({bottom})"),
        "estimate": sm.WLS(*regression(g)).fit().params[0],
    }


# The new intercept and slope, and the new x and y.
RESCALED = {
    "x-multiplied": ("b0", "b1/c", "c*x", "y"),
    "x-divided": ("b0", "b1*c", "x/c", "y"),
    "y-multiplied": ("c*b0", "c*b1", "x", "c*y"),
    "both-scaled": ("a*b0", "a*b1/c", "c*x", "a*y"),
    "x-shifted": ("b0 + c*b1", "b1", "x - c", "y"),
    "both-shifted": ("b0 + a - c*b1", "b1", "x + c", "y + a"),
    "x-converted": ("b0 - a*b1/c", "b1/c", "a + c*x", "y"),
    "y-converted": ("a + c*b0", "c*b1", "x", "a + c*y"),
    "x-reversed": ("b0 + c*b1", "-b1", "c - x", "y"),
    "x-subtracted": ("b0", "b1 - c", "x", "y - c*x"),
    "remainder": ("-b0", "1 - b1", "x", "x - y"),
    "standardised": ("b0 + a*b1", "c*b1", "(x - a)/c", "y"),
}


@oracle("derivations.rescaling")
def _(g):
    intercept, slope, *new = RESCALED[g.story]
    points = []
    for x, residual in ((1, 1), (2, -2), (3, 1)):
        g.x, g.y = x, g.b0 + g.b1 * x + residual
        points.append([at(each, g) for each in new])
    new_slope, new_intercept = np.polyfit(*np.transpose(points), 1)
    value = new_slope if intercept == "b0" else new_intercept
    return {"intercept": algebra(intercept), "slope": algebra(slope), "value": value}


# The autocovariances at lags 0, 1 and 2, over σ².
PROCESSES = {
    "ma1": ("1 + theta**2", "theta", "0"),
    "ma1-minus": ("1 + theta**2", "-theta", "0"),
    "ma2": ("1 + theta1**2 + theta2**2", "theta1*(1 + theta2)", "theta2"),
    "skipped-lag": ("1 + theta**2", "0", "theta"),
    "average": ("1/3", "2/9", "1/9"),
    "differenced": ("2", "-1", "0"),
    "trend": ("1 + theta**2", "theta", "0"),
    "lasting-effect": ("1 + tau**2/sigma**2", "tau**2/sigma**2", "tau**2/sigma**2"),
    "growing-shocks": ("t**2*(1 + theta**2)", "t*(t - 1)*theta", "0"),
    "ar1": ("1/(1 - phi**2)", "phi/(1 - phi**2)", "phi**2/(1 - phi**2)"),
    "walk": ("t", "t - 1", "t - 2"),
    "drift": ("t", "t - 1", "t - 2"),
}


@oracle("derivations.process-moments")
def _(g):
    variance, covariance = (f"sigma**2*({PROCESSES[g.story][lag]})" for lag in (0, int(g.lag)))
    return {"variance": algebra(variance), "covariance": algebra(covariance), "value": at(variance, g)}
