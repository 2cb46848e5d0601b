from quizgen.engine import Draft, Givens, NonZero, Number, Random


def draw(r: Random) -> Givens:
    return {
        "intercept": r.decimal(*r.story.intercepts, places=1),
        "slope": r.decimal(*r.story.slopes),
        "lowest": r.integer(*r.story.lowest),
        "highest": r.integer(*r.story.highest),
    }


def solve(q: Draft, intercept: NonZero, slope: NonZero, lowest: Number, highest: Number) -> None:
    q.require(0 <= lowest < highest, "lowest must be at least 0, and below highest")
    q.require(intercept != slope, "an intercept equal to the slope makes a false statement true")
    q.require(slope != -1, "a slope of -1 makes a false statement true")
    q.require((lowest == 0) == (q.story.lowest[0] == 0), "the story decides whether x can be zero")
    q.require(lowest > 0 or intercept > 0, "a sample that includes x = 0 needs a positive intercept")
    q.prefer(abs(abs(intercept) - abs(slope)) > 0.2, "the intercept and the slope look alike")
    q.prefer_within("slope", slope, q.story.slopes)
    q.prefer_within("intercept", intercept, q.story.intercepts)
