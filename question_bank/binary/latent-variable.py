from quizgen.engine import Draft, Givens, Link, NonZero, Number, Positive, Random, draw_index, normal_cdf


def draw(r: Random) -> Givens:
    index, sigma = draw_index(r, "probit"), r.integer(2, 4)
    return {"b0": index["b0"] * sigma, "b1": index["b1"] * sigma, "sigma": sigma, "x": r.integer(*r.story.xs)}


def solve(q: Draft, b0: Number, b1: NonZero, sigma: Positive, x: Number) -> None:
    probit = Link("probit")
    centre = q.step("centre", b0 + b1 * x)
    z = q.step("z", centre / sigma, places=2)
    q.prefer(0.25 <= abs(z) <= 1.3, "the probability is too near 0, one half or 1")
    p = probit.probability(q, "looked-up", z)
    q.ask(
        "p",
        p,
        places=3,
        bounds=(0, 1),
        not_standardised=normal_cdf(centre),
        by_variance=normal_cdf(z / sigma),
        complement=1 - p,
        logistic=probit.other.cdf(z),
        density=probit.density(z),
        no_intercept=normal_cdf(b1 * x / sigma),
    )
    q.ask(
        "slope",
        b1 / sigma,
        places=3,
        unscaled=b1,
        by_variance=b1 / sigma**2,
        multiplied=b1 * sigma,
        marginal_effect=b1 / sigma * probit.density(z),
    )
