"""Worlds for derivations whose set-up is drawn.

Each is built from the equations that the question's stem prints, and from a table of what the stem says in
words. It knows nothing of the template's Python. Moments are exact sums over all the states, and probability
limits are least squares fits to the whole population.
"""

from itertools import combinations_with_replacement, permutations, product

import numpy as np

from tests.bank.identities.printed import sides
from tests.bank.identities.reader import World, read, tokens
from tests.bank.identities.worlds import INTERCEPT, SIGMA, SLOPE, column, generator

MU = 2.3
CONSTANTS = {
    r"\beta_0": INTERCEPT, r"\beta_1": SLOPE, r"\beta_2": -0.83, r"\beta_3": 1.21, r"\delta": 0.47, r"\mu": MU,
    r"\gamma_0": 0.59, r"\gamma_1": 0.29, r"\gamma_2": 1.43, r"\pi_0": 1.13, r"\pi_1": 0.71, r"\sigma": SIGMA,
    r"\theta": 0.67, r"\theta_1": 0.79, r"\theta_2": -0.31, r"\phi": 0.53, r"\tau": 1.27,
}  # fmt: skip
VARIABLES = ("x", "y", "z", "x^*", "y^*", "a", "e", "u", "v", "w")


def standardised(count, points=(-1, 1)):
    """Every combination of `count` independent variables of mean 0 and variance 1, a column for each."""
    points = (points - np.mean(points)) / np.std(points)
    return np.array(list(product(points, repeat=count)))


def equally_likely(values, states, size=1):
    return World(values, (1 / states,) * states, size)


def right_side(stem, name):
    """What the stem says that `name` equals."""
    return next(
        sides(each.source)[1]
        for each in stem
        if each.is_equation and tokens(sides(each.source)[0]) == tokens(name)
    )


def value(latex, world):
    return read(latex, world).sides[0]


def parabola(function):
    return np.polynomial.Polynomial.fit([-1, 0, 1], [function(at) for at in (-1, 0, 1)], 2)


def linear_system(stem, correlated="", *, explained=None, symmetric=False):
    """Variables that no equation explains are uncorrelated, but for pairs such as "x z, x w"."""
    equations = [sides(each.source) for each in stem if each.is_equation]
    equations = [(left.strip(), right) for left, right in equations if left.strip() in VARIABLES]
    explained = explained or [left for left, _ in equations]
    mentioned = {word for pair in equations for side in pair for word in tokens(side)}
    mentioned |= {"x^*"} if "*" in mentioned else set()
    free = [
        name
        for name in VARIABLES
        if name not in explained and name in mentioned | set(correlated.replace(",", "").split())
    ]
    matrix = np.diag(generator().uniform(1.5, 3, len(free)))
    for place, pair in enumerate(filter(None, correlated.split(","))):
        first, second = map(free.index, pair.split())
        matrix[first, second] = matrix[second, first] = 0.43 + 0.18 * place
    draws = standardised(len(free), (-1, 0, 1 if symmetric else 3)) @ np.linalg.cholesky(matrix).T
    known = {
        name: column(own) + (0 if name in "euvw" else MU) for name, own in zip(free, draws.T, strict=True)
    }
    world = equally_likely(CONSTANTS | known, len(draws))

    def gaps(trial):
        at = world.plus(dict(zip(explained, trial, strict=True)))
        return np.hstack(
            [value(f"{left} - ({right})", at) * np.ones((len(draws), 1)) for left, right in equations]
        )

    # The equations are linear in what they explain, so one step of Newton's method solves them.
    start = gaps(np.zeros(len(explained)))
    slopes = np.stack([gaps(unit) - start for unit in np.eye(len(explained))], axis=-1)
    solved = np.linalg.solve(slopes, -start[..., None])[..., 0]
    known |= {name: column(own) for name, own in zip(explained, solved.T, strict=True)}
    moments = {rf"\sigma_{{{name}}}^2": own.var() for name, own in known.items()}
    for first, second in permutations(known, 2):
        moments[rf"\sigma_{{{first} {second}}}"] = np.cov(known[first].T, known[second].T, ddof=0)[0, 1]
    return world.plus(known | moments)


def with_limit(world, estimator, outcome, regressors, instruments=None):
    def design(names):
        return np.hstack([np.ones_like(world[outcome]), *(world[name] for name in names)])

    right, tools = design(regressors), design(instruments or regressors)
    slope = np.linalg.solve(tools.T @ right, tools.T @ world[outcome])[1, 0]
    return world.plus({rf"\operatorname{{plim}} {estimator}": slope})


