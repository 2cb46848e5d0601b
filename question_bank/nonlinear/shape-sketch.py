from quizgen.engine import Draft, Givens, NonZero, Number, Random, quadratic, quadratic_coefficients


def draw(r: Random) -> Givens:
    return quadratic_coefficients(r)


def solve(q: Draft, b0: Number, b1: Number, b2: NonZero) -> None:
    turn = -b1 / (2 * b2)
    q.require(q.story.span[0] < turn < q.story.span[1], "the turning point must lie within the story's range")
    q.show(turn=turn, height=quadratic(b0, b1, b2, turn))
