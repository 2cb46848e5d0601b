"""Small random worlds, which give a value to each symbol of the default notation.

The numbers are arbitrary, so a formula that holds in a world does so because of what the world assumes.
No value comes from a formula under test: estimates are from numpy's or statsmodels' least squares.
"""

from functools import cache

import numpy as np
import statsmodels.api as sm

from tests.bank.identities.reader import World

INTERCEPT, SLOPE, SIGMA = 1.37, 0.61, 1.9
N = 5


def generator():
    return np.random.default_rng(13)


def column(values):
    return np.reshape(values, (-1, 1))


def derivative(function, at):
    """A complex step gives the derivative with no rounding error to speak of."""
    return np.imag(function(at + 1e-20j)) / 1e-20


@cache
def fitted(k):
    """statsmodels' fit to one sample of 40, with k regressors that are correlated."""
    random = generator()
    xs = random.normal(2, 1, (40, k)) + random.normal(size=(40, 1))
    return ols(1 + xs @ np.linspace(0.8, 0.3, k) + random.normal(size=40), *xs.T)


def ols(y, *regressors):
    return sm.OLS(y, sm.add_constant(np.column_stack(regressors))).fit()


def arbitrary(*names):
    """For identities of plain algebra. The values are between 0.2 and 0.9."""
    return World(dict(zip(names, generator().uniform(0.2, 0.9, len(names)), strict=True)))


@cache
def samples(mean="any", errors="any"):
    """All the samples of five observations that can be drawn from y = β0 + β1·x + u.

    There are three lists X, and ten vectors of errors for each.

    `mean` is E(u | X): "any", "zero", "zero overall" (only E(u) is zero), or a function of x and E(x).
    `errors` is "any", "spherical" (uncorrelated, with one variance), or "orthogonal" (to 1 and x in each
    sample, as residuals are).
    """
    random = generator()
    lists, list_chances = random.uniform(1, 6, (3, N)), np.array([0.2, 0.3, 0.5])
    mu, means = (list_chances @ lists).mean(), random.normal(size=(3, N))
    if callable(mean):
        lists = lists - list_chances @ lists + mu  # so that every observation has the same E(x)
        means = mean(lists, mu) * np.ones((3, N))
    else:
        means = {"any": means, "zero": 0 * means, "zero overall": means - list_chances @ means}[mean]
    spreads = [
        SIGMA * np.sqrt(N) * np.eye(N) if errors == "spherical" else random.normal(size=(N, N)) for _ in lists
    ]
    u = np.vstack(
        [own + sign * spread for own, spread in zip(means, spreads, strict=True) for sign in (1, -1)]
    )
    x, which = np.repeat(lists, 2 * N, axis=0), np.repeat(range(3), 2 * N)

    def lines(outcomes):
        slopes, intercepts = np.array([np.polyfit(*pair, 1) for pair in zip(x, outcomes, strict=True)]).T
        return column(intercepts), column(slopes)

    if errors == "orthogonal":
        u = u - lines(u)[0] - lines(u)[1] * x
    y = INTERCEPT + SLOPE * x + u
    intercept, slope = lines(y)
    mean_x, squares = column(x.mean(axis=1)), column(N * x.var(axis=1))
    values = {
        "n": N, "i": np.arange(N), r"\mathbf{X}": column(which), r"\mu": mu, r"\sigma": SIGMA,
        r"\beta_0": INTERCEPT, r"\beta_1": SLOPE, r"\hat\beta_0": intercept, r"\hat\beta_1": slope,
        "x_i": x, "y_i": y, "u_i": u, "u_j": np.roll(u, 1, axis=1), "x_j": np.roll(x, 1, axis=1),
        r"\hat y_i": intercept + slope * x, r"\hat u_i": y - intercept - slope * x,
        r"\bar x": mean_x, r"\bar y": column(y.mean(axis=1)), r"\bar u": column(u.mean(axis=1)),
        "S": squares, "w_i": (x - mean_x) / squares,
        r"x_1, \ldots, x_n": column(which),
    }  # fmt: skip
    values |= {name: values[f"{name}_i"] for name in ("x", "y", "u", r"\hat y", r"\hat u")}
    return World(values, tuple(list_chances[which] / (2 * N)), N)


def minimising():
    """Here S is the sum of squares round an arbitrary line, b0 + b1·x."""
    world, b0, b1 = samples(), 0.83, -0.47

    def squares(b0, b1):
        return column(((world["y_i"] - b0 - b1 * world["x_i"]) ** 2).sum(axis=1))

    return world.plus({
        "b_0": b0, "b_1": b1, "S": squares(b0, b1), "S(b_0, b_1)": squares(b0, b1),
        r"\partial S / \partial b_0": derivative(lambda b: squares(b, b1), b0),
        r"\partial S / \partial b_1": derivative(lambda b: squares(b0, b), b1),
        # A second difference is exact for a quadratic.
        r"\partial^2 S / \partial b_0^2": squares(b0 + 1, b1) - 2 * squares(b0, b1) + squares(b0 - 1, b1),
        r"\partial^2 S / \partial b_1^2": squares(b0, b1 + 1) - 2 * squares(b0, b1) + squares(b0, b1 - 1),
    })  # fmt: skip


