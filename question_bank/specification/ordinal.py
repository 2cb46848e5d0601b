from quizgen.engine import Column, Count, Draft, Givens, Random, coefficients, total

CLAIMS = {
    "linear": ("all three steps from one level to the next have the same effect", "b2 = 2*b1, b3 = 3*b1"),
    "threshold": ("levels 1, 2 and 3 do not differ from each other", "b1 = b2, b2 = b3"),
    "top": ("levels 0, 1 and 2 do not differ from each other", "b1 = 0, b2 = 0"),
    "none": ("none of the four levels differs from another", "b1 = 0, b2 = 0, b3 = 0"),
    "last": ("the step from level 2 to level 3 has no effect", "b3 = b2"),
    "ends": ("the step from level 0 to 1 has the same effect as that from 2 to 3", "b1 = b3 - b2"),
}


def draw(r: Random) -> Givens:
    steps = [r.story.sign * r.decimal(*r.story.step, places=1) for _ in range(3)]
    start, stop = r.choice([(1, 2), (2, 3), (1, 3)])
    return {
        "b": [total(steps[:level]) for level in (1, 2, 3)],
        "b4": -r.story.sign * r.decimal(1.5, 4.5, places=1),
        "start": start,
        "stop": stop,
        "claim": r.choice(["linear", *CLAIMS]),
    }


def solve(q: Draft, b: Column, start: Count, stop: Count, claim: str) -> None:
    q.require(len(b) == 3 and start < stop <= 3, "b holds three coefficients, and start < stop ≤ 3")
    start_at, stop_at = int(start) - 1, int(stop) - 1
    low, high = b[start_at], b[stop_at]
    q.ask(
        "change",
        high - low,
        places=1,
        unit=q.story.unit,
        from_base=high,
        start_only=low,
        added=high + low,
        reversed=low - high,
        times_level=stop * high - start * low,
        average_step=b[2] / 3 * (stop - start),
    )
    nulls = {name: null for name, (_, null) in CLAIMS.items()}
    null = q.hypothesis("null", nulls.pop(claim), symbols=coefficients(4), **nulls)
    q.ask("count", null.count, places=0, may_coincide=True, dummies_counted=3, slopes_counted=4)
    q.show(says={name: words for name, (words, _) in CLAIMS.items()}, start_at=start_at, stop_at=stop_at)
