from quizgen.engine import Draft, Givens, Number, Random, change_mistakes, quadratic, quadratic_coefficients


def draw(r: Random) -> Givens:
    step = r.choice([1, 2, 3, 4, 5, 6, 10])
    low = r.integer(r.story.span[0] + 2, r.story.span[1] - step)
    start, end = (low, low + step) if r.chance(0.75) else (low + step, low)
    return {**quadratic_coefficients(r), "start": start, "end": end}


def solve(q: Draft, b0: Number, b1: Number, b2: Number, start: Number, end: Number) -> None:
    q.require(b2 != 0, "b2 must not be zero, or the curve is a straight line")
    q.require(start != end, "start and end must differ")
    before = q.step("before", quadratic(b0, b1, b2, start), 2)
    after = q.step("after", quadratic(b0, b1, b2, end), 2)
    q.ask("change", after - before, change_mistakes(b0, b1, b2, start, end), unit=q.story.unit)