def omitted_variable(stem, given):
    correlated = {
        "correlated": "x z",
        "two-omitted": "x z, x w",
        "one-of-two": "x w, z w",
        "difference": "x z",
    }
    setup = given["story"]
    world = linear_system(stem, correlated.get(setup, ""), symmetric=setup == "symmetric-square")
    return with_limit(world, r"\tilde\beta_1", "y", "x")


def noisy_variable(stem, given):
    correlated = {
        "related-errors": "e w",
        "related-readings": "e w",
        "related-to-truth": "x^* e",
        "y-error-follows-x": "x^* w",
    }
    return with_limit(linear_system(stem, correlated.get(given["story"], "")), r"\hat\beta_1", "y", "x")


def simultaneity(stem, given):
    correlated = {"government": "z w", "supply": "u v", "related-shocks": "u v"}
    world = linear_system(stem, correlated.get(given["story"], ""), explained=["x", "y"])
    return with_limit(world, r"\hat\beta_1", "y", "x")


def instrument(stem, given):
    correlated = {
        "related-to-error": "u v, z u",
        "related-reports": "e w",
        "common-cause": "",
        "second-report": "",
    }
    return with_limit(
        linear_system(stem, correlated.get(given["story"], "u v")), r"\hat\beta_1", "y", "x", "z"
    )


def reverse_regression(stem, given):
    correlated = {"endogenous": "x u", "related-cause": "x z"}
    return with_limit(linear_system(stem, correlated.get(given["story"], "")), r"\hat\gamma", "x", "y")


def control_variable(stem, given):
    correlated = {
        "poor-proxy": "x z, x v", "noisy-control": "x a", "wrong-control": "x z, x a",
        "outcome": "", "consequence": "u v",
    }  # fmt: skip
    return with_limit(linear_system(stem, correlated.get(given["story"], "x z")), r"\hat\beta_1", "y", "xz")


def observations(name, rows):
    """The names of a variable's observations and means, from a row of values for each state."""
    rows = np.atleast_2d(rows)
    half = rows.shape[1] // 2
    return {
        f"{name}_i": rows, f"{name}_1": rows[:, :1], f"{name}_2": rows[:, 1:2], f"{name}_n": rows[:, -1:],
        rf"\bar {name}": column(rows.mean(axis=1)),
        rf"\bar {name}_L": column(rows[:, :half].mean(axis=1)),
        rf"\bar {name}_H": column(rows[:, half:].mean(axis=1)),
    }  # fmt: skip


def totals(**columns):
    """T_{xy} is the sum of x·y, and T_{y/x} the sum of y/x."""
    found = {}
    for count in range(5):
        for names in combinations_with_replacement(columns, count):
            term = np.prod([columns[name] for name in names], axis=0)
            for below, power in (("", 0), ("/x", 1), ("/xx", 2)):
                found[f"T_{{{''.join(names) or 1}{below}}}"] = np.sum(term / columns["x"] ** power)
    return found


def mean_estimator(stem, _):
    def sample(rows):
        world = equally_likely(CONSTANTS | observations("y", rows) | {"n": rows.shape[1]}, *rows.shape)
        return world.plus({r"\tilde\mu": value(right_side(stem, r"\tilde\mu"), world)})

    def bias_and_variance(n):
        """From samples in which no observation, or one, is a standard deviation above the mean."""
        centre, *moved = sample(MU + SIGMA * np.eye(n + 1, n, -1))[r"\tilde\mu"].ravel()
        return centre - MU, np.sum((moved - centre) ** 2)

    sizes = np.array([60, 80, 100, 140, 200, 300, 500])
    bias, variance = np.polyfit(100 / sizes, [bias_and_variance(n) for n in sizes], len(sizes) - 1)[-1]
    limits = {
        r"\lim [\operatorname{E}(\tilde\mu) - \mu]": bias,
        r"\lim \operatorname{Var}(\tilde\mu)": variance,
    }
    return sample(MU + SIGMA * standardised(8)).plus(limits)


def slope_estimator(stem, _):
    x, u = np.sort(generator().uniform(1, 6, 6)), SIGMA * standardised(6)
    d = x**2 - np.mean(x**2)
    values = observations("x", x) | observations("u", u) | observations("y", INTERCEPT + SLOPE * x + u)
    world = equally_likely(CONSTANTS | values | totals(d=d, x=x) | {"d_i": d, "n": 6}, *u.shape)
    return world.plus({r"\tilde\beta_1": value(right_side(stem, r"\tilde\beta_1"), world)})


