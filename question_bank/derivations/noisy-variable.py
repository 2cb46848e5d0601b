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
    formula,
    named_moments,
    symbol,
)

B0, B1, DELTA = symbol("b0"), symbol("b1", r"\slope"), symbol("delta")
true, u, e, w = symbol("xstar", r"\x^*"), symbol("u", r"\err"), symbol("e"), symbol("w")
OUTCOME = B0 + B1 * true + u
# Each set-up's recorded x, its recorded y, and the pairs that are correlated.
SETUPS = {
    "in-x": (true + e, OUTCOME, []),
    "in-y": (true, OUTCOME + w, []),
    "in-both": (true + e, OUTCOME + w, []),
    "related-errors": (true + e, OUTCOME + w, [(e, w)]),
    "related-to-truth": (true + e, OUTCOME, [(true, e)]),
    "proxy": (DELTA * true + e, OUTCOME, []),
    "two-readings": (true + (e + w) / 2, OUTCOME, []),
    "related-readings": (true + (e + w) / 2, OUTCOME, [(e, w)]),
    "understated-y": (true, DELTA * OUTCOME + w, []),
    "y-error-follows-x": (true, OUTCOME + w, [(true, w)]),
    "shared-error": (true + e, OUTCOME + e, []),
    "division": (true - e, OUTCOME + e, []),
}


def draw(r: Random) -> Givens:
    return draw_parameters(
        r,
        b1=(1.2, 3),
        delta=(0.4, 0.8),
        vxstar=(3, 8),
        ve=(1.5, 4),
        vw=(1.5, 4),
        cew=(0.4, 1.2),
        cxstare=(-1.2, -0.4),
        cxstarw=(-1.8, -0.6),
    )


@cache
def derive(setup: str) -> tuple[Derived, Derived, Derived]:
    x, y, correlated = SETUPS[setup]
    population = named_moments(true, u, e, w, correlated=correlated)
    signal, recorded = population.variance(true), population.variance(x)
    noise = population.variance(e if x.has(e) else w)
    covariance = derive_covariance(
        population, x, y, noise_ignored=B1 * signal, noise_taken_as_signal=B1 * (signal + noise)
    )
    variance = derive_variance(population, x)
    mistakes = {
        "classical_formula": B1 * signal / (signal + noise),
        "noise_share": B1 * noise / (signal + noise),
        "factor_inverted": B1 * (signal + noise) / signal,
        "true_variance_used": covariance.key / signal,
        "slope_left_out": signal / recorded if recorded != signal else None,
    }
    return covariance, variance, derive_plim(covariance, variance, B1, **mistakes)


def solve(
    q: Draft,
    b1: Number,
    delta: Number,
    vxstar: Positive,
    ve: Positive,
    vw: Positive,
    cew: Number,
    cxstare: Number,
    cxstarw: Number,
) -> None:
    for covariance, limit in ((cew, ve * vw), (cxstare, vxstar * ve), (cxstarw, vxstar * vw)):
        q.require(covariance**2 < limit, "a covariance implies a correlation of 1 or more")
    numerator, denominator, plim = derive(q.story.id)
    numerator.ask(q, "covariance")
    plim.ask(q, "plim")
    numbers = {"b1": b1, "delta": delta, "vxstar": vxstar, "ve": ve, "vw": vw}
    plim.ask_value(q, "value", "plim", numbers | {"cew": cew, "cxstare": cxstare, "cxstarw": cxstarw})
    q.show(variance=formula(denominator.key), variance_working=denominator.chain)
