"""The scenarios that follow written exams. Where a figure holds the data, the oracle refits them."""

import numpy as np
import statsmodels.api as sm
import sympy
from scipy import optimize, stats
from statsmodels.stats.diagnostic import het_breuschpagan

from tests.oracles import oracle
from tests.oracles.scenarios import df, joint_f, limit, two_sided, verdict


def ols(y, *regressors):
    return sm.OLS(y, sm.add_constant(np.column_stack(regressors))).fit()


def named_in(stem, names):
    """The one of these variable names that the question uses."""
    (found,) = [name for name in names if f"`{name}`" in stem]
    return found


@oracle("scenarios.question-to-model")
def _(g):
    # Here the base group is the first, where the key's is the last.
    terms = {
        "rent": ["log(area)", "inner", "outer"],
        "cost": ["log(patients)", "regional", "local"],
        "spending": ["log(income)", "town", "village"],
    }
    y = named_in(g.stem, terms)
    slopes = [*terms[y], "age", *(["age*age"] if g.shape == "quadratic" else [])]
    freedom, t, more = g.n - len(slopes) - 1, (g.estimate - 1) / g.se, "more than in proportion" in g.stem
    return {
        "specification": f"log({y}) = b0 + {' + '.join(f'b{i}*{x}' for i, x in enumerate(slopes, 1))} + u",
        "freedom": freedom,
        "null": "b1 = 1",
        "alternative": "b1 > 1" if more else "b1 < 1",
        "t": t,
        "answer": verdict(stats.t.sf(t, freedom) if more else stats.t.cdf(t, freedom)),
        "gap": 100 * (np.exp(g.high) / np.exp(g.middle) - 1),
    }


@oracle("scenarios.referee-report")
def _(g):
    m, f = g.m2, joint_f(g.m1, g.m2)
    return {
        "effect": 100 * np.log(np.exp(m.b.x) ** g.shift),
        "limit": limit(m.b.x, m.se.x, df(m), g.end),
        "null": "b2 = b3, b3 = 0",
        "f": f,
        "joint": verdict(stats.f.sf(f, 2, df(m))),
    }


@oracle("scenarios.line-from-sums")
def _(g):
    fit = ols(g.y, g.x)
    test = fit.t_test(([0, 1], g.claim))
    move = ols(g.y[:-1], g.x[:-1]).params[1] - fit.params[1]
    return {
        "slope": fit.params[1],
        "prediction": fit.predict([1, g.at])[0],
        "r2": fit.rsquared,
        "error": fit.bse[1],
        "null": f"b1 = {g.claim}",
        "t": test.tvalue.item(),
        "verdict": verdict(test.pvalue),
        "outlier": "stays" if abs(move) < 0.05 else "rises" if move > 0 else "falls",
    }


def residual_pattern(x, residuals):
    curve = ols(residuals, x, x**2)
    if curve.pvalues[2] < 0.001:
        return "convex" if curve.params[2] > 0 else "concave"
    return "fan" if het_breuschpagan(residuals, sm.add_constant(x))[1] < 0.01 else "sound"


@oracle("scenarios.residual-diagnosis")
def _(g):
    regressors = {"leisure": "income", "cost": "area", "time": "distance"}
    y = named_in(g.stem, regressors)
    forms = zip((y, regressors[y]), g.rival.split("-"), strict=True)
    left, right = (f"log({name})" if form == "log" else name for name, form in forms)
    m = g.m3
    t, curve = m.b.x2 / m.se.x2, np.polynomial.Polynomial([m.b.const, m.b.x, m.b.x2])
    return {
        "pattern": residual_pattern(g.residuals.x, g.residuals.values),
        "null": "b2 = 0",
        "t": t,
        "verdict": two_sided(t, df(m)),
        "change": curve(g.stop) - curve(g.start),
        "specification": f"{left} = b0 + b1*{right} + u",
    }


@oracle("scenarios.returns-to-scale")
def _(g):
    m, other = g.m, named_in(g.stem, ["capital", "land", "fleet"])
    f = joint_f(g.restricted_fit, m)
    b1, b2, ratio, last = sympy.symbols("b1 b2 ratio last")
    log_other, log_labour = (last + ratio, last) if g.last == "labour" else (last, last - ratio)
    return {
        "growth": np.dot([m.b.other, m.b.labour], [g.first, g.second]),
        "null": "b2 = 1 - b1",
        # Here the other input is substituted out, where the key substitutes out labour.
        "restricted": f"log(output) - log({other}) = b0 + b1*(log(labour) - log({other})) + u",
        "f": f,
        "verdict": verdict(stats.f.sf(f, 1, df(m))),
        "theta": sympy.diff(b1 * log_other + b2 * log_labour, last),
        "t": (m.b.other + m.b.labour - 1) / g.spread.se,
    }


@oracle("scenarios.event-study")
def _(g):
    s = g.study
    treated, after = np.array([1, 1, 0, 0]), np.array([0, 1, 0, 1])
    means = [s.treated_before, s.treated_after, s.control_before, s.control_after]
    effect = ols(means, treated, after, treated * after).params[3]
    assert np.isclose(effect, s.gaps[-1]), "the figure and the table disagree"
    drift = np.polyfit(range(4), s.gaps[:4], 1)[0]
    parallel = all(abs(s.gaps[:4]) < s.margin)
    (y,) = [name for name in ("crashes", "burglaries", "admissions") if name in g.stem]
    return {
        "specification": f"{y} = b0 + b1*after*treated + b2*after + b3*treated + u",
        "effect": effect,
        "null": "b1 = b2, b2 = b3, b3 = 0",
        "trend": "sound" if parallel else "overstates" if drift * effect > 0 else "understates",
        "net": abs(effect) * g.value - g.cost,
    }


@oracle("scenarios.smudged-table")
def _(g):
    short, long, link = g.m1, g.m2, g.m3
    product, f = long.b.z * link.b.x, joint_f(short, long)
    found = {
        "slope": long.b.x + product if g.lost == "short" else short.b.x - product,
        "r2": short.r2 + (1 - short.r2) * f / (f + df(long)),  # by the partial R²
        "f": f,
        "error": abs(long.b.z) / np.sqrt(f),
    }
    # The recovered cells must be those that were hidden, up to the table's rounding.
    hidden = [(short if g.lost == "short" else long).b.x, long.r2, long.se.z]
    assert np.allclose([found["slope"], found["r2"], found["error"]], hidden, rtol=0.02)
    return found


@oracle("scenarios.two-researchers")
def _(g):
    b = g.m.b
    factor = {"bill": 3, "pay": 5, "charge": 10}[named_in(g.stem, ["bill", "pay", "charge"])]

    def predicted(x, dummy):
        return b.const + b.x * x + b.dummy * dummy + b.product * x * dummy

    def gap(x):
        return predicted(x, 1) - predicted(x, 0)

    # Ben's regression, run on Ana's fitted values.
    x, dummy = g.observed.x, np.arange(len(g.observed.x)) % 2
    ben = ols(factor * predicted(x, dummy), x - g.centre, 1 - dummy, (x - g.centre) * (1 - dummy))
    return {
        "slope": ben.params[1],
        "gap": ben.params[2],
        "null": f"b2 = -{g.centre}*b3",
        "crossing": optimize.brentq(gap, 0, 100),
        "sample": "ana" if all(gap(x) < 0) else "ben" if all(gap(x) > 0) else "each",
    }