def least_squares(stem, given):
    (x, z, u), b = generator().uniform(1, 6, (3, 5)), 1.31
    world = World(CONSTANTS | {"x_i": x, "z_i": z, "u_i": u, "c": 1.7, "n": 5, "b": b}, size=5)
    model = right_side(stem, "y_i")
    y = value(model, world)
    weights = x ** {"weighted": -1, "weighted-by-square": -2, "weighted-mean": 1}.get(given["story"], 0)
    squares = parabola(
        lambda at: np.sum(weights * (y - value(model, world.plus({r"\theta": at, "u_i": 0}))) ** 2)
    )
    return world.plus({
        "y_i": y, "S(b)": squares(b), r"\hat\theta": squares.deriv().roots()[0],
        **dict.fromkeys((r"\frac{dS}{db}", "dS/db"), squares.deriv()(b)), "d^2S/db^2": squares.deriv(2)(b),
        **totals(x=x, z=z, y=y.ravel()),
    })  # fmt: skip


def rescaling(stem, _):
    x, y = generator().uniform(1, 6, (2, 5))
    world = World(observations("x", x) | observations("y", y) | {"a": 1.7, "c": 2.9}, size=5)
    new_x, new_y = (value(right_side(stem, name), world).ravel() for name in ("x_i^*", "y_i^*"))
    names = (r"\hat\beta_1", r"\hat\beta_0", r"\hat\gamma_1", r"\hat\gamma_0")
    estimates = dict(zip(names, [*np.polyfit(x, y, 1), *np.polyfit(new_x, new_y, 1)], strict=True))
    new = {"x_i^*": new_x, "y_i^*": new_y, r"\bar x^*": new_x.mean(), r"\bar y^*": new_y.mean()}
    return world.plus(estimates | new)


def process_moments(stem, given):
    """The series is run from date 0 to date 5."""
    start, effect, *shocks = map(column, standardised(9).T)
    world = equally_likely(CONSTANTS | {"c": 1.7, "a": CONSTANTS[r"\tau"] * effect}, len(start))
    # A settled AR(1) series starts with the mean and the variance of its whole history of steps.
    history = CONSTANTS[r"\phi"] ** np.arange(200)
    series = [1.7 * history.sum() + SIGMA * np.linalg.norm(history) * start if given["story"] == "ar1" else 0]
    for t in range(1, 6):
        dated = {
            "e_t": shocks[t + 1],
            "e_{t-1}": shocks[t],
            "e_{t-2}": shocks[t - 1],
            "e_{t-3}": shocks[t - 2],
            "e_{t-4}": shocks[t - 3],
        }
        world = world.plus(
            {name: SIGMA * each for name, each in dated.items()} | {"t": t, "y_{t-1}": series[-1]}
        )
        series.append(value(right_side(stem, "y_t"), world))
    return world.plus({"y_t": series[-1], "y_{t-2}": series[-3], "y_0": series[0]})


def combined_estimators(stem, given):
    setup, theta = given["story"], CONSTANTS[r"\theta"]
    v1, v2, c, d, k, m, n, w = 2.9, 1.7, 0.8, 1.1, 3.1, 7, 11, 0.37
    first, second = {
        "variance-ratio": (SIGMA**2, k * SIGMA**2),
        "two-samples": (SIGMA**2 / m, SIGMA**2 / n),
    }.get(setup, (v1, v2))
    shared = c if setup in ("correlated", "adjusted") else 0
    means = [
        theta,
        {"other-scale": k * theta, "one-biased": theta + d, "adjusted": 0}.get(setup, theta),
        theta,
    ]
    draws = (
        means + standardised(3) @ np.linalg.cholesky([[first, shared, 0], [shared, second, 0], [0, 0, v2]]).T
    )
    values = {"v_1": v1, "v_2": v2, "c": c, "d": d, "k": k, "m": m, "n": n, "w": w}
    world = equally_likely(
        CONSTANTS | values | {f"T_{j + 1}": column(draws[:, j]) for j in range(3)}, len(draws)
    )

    def estimator(weight):
        return value(right_side(stem, r"\tilde\theta"), world.plus({"w": weight}))

    risk = parabola(lambda weight: np.mean((estimator(weight) - theta) ** 2))
    return world.plus({
        r"\tilde\theta": estimator(w), r"\mathrm{MSE}": risk(w), "w^*": risk.deriv().roots()[0],
        r"\frac{d\,\mathrm{MSE}}{dw}": risk.deriv()(w), r"d^2\mathrm{MSE}/dw^2": risk.deriv(2)(w),
    })  # fmt: skip
