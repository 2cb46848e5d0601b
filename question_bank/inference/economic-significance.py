from quizgen.engine import Draft, End, Givens, Positive, Random, ask_interval, symbol

# The ranges of the interval's two limits, as multiples of the break-even effect, for each reading.
LIMITS = [
    ((0.1, 0.25), (0.5, 0.85)),
    ((1.1, 1.4), (1.8, 2.5)),
    ((0.2, 0.7), (1.3, 2.0)),
    ((-0.7, -0.15), (1.5, 2.8)),
    ((-0.25, -0.1), (0.5, 0.85)),
]


def draw(r: Random) -> Givens:
    threshold = r.integer(*r.story.size)
    low, high = (threshold * r.decimal(*limits) for limits in r.choice(LIMITS))
    return {
        "threshold": threshold,
        "estimate": ((low + high) / 2).round(1),
        "se": ((high - low) / 4).round(1),
        "end": r.choice(["lower", "upper"]),
    }


def solve(q: Draft, threshold: Positive, estimate: Positive, se: Positive, end: End) -> None:
    q.hypothesis(
        "null",
        f"b1 = {threshold}",
        symbols=[symbol("b1", r"\slope")],
        against=f"b1 > {threshold}",
        zero="b1 = 0",
        estimate_as_value=f"b1 = {estimate}",
        claim_as_null=f"b1 > {threshold}",
        positive="b1 > 0",
    )
    ask_interval(q, "limit", estimate, se, None, end, places=2, unit=q.story.unit)
    low, high = estimate - 1.96 * se, estimate + 1.96 * se
    significant = low > 0
    if high < threshold:
        reading = "small" if significant else "negligible"
        words, lesson = "lies wholly below", "the effect is too small to be worth the cost"
    elif low > threshold:
        reading, words, lesson = (
            "large",
            "lies wholly above",
            "the effect is large enough to be worth the cost",
        )
    else:
        reading = "open" if significant else "imprecise"
        words, lesson = "contains", "the trial does not settle whether the programme is worth its cost"
    q.choose("reading", reading)
    q.show(
        low=low,
        high=high,
        zero_words="excludes" if significant else "contains",
        threshold_words=words,
        lesson=lesson,
    )
