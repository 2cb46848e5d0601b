from functools import cache

import numpy as np
import statsmodels.api as sm
import sympy
from scipy import integrate, optimize, special, stats
from statsmodels.miscmodels.ordinal_model import OrderedModel

from tests.oracles import oracle

theta, y, n, T = sympy.symbols("theta y n T", positive=True)
# By words of the stem: the density, the same in scipy, and a value that theta stays below.
FAMILIES = {
    "repays": (theta**y * (1 - theta) ** (1 - y), lambda y, t: stats.bernoulli.logpmf(y, t), 1),
    "claims": (sympy.exp(-theta) * theta**y / sympy.factorial(y), stats.poisson.logpmf, 50),
    "spell": (theta * sympy.exp(-theta * y), lambda y, t: stats.expon.logpdf(y, scale=1 / t), 50),
    "machine": (sympy.exp(-y / theta) / theta, lambda y, t: stats.expon.logpdf(y, scale=t), 50),
    "graduate": (theta * (1 - theta) ** (y - 1), stats.geom.logpmf, 1),
    "forecast": (
        sympy.exp(-(y**2) / (2 * theta)) / sympy.sqrt(2 * sympy.pi * theta),
        lambda y, t: stats.norm.logpdf(y, scale=np.sqrt(t)),
        50,
    ),
    "parcel": (sympy.exp(-((y - theta) ** 2) / 2) / sympy.sqrt(2 * sympy.pi), stats.norm.logpdf, 50),
}


@cache
def score_and_estimator(family):
    """One observation's score is linear in y (or its square), so n of them add to n times that at the mean."""
    density = FAMILIES[family][0]
    at_mean = sympy.sqrt(T / n) if family == "forecast" else T / n
    score = n * sympy.expand_log(sympy.log(density), force=True).diff(theta).subs(y, at_mean)
    return {"score": score, "estimator": sympy.solve(score, theta)[0]}


@oracle("limited.maximum-likelihood")
def _(g):
    (family,) = (word for word in FAMILIES if word in g.stem)
    _, log_density, most = FAMILIES[family]

    def slope(t):
        return np.sum(log_density(g.y, t * (1 + 1e-5)) - log_density(g.y, t * (1 - 1e-5)))

    return score_and_estimator(family) | {"estimate": optimize.brentq(slope, 1e-3, most - 1e-3)}


@oracle("limited.tobit")
def _(g):
    def observed_mean(x):
        """The mean of a non-negative variable is the area under its survival function."""
        return integrate.quad(lambda v: special.ndtr((g.b0 + g.b1 * x - v) / g.sigma), 0, 20 * g.sigma)[0]

    zero = stats.norm(g.b0 + g.b1 * g.x, g.sigma).cdf(0)
    return {
        "p": zero if g.asks == "zero" else 1 - zero,
        "effect": (observed_mean(g.x + 1e-3) - observed_mean(g.x - 1e-3)) / 2e-3,
        "expected": observed_mean(g.x),
    }


@oracle("limited.censoring")
def _(g):
    seen = np.where(g.y > g.limit, g.limit if g.scheme == "censored" else np.nan, g.y)
    return {"slope": sm.OLS(seen, sm.add_constant(g.x), missing="drop").fit().params[1]}


@oracle("limited.sample-selection")
def _(g):
    t = g.b2 / g.se2
    decision = "reject" if stats.chi2.sf(t**2, 1) < g.level else "fail-to-reject"
    return {"null": "b2 = 0", "alternative": "b2 != 0", "t": t, "decision": decision}


@oracle("limited.poisson")
def _(g):
    without, with_dummy = sm.Poisson([1, 1], [[1, g.x, 0], [1, g.x, 1]]).predict([g.b0, g.b1, g.b2])
    count = stats.poisson(with_dummy)
    return {
        "expected": with_dummy,
        "chance": count.pmf(0) if g.event == "none" else count.sf(0),
        "percent": 100 * (with_dummy - without) / without,
        "corrected": np.sqrt(g.dispersion * g.se**2),
    }


@oracle("limited.ordered-choice")
def _(g):
    model = OrderedModel(np.arange(3), np.array([[1.0], [2], [4]]), distr=g.link)
    b = [g.b1, g.cut1, np.log(g.cut2 - g.cut1)]
    changes = np.diff(model.predict(b, np.linspace(-40, 40, 81)[:, None])[:, int(g.asked)])
    up, down = (changes > 1e-9).any(), (changes < -1e-9).any()
    return {
        "p": model.predict(b, np.array([[g.x]]))[0, 1],
        "direction": "depends" if up and down else "rises" if up else "falls",
    }


@oracle("limited.multinomial-logit")
def _(g):
    model = sm.MNLogit(np.arange(3), sm.add_constant([1.0, 2, 4]))
    before, after = model.predict(np.array([g.intercepts, g.slopes]), np.array([[1, g.x], [1, g.x + g.step]]))
    return {"p": before[int(g.asked)], "factor": (after[2] / after[1]) / (before[2] / before[1])}
