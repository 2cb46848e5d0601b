from itertools import combinations

import numpy as np
import statsmodels.api as sm
import sympy
from scipy.optimize import brentq

from tests.oracles import oracle


@oracle("forms.log-log")
def _(g):
    # The derivative of the fitted level, as a percentage of it, scaled to the change.
    def level(x):
        return np.exp(g.constant + g.slope * np.log(x))

    return {"effect": (level(1 + 1e-5) - level(1 - 1e-5)) / 2e-5 / level(1) * g.change}


def sample(constant, slope, se, n):
    """Data whose OLS fit has this intercept, slope and standard error of the slope."""
    x = np.arange(n, dtype=float)
    noise = sm.OLS(np.cos(x), sm.add_constant(x)).fit()
    return x, constant + slope * x + noise.resid * se / noise.bse[1]


def fit(y, x):
    return sm.OLS(y, sm.add_constant(x)).fit()


def derivative(f, at):
    """By a complex step, which has no cancellation error."""
    return f(at + 1e-20j).imag / 1e-20


@oracle("forms.rescale-y")
def _(g):
    x, y = sample(g.constant, g.slope, g.slope / g.t, g.n)
    new = fit(y * g.factor, x)
    return {"prediction": new.predict([1, g.at])[0], "se": new.bse[1]}


@oracle("forms.rescale-x")
def _(g):
    x, y = sample(g.constant, g.slope, g.se, 30)
    return {
        "new-se": fit(y, x * g.x_factor).bse[1],
        "both": fit(y * g.y_factor, x * g.x_factor).params[1],
    }


@oracle("forms.log-level")
def _(g):
    def level(x):
        return np.exp(g.constant + g.slope * x)

    percent = 100 * derivative(level, 7) / level(7)
    return {"effect": percent * g.change, "needed": brentq(lambda dx: abs(percent * dx) - g.gap, 0, 1e3)}


@oracle("forms.level-log")
def _(g):
    per_percent = derivative(lambda p: g.constant + g.slope * np.log(7 * (1 + p / 100)), 0)
    return {
        "effect": per_percent * g.change,
        "needed": brentq(lambda p: abs(per_percent * p) - g.gap, 0, 1e3),
    }


@oracle("forms.exact-percent")
def _(g):
    # Predictions in levels, from a start of 100, where a unit is also 1%.
    x = np.array([100, 100 + g.change, 100 - g.change])
    start, up, down = np.exp(g.constant + g.slope * (np.log(x) if g.form == "log-log" else x))
    return {"rise": 100 * (up - start) / start, "fall": 100 * (down - start) / start}


@oracle("forms.dummy")
def _(g):
    dummy = np.repeat([0.0, 1.0], [int(g.n0), int(g.n1)])
    y = g.constant + g.slope * dummy + fit(np.cos(np.arange(len(dummy))), dummy).resid
    answers = {"mean": y[dummy == 1].mean(), "recoded": fit(y, 1 - dummy).params[0]}
    outcome, group, control = g.variables
    left = f"log({outcome})" if g.gap_in == "percent" else outcome
    # One intercept for each group.
    model = f"{left} = a0*(1 - {group}) + a1*{group} + a2*{control} + u"
    return {"value": answers.get(g.task, y.mean()), "specification": model}


@oracle("forms.slope-and-elasticity")
def _(g):
    level = {
        "linear": lambda x: g.b0 + g.b1 * x,
        "quadratic": lambda x: np.polyval([g.b2, g.b1, g.b0], x),
        "level-log": lambda x: g.b0 + g.b1 * np.log(x),
        "log-level": lambda x: np.exp(g.b0 + g.b1 * x),
        "log-log": lambda x: np.exp(g.b0) * x**g.b1,
    }[g.form]
    here, there = (derivative(lambda v: np.log(level(np.exp(v))), np.log(x)) for x in (g.x, g.other))
    verdict = "same" if np.isclose(here, there) else "larger" if abs(there) > abs(here) else "smaller"
    return {"slope": derivative(level, g.x), "elasticity": here, "elsewhere": verdict}


@oracle("forms.log-approximation")
def _(g):
    # The first term in the series of the exact change.
    b1, x, y, h, p = sympy.symbols("b1 x y h p", positive=True)
    size, new_x = (p, x * (1 + p / 100)) if g.given == "percent" else (h, x + h)
    new_y = {
        "log-level": y * sympy.exp(b1 * (new_x - x)),
        "level-log": y + b1 * sympy.log(new_x / x),
        "log-log": y * sympy.exp(b1 * sympy.log(new_x / x)),
    }[g.form]
    exact = 100 * (new_y / y - 1) if g.wanted == "percent" else new_y - y
    return {"change": exact.series(size, 0, 2).removeO()}


@oracle("forms.compare-fit")
def _(g):
    # Two fits are comparable if they are measured against the same total sum of squares.
    x = np.arange(1.0, 21)
    y = 5 + x + np.cos(x)
    sides = {"level": y, "log": np.log(y), "root": np.sqrt(y)}
    totals = dict(
        zip(("first", "second", "third"), (fit(sides[s], x).centered_tss for s in g.left), strict=True)
    )
    pairs = [f"{a}-{b}" for a, b in combinations(totals, 2) if np.isclose(totals[a], totals[b])]
    return {"ranking": "all" if len(pairs) == 3 else pairs[0] if pairs else "none"}


@oracle("forms.choose")
def _(g):
    y, x = g.variables
    left = f"log({y})" if g.form.startswith("log") else y
    terms = {"quadratic": f"a1*{x}*{x} + a2*{x}", "reciprocal": f"a1/{x}"}
    right = terms.get(g.form, f"a1*log({x})" if g.form.endswith("log") else f"a1*{x}")
    return {"form": f"{left} = a0 + {right} + u"}
