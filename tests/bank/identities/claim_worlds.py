"""Worlds for the proofs about OLS that draw one of several claims.

Estimates come from numpy's least squares. Only what a question defines, such as its own weights, is taken
from its text.
"""

import numpy as np

from tests.bank.identities.drawn_worlds import value
from tests.bank.identities.printed import sides
from tests.bank.identities.reader import World, tokens
from tests.bank.identities.worlds import (
    SLOPE,
    N,
    at_the_mean,
    column,
    derivative,
    generator,
    population,
    samples,
    three_groups,
)

A, DELTA = 1.7, 0.43


def with_definitions(world, formulas, *names):
    """Adds each name that the formulas define, with the value of its first definition."""
    for name in names:
        for left, *others in (sides(each.source) for each in formulas if each.is_equation):
            if tokens(left) == tokens(name):
                world = world.plus({name: value(others[0], world)})
                break
    return world


def normal_equations(text, given):
    claim, (x, z, y) = given["claim"], generator().uniform(1, 6, (3, 7))
    one, d = np.ones(7), 1.0 * (x > x.mean())
    g = {"log": np.log(x), "square": x**2, "reciprocal": 1 / x, "origin-quadratic": x**2}.get(claim, z)
    regressors = {
        **dict.fromkeys(("log", "square", "reciprocal"), (one, g)),
        **dict.fromkeys(("origin-second-variable", "origin-quadratic"), (None, x, g)),
        "centred": (one, x - x.mean()), "dummy": (one, d), "group-means": (None, d, 1 - d), "reverse": (one, y),
        "second-variable": (one, x, z), "quadratic": (one, x, x**2), "product": (one, x, x * z),
    }.get(claim, (one, x))  # fmt: skip
    numbers = [j for j, each in enumerate(regressors) if each is not None]
    design, outcome = np.column_stack([regressors[j] for j in numbers]), x if claim == "reverse" else y
    w = {"weights-reciprocal": 1 / x, "weights-size": z}.get(claim, one)
    tools = np.column_stack([one, z]) if claim == "instrument-moments" else design * column(w)
    estimates, trial = (
        np.linalg.solve(tools.T @ design, tools.T @ outcome),
        np.array([0.83, -0.47, 0.29])[numbers],
    )

    def squares(coefficients):
        return w @ (outcome - design @ coefficients) ** 2

    values = {
        "n": 7, "x_i": x, "y_i": y, "z_i": z, "d_i": d, "w_i": w, r"\hat u_i": outcome - design @ estimates,
        "g_i": design @ (estimates - trial) if claim == "minimum" else g,
        r"\bar x": x.mean(), r"\bar y": y.mean(), r"\bar z": z.mean(), r"\bar g": g.mean(),
        r"\bar x_w": np.average(x, weights=w), r"\bar y_w": np.average(y, weights=w),
        "n_1": d.sum(), "n_0": 7 - d.sum(), r"\bar y_1": y[d == 1].mean(), r"\bar y_0": y[d == 0].mean(),
        "S": squares(trial), "S(b_0, b_1)": squares(trial),
        r"\beta_0": A, r"\beta_1": SLOPE, "u_i": y - A - SLOPE * x,
    }  # fmt: skip
    letter = r"\gamma" if claim == "reverse" else r"\beta"
    for j, estimate, at, unit in zip(numbers, estimates, trial, np.eye(len(numbers)), strict=True):
        slope = derivative(lambda step, unit=unit: squares(trial + step * unit), 0)
        values |= {rf"\hat{letter}_{j}": estimate, f"b_{j}": at, rf"\partial S / \partial b_{j}": slope}
    return World(values, size=7)


def third_variable(world):
    z = generator().uniform(1, 6, world["x_i"].shape)[::-1]
    return world.plus({"z_i": z, r"\bar z": column(z.mean(axis=1)), "a": A, "c": -0.6, r"\delta": DELTA})


def through_means(text, given):
    claim = given["claim"]
    if claim == "means":
        return at_the_mean()
    world = third_variable(samples())
    x, y, fitted, residual = (world[name] for name in ("x_i", "y_i", r"\hat y_i", r"\hat u_i"))
    outcome, *regressors = {
        "two-regressors": (y, x, world["z_i"]), "demeaned": (y - world[r"\bar y"], x - world[r"\bar x"]),
        "residual-on-x": (residual, x), "fitted-on-x": (fitted, x), "y-on-fitted": (y, fitted),
    }.get(claim, (y, residual))  # fmt: skip
    rows = zip(outcome, *regressors, strict=True)
    fits = np.array(
        [np.linalg.lstsq(np.column_stack([np.ones(N), *right]), left)[0] for left, *right in rows]
    )
    world = world.plus({rf"\hat\gamma_{j}": column(each) for j, each in enumerate(fits.T)})
    return with_definitions(world, text, r"\tilde\beta_1")


def slope_decomposition(text, given):
    world = third_variable(samples())
    x, z, v = world["x_i"], world["z_i"], np.cos(world["z_i"])
    further = {
        "omitted": DELTA * z, "square": DELTA * x**2, "interaction": DELTA * x * z, "noise": v, "shift": DELTA,
        "drift": DELTA * x,
    }.get(given["claim"], 0)  # fmt: skip
    world = world.plus({"v_i": v, "e_i": world["u_i"] - further})
    return with_definitions(world, [each for each in text if r"\sum c_i" not in each.source], "T", "c_i")


def unbiasedness(text, given):
    claim = given["claim"]
    means = {
        "constant-mean": lambda x, _: DELTA, "linear-mean": lambda x, _: DELTA * x,
        "centred-mean": lambda x, _: DELTA * (x - A), "falling-mean": lambda x, _: A - DELTA * x,
        "curved-mean": lambda x, _: DELTA * x**2,
        "unrelated": lambda x, _: DELTA * A, "related": lambda x, _: DELTA * A * x,
    }  # fmt: skip
    world = third_variable(samples(means.get(claim, "zero")))
    x, u = world["x_i"], world["u_i"]
    # A third of the error's departure from its conditional mean is left to e, and the rest is due to v.
    e = (u - value(r"\operatorname{E}(u_i \mid \mathbf{X})", world)) / 3
    v = (u - e) / {"noise": 1, "own-slopes": x}.get(claim, DELTA)
    d = x**2 if claim == "squares" else 1.0 * (x > world[r"\bar x"])
    world = world.plus({"e_i": e, "v_i": v, "d_i": d - column(d.mean(axis=1))})
    return with_definitions(world, text, "T", "c_i")


def conditional_mean(text, given):
    """A world for the claim, and one for each counter-example."""
    world = three_groups("zero")
    x, chances = world["x"], np.array(world.chances)
    mu = chances @ x.ravel()
    shift = {"constant-mean": A, "linear-mean": A * (x - mu)}.get(given["claim"], 0)
    world = population(x, world["u"] + shift, chances).plus({"c": A, r"\mu": mu, "W": world["y"] ** 2})
    coin_times_x = population([1, 1, 3, 3], [1, -1, 3, -3], [1] * 4).plus({"v": column([1, -1, 1, -1])})
    examples = {
        "converse": population([1, 2, 3], [1, -2, 1], [1, 1, 1]),
        "overall-mean": population([1, 3], [-1, 1], [1, 1]),
        "independence": coin_times_x,
    }
    return {"": with_definitions(world, text, "g"), **examples}
