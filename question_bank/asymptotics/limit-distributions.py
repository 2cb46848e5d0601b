from quizgen.engine import Count, Draft, Givens, Positive, Random


def draw(r: Random) -> Givens:
    return {"a": r.integer(2, 5), "v": r.choice([6, 7, 8, 10, 12])}


def solve(q: Draft, a: Count, v: Positive) -> None:
    q.require(len({1, float(v), float(a * v), float(a * a * v)}) == 4, "the four variances must differ")
