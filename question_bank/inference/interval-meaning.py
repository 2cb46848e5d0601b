from quizgen.engine import Column, Confidence, Draft, Givens, Number, Random, printed


def draw(r: Random) -> Givens:
    centre = r.decimal(*r.story.size) * r.story.sign
    margin = printed(abs(float(centre)) * r.choice([r.uniform(0.5, 0.9), r.uniform(1.1, 1.6)]), 2)
    # Distances from the centre, in margins of error: those below 1 in size lie inside the interval.
    offsets = r.sample([-1.9, -1.5, -1.2, -0.8, -0.5, -0.2, 0.2, 0.5, 0.8, 1.2, 1.5, 1.9], 4)
    return {
        "lower": (centre - margin).round(2),
        "upper": (centre + margin).round(2),
        "confidence": r.choice([90, 95, 95, 99]),
        "nulls": [0, *((centre + offset * margin).round(1) for offset in offsets)],
        "wanted": r.choice(["rejected", "kept"]),
    }


def solve(q: Draft, lower: Number, upper: Number, confidence: Confidence, nulls: Column, wanted: str) -> None:
    q.require(lower < upper, "lower must be below upper")
    q.require(len(nulls) == len(set(nulls)) == 5, "nulls must be five different values")
    q.require(lower not in nulls and upper not in nulls, "a null on a limit has no clear verdict")
    inside = [lower < null < upper for null in nulls]
    q.require(any(inside) and not all(inside), "set nulls to values both inside and outside the interval")
    q.choose("tests", **{f"null_{i}": kept == (wanted == "kept") for i, kept in enumerate(inside)})
    q.show(
        verdicts=[
            f"The value {null} lies {'inside' if kept else 'outside'} the interval,"
            f" so it is {'not ' if kept else ''}rejected."
            for null, kept in zip(nulls, inside, strict=True)
        ],
        contrast=inside.index(not inside[0]),  # the written form asks about one value of each kind
        centre=(lower + upper) / 2,
        margin=(upper - lower) / 2,
        higher=99.9 if confidence == 99 else 99,
    )
