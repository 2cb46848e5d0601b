from quizgen.engine import Count, Draft, Givens, Random


def draw(r: Random) -> Givens:
    return {"a": r.integer(2, 5), "b": r.integer(7, 20)}


def solve(q: Draft, a: Count, b: Count) -> None:
    q.require(1 < a < b, "a must lie between 1 and b")