def at_the_mean():
    """Here x is the sample mean, and ŷ the height of the fitted line there."""
    world = samples("zero")
    # The line is straight, so its height at the mean of x is the mean of its heights.
    return world.plus({"x": world[r"\bar x"], r"\hat y": column(world[r"\hat y_i"].mean(axis=1))})


def population(x, u, chances):
    x, u = column(x), column(u)
    values = {"x": x, "u": u, "y": INTERCEPT + SLOPE * x + u, r"\beta_0": INTERCEPT, r"\beta_1": SLOPE}
    return World(values, tuple(np.divide(chances, np.sum(chances))))


def three_groups(mean="any"):
    """x takes three values. At each, the error is its mean there, plus or minus its spread there.

    `mean` is E(u | x): "any" (it rises with x), "zero", "zero overall", or "uncorrelated" (E(u) and
    Cov(x, u) are zero).
    """
    x, chances, means = np.array([1.2, 2.3, 4.1]), np.array([0.2, 0.5, 0.3]), np.array([-0.9, 1.1, 1.6])
    line = np.polyval(np.polyfit(x, means, 1, w=np.sqrt(chances)), x)
    means = means - {"any": 0, "zero": means, "zero overall": chances @ means, "uncorrelated": line}[mean]
    # Two states share a value of y, or to know y would be to know x too.
    spreads = np.array([0.3, SLOPE * (x[1] - x[0]) + means[1] - means[0] - 0.3, 2.9])
    return population([*x, *x], [*(means + spreads), *(means - spreads)], [*chances, *chances])


def trial(chances_of_treatment):
    """Three types of subject, each with its own potential outcomes and its own chance of treatment."""
    shares, treated = np.array([0.2, 0.5, 0.3]), np.array(chances_of_treatment)
    y1, y0 = (column(np.tile(each, 2)) for each in generator().uniform(1, 9, (2, 3)))
    x = column([1, 1, 1, 0, 0, 0])
    values = {"x": x, "y(1)": y1, "y(0)": y0, "y": np.where(x, y1, y0)}
    return World(values, (*(shares * treated), *(shares * (1 - treated))))


def two_variables():
    """X and Y are related, and a, b and d are constants."""
    random = generator()
    values = {
        "X": column([1.2, 1.2, 3.1, 3.1]),
        "Y": random.normal(size=(4, 1)),
        "a": 1.7,
        "b": -0.6,
        "d": 2.3,
    }
    return World(values | {"x": values["X"]}, (0.1, 0.2, 0.3, 0.4))


def regression(k):
    """One sample with k regressors, as statsmodels fits it. The restricted model has the first one only."""
    fit = fitted(k)
    y, xs, n = fit.model.endog, fit.model.exog[:, 1:], int(fit.nobs)
    short = ols(y, xs[:, 0])
    changes = np.linspace(0.7, 1.9, k)
    values = {
        "n": n, "k": k, "q": k - 1, "y_i": y, r"\bar y": y.mean(), "s_y": y.std(ddof=1),
        r"\hat u_i": fit.resid, r"\hat\sigma": np.sqrt(fit.scale), "F": fit.fvalue, "t": fit.tvalues[1],
        "R^2": fit.rsquared, r"\bar R^2": fit.rsquared_adj,
        r"\mathrm{SST}": fit.centered_tss, r"\mathrm{SSE}": fit.ess, r"\mathrm{SSR}": fit.ssr,
        r"\Delta\hat y": np.diff(fit.predict([[1, *xs[0]], [1, *(xs[0] + changes)]])),
    }  # fmt: skip
    for j, (estimate, error) in enumerate(zip(fit.params, fit.bse, strict=True)):
        values |= {rf"\hat\beta_{j}": estimate, rf"\operatorname{{se}}(\hat\beta_{j})": error}
    values |= {rf"\Delta x_{j}": change for j, change in enumerate(changes, 1)}
    x = xs[:, 0]
    if k == 1:
        values |= {
            "x_i": x, r"\bar x": x.mean(), r"\Delta x": changes[0], "s_x": x.std(ddof=1),
            "s_{xy}": np.cov(x, y)[0, 1], "r": np.corrcoef(x, y)[0, 1],
        }  # fmt: skip
    else:
        values |= {
            r"\tilde\beta_1": short.params[1], r"\hat\delta": np.polyfit(x, xs[:, 1], 1)[0],
            r"R^2_{\mathrm{r}}": short.rsquared, r"R^2_{\mathrm{ur}}": fit.rsquared,
            r"\mathrm{SSR}_{\mathrm{r}}": short.ssr, r"\mathrm{SSR}_{\mathrm{ur}}": fit.ssr,
        }  # fmt: skip
    return World(values, size=n)
