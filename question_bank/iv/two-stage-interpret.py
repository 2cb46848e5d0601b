from quizgen.engine import Draft, Givens, NonZero, Random, printed


def draw(r: Random) -> Givens:
    first = r.decimal(*r.story.first)
    return {"first": first, "reduced": printed(float(first) * r.uniform(*r.story.effect), 2)}


def solve(q: Draft, first: NonZero, reduced: NonZero) -> None:
    q.require(
        first * q.story.first[0] > 0, "the first-stage slope must have the sign that the story explains"
    )
    q.prefer(abs(first) != abs(reduced), "the two slopes look alike")
    q.show(ratio=reduced / first)
