import numpy as np
import sympy
from scipy import optimize, stats
from statsmodels.api import OLS

from tests.oracles import oracle


def gradient(function, point):
    """By the complex step, which needs no formula for the derivative."""
    point = np.array(point, dtype=complex)
    return np.array([function(*(point + 1e-20j * step)).imag / 1e-20 for step in np.eye(len(point))])


def verdict(p_value):
    return "reject" if p_value < 0.05 else "fail-to-reject"


@oracle("asymptotics.plim-rules")
def _(g):
    # Each statistic in a sample of n whose halves lie one standard deviation either side of the mean.
    a, b, v, n = sympy.symbols("a b v n", positive=True)
    sums, squares = (n * ((a - sympy.sqrt(v)) ** k + (a + sympy.sqrt(v)) ** k) / 2 for k in (1, 2))
    mean, s2 = sums / n, (squares - sums**2 / n) / (n - 1)
    statistic = {
        "ratio": mean / b,
        "mean-squared": mean**2 + b,
        "mean-square": squares / (n * b),
        "vanishing": mean * b + s2 / n,
        "corrected": (2 * n + 3) / (n + 1) * mean + b,
        "share": mean / (mean + b),
        "dispersion": b * s2 / mean**2,
        "moment-ratio": b * squares / sums,
    }[g.story]
    limit = sympy.limit(sympy.cancel(statistic), n, sympy.oo)
    return {"plim": limit, "value": limit.subs({a: g.mean_x, b: g.limit, v: g.variance})}


@oracle("asymptotics.root-n")
def _(g):
    def sd(n):
        # The regressor has mean 5 here, which must not matter.
        moments = [[1, 5], [5, 25 + g.sd_x**2]]
        return g.sd_u * np.linalg.inv(n * np.array(moments))[1, 1] ** 0.5

    return {
        "sd": sd(g.n),
        "chance": 2 * stats.norm.sf(g.miss, scale=sd(g.n)),
        "size": optimize.brentq(lambda n: sd(n) - g.percent / 100 * sd(g.n), 1, 1e7),
    }


@oracle("asymptotics.delta-method")
def _(g):
    function = {
        "odds-ratio": np.exp,
        "percent": lambda b: 100 * (np.exp(b) - 1),
        "multiplier": lambda b: 1 / (1 - b),
        "duration": lambda b: 1 / b,
        "odds": lambda b: b / (1 - b),
        "variance": lambda b: b * b,
    }[g.story]
    error = abs(gradient(function, [g.estimate])[0]) * g.se
    return {"error": error, "limit": function(g.estimate) + (1.96 if g.end == "upper" else -1.96) * error}


@oracle("asymptotics.delta-ratio")
def _(g):
    function = {"fertiliser": lambda a, b: -a / (2 * b), "advertising": lambda a, b: a / (1 - b)}.get(
        g.story, lambda a, b: a / b
    )
    weights, cross = gradient(function, [g.b1, g.b2]), g.rho * g.se1 * g.se2
    b1, b2 = sympy.symbols("b1 b2")
    return {
        "derivative": function(b1, b2).diff(b2),
        "error": (weights @ [[g.se1**2, cross], [cross, g.se2**2]] @ weights) ** 0.5,
    }


@oracle("asymptotics.bootstrap-se")
def _(g):
    tail = (100 - g.confidence) / 2
    low, high = np.interp([tail, 100 - tail], [1, 2.5, 5, 10, 90, 95, 97.5, 99], g.quantiles)
    return {"se": stats.tstd(g.draws), "width": high - low}


@oracle("asymptotics.monte-carlo")
def _(g):
    estimates = g.average + g.sd * np.array([-1, 1])
    test = stats.chisquare([g.rejections, g.runs - g.rejections], [0.05 * g.runs, 0.95 * g.runs])
    return {
        "mse": np.mean((estimates - g.truth) ** 2),
        "z": np.sign(g.rejections - 0.05 * g.runs) * test.statistic**0.5,
        "verdict": verdict(test.pvalue),
    }


@oracle("asymptotics.three-tests")
def _(g):
    # Orthogonal regressors, and an outcome that has exactly these two sums of squares.
    n, count = int(g.n), int(g.count)
    basis = np.linalg.qr(np.column_stack([np.ones(n), np.random.default_rng(0).normal(size=(n, 5))]))[0]
    y = basis[:, 4] * (g.ssr_r - g.ssr_u) ** 0.5 + basis[:, 5] * g.ssr_u**0.5
    x = np.column_stack([np.ones(n), basis[:, 1:5]])
    long, short = OLS(y, x).fit(), OLS(y, x[:, : 5 - count]).fit()
    lr, p_value, _ = long.compare_lr_test(short)
    return {
        "null": ", ".join(f"b{j} = 0" for j in range(5 - count, 5)),
        "lr": lr,
        "lm": long.compare_lm_test(short)[0],
        "decision": verdict(p_value),
    }


@oracle("asymptotics.method-of-moments")
def _(g):
    theta, m = sympy.symbols("theta m")
    mean, family, bounds = {
        "uniform": ((1 + theta) / 2, lambda t: stats.uniform(1, t - 1), (1.001, 99)),
        "pareto": (theta / (theta - 1), stats.pareto, (1.001, 99)),
        "failures": ((1 - theta) / theta, lambda t: stats.nbinom(1, t), (0.001, 0.999)),
        "power": (theta / (theta + 1), stats.powerlaw, (0.001, 99)),
    }[g.story]
    return {
        "estimator": sympy.solve(mean - m, theta)[0],
        "estimate": optimize.brentq(lambda t: family(t).mean() - g.values.mean(), *bounds),
    }
