from functools import cache

from quizgen.engine import (
    Derived,
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    derive_covariance,
    derive_plim,
    derive_variance,
    draw_parameters,
    named_moments,
    symbol,
)

B0, B1, B2, B3 = map(symbol, ["b0", "b1", "b2", "b3"])
DELTA, MU = symbol("delta"), symbol("mu")
x, z, w, v, u = symbol("x"), symbol("z"), symbol("w"), symbol("v"), symbol("u", r"\err")
# Each set-up's regressor, the part of y that is left out, and the pairs that are correlated. A square or a
# product is split into a part that is linear in x and a remainder w, as the set-up's note explains.
SETUPS = {
    "correlated": (x, B2 * z, [(x, z)]),
    "consequence": (x, B2 * (DELTA * x + v), []),
    "common-cause": (DELTA * z + v, B2 * z, []),
    "two-omitted": (x, B2 * z + B3 * w, [(x, z), (x, w)]),
    "one-of-two": (x, B2 * z + B3 * w, [(x, w), (z, w)]),
    "difference": (x, -B1 * z, [(x, z)]),
    "randomised": (x, B2 * z, []),
    "symmetric-square": (x, B2 * (2 * MU * x + w), []),
    "skewed-square": (x, B2 * (2 * MU * x + w), [(x, w)]),
    "interaction": (x, B2 * (MU * x + w), []),
}


def draw(r: Random) -> Givens:
    coefficients = draw_parameters(r, b1=(1.2, 3), b2=(0.4, 1.8), b3=(0.4, 1.8), delta=(0.3, 0.8), mu=(2, 5))
    variances = draw_parameters(r, vx=(2, 6), vz=(2, 6), vv=(2, 6))
    return coefficients | variances | draw_parameters(r, cxz=(0.5, 1.4), cxw=(0.5, 1.4))


@cache
def derive(setup: str) -> tuple[Derived, Derived, Derived]:
    regressor, omitted, correlated = SETUPS[setup]
    population = named_moments(x, z, w, v, u, correlated=correlated)
    outcome = B0 + B1 * regressor + omitted + u
    variance = derive_variance(population, regressor)
    covariance = derive_covariance(population, regressor, outcome, omitted_part_ignored=B1 * variance.key)
    link = population.covariance(regressor, omitted)
    mistakes = {"link_not_divided": B1 + link, "link_not_divided_and_subtracted": B1 - link}
    if omitted.has(z):
        mistakes["wrong_variance"] = B1 + link / population.variance(z)
        mistakes["wrong_variance_and_subtracted"] = B1 - link / population.variance(z)
    if omitted.has(B2):
        mistakes["coefficients_added"] = B1 + B2
    return covariance, variance, derive_plim(covariance, variance, B1, **mistakes)


def solve(
    q: Draft,
    b1: Number,
    b2: Number,
    b3: Number,
    delta: Number,
    mu: Number,
    vx: Positive,
    vz: Positive,
    vv: Positive,
    cxz: Number,
    cxw: Number,
) -> None:
    q.require(cxz**2 <= vx * vz, "cxz implies a correlation beyond 1")
    covariance, variance, plim = derive(q.story.id)
    covariance.ask(q, "covariance")
    plim.ask(q, "plim")
    numbers = {"b1": b1, "b2": b2, "b3": b3, "delta": delta, "mu": mu}
    numbers |= {"vx": vx, "vz": vz, "vv": vv, "cxz": cxz, "cxw": cxw}
    plim.ask_value(q, "value", "plim", numbers)
    q.show(variance_working=variance.chain)
