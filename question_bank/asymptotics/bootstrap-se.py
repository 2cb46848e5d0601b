from quizgen.engine import (
    Column,
    Count,
    Draft,
    Givens,
    Number,
    Random,
    Whole,
    mean,
    printed,
    sqrt,
    table,
    total,
)

NORMAL_QUANTILES = (-2.33, -1.96, -1.64, -1.28, 1.28, 1.64, 1.96, 2.33)


def draw(r: Random) -> Givens:
    centre, spread = r.uniform(*map(float, r.story.values)), float(r.story.spread)
    # Skewed, so that the percentile interval is not symmetric.
    ordered = [centre + spread * (z + 0.09 * z**2) + r.normal(0, spread / 50) for z in NORMAL_QUANTILES]
    return {
        "estimate": printed(centre, 1),
        "draws": [printed(r.normal(centre, spread), 1) for _ in range(5)],
        "quantiles": [printed(each, 1) for each in ordered],
        "n": r.integer(60, 240, step=10),
        "confidence": r.choice([90, 95]),
    }


def solve(q: Draft, estimate: Number, draws: Column, quantiles: Column, n: Count, confidence: Whole) -> None:
    q.require(confidence in (90, 95), "confidence is 90 or 95")
    q.require(len(draws) == 5 and len(quantiles) == 8, "five draws and eight quantiles are needed")
    q.require(list(quantiles) == sorted(quantiles), "the quantiles must be in order")
    centre = q.step("centre", mean(draws))
    squares = q.step("squares", total([(each - centre) ** 2 for each in draws]))
    q.ask(
        "se",
        sqrt(squares / 4),
        variance_reported=squares / 4,
        divided_by_root_b=sqrt(squares / 4 / 5),
        divided_by_root_n=sqrt(squares / 4 / n),
        divided_by_b=sqrt(squares / 5),
        not_averaged=sqrt(squares),
        range_used=max(draws) - min(draws),
    )
    place = 2 if confidence == 90 else 1
    low, high = quantiles[place], quantiles[-1 - place]
    q.ask(
        "width",
        high - low,
        places=1,
        whole_level_in_each_tail=quantiles[-2 - place] - quantiles[place + 1],
        tails_too_small=quantiles[-place] - quantiles[place - 1],
        half_width=(high - low) / 2,
        upper_limit=high,
    )
    names = ["1%", "2.5%", "5%", "10%", "90%", "95%", "97.5%", "99%"]
    q.show(
        listed=", ".join(map(str, draws)),
        percentiles=table({"Share at or below": names, "Estimate": quantiles}, across=True),
        low=low,
        high=high,
    )
