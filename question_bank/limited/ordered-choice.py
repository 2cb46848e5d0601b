from quizgen.engine import Draft, Givens, Link, NonZero, Number, Random, Whole


def draw(r: Random) -> Givens:
    b1, x = r.story.sign * r.decimal(0.05, 0.13), r.integer(*r.story.xs)
    cut1 = b1 * x + r.decimal(-1.4, 0.2)
    return {
        "link": r.choice(["logit", "probit"]),
        "b1": b1,
        "x": x,
        "cut1": cut1,
        "cut2": cut1 + r.decimal(0.8, 1.7),
        "asked": r.integer(0, 2),
    }


def solve(q: Draft, link: str, b1: NonZero, x: Number, cut1: Number, cut2: Number, asked: Whole) -> None:
    q.require(cut1 < cut2 and asked in (0, 1, 2), "cut1 is below cut2, and asked is 0, 1 or 2")
    model, index = Link(link), b1 * x
    low, high = q.step("low", cut1 - index, places=2), q.step("high", cut2 - index, places=2)
    up_to_low = q.step("up-to-low", model.probability(q, "found-low", low), places=3)
    up_to_high = q.step("up-to-high", model.probability(q, "found-high", high), places=3)
    q.ask(
        "p",
        up_to_high - up_to_low,
        places=3,
        bounds=(0, 1),
        or_lower=up_to_high,
        or_higher=1 - up_to_low,
        lowest=up_to_low,
        highest=1 - up_to_high,
        index_ignored=model.cdf(cut2) - model.cdf(cut1),
        index_added=model.cdf(cut2 + index) - model.cdf(cut1 + index),
        gap_transformed=model.cdf(cut2 - cut1),
    )
    pull = b1 * (asked - 1)
    q.choose("direction", rises=pull > 0, falls=pull < 0, depends=pull == 0)
    q.show(index=index)
