from quizgen.engine import Draft, Givens, NonZero, Number, Random


def draw(r: Random) -> Givens:
    return {
        "intercept": r.decimal(*r.story.intercepts, places=1),
        "slope": r.decimal(*r.story.slopes),
        "gap": r.choice(r.story.gaps),
    }


def solve(q: Draft, intercept: Number, slope: NonZero, gap: Number) -> None:
    q.require(gap > 1, "gap must exceed 1, or there is nothing to scale")
    q.prefer_within("slope", slope, q.story.slopes)
    way, other_way = ("higher", "lower") if slope > 0 else ("lower", "higher")
    q.show(size=abs(slope), way=way, other_way=other_way, far=5 * q.story.x_range[1])
