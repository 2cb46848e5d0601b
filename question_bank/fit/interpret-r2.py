from quizgen.engine import Draft, Givens, Number, Random, sqrt


def draw(r: Random) -> Givens:
    return {"r2": r.decimal(0.12, 0.42) if r.chance() else r.decimal(0.58, 0.78)}


def solve(q: Draft, r2: Number) -> None:
    q.require(0.05 <= r2 <= 0.9, "r2 must lie between 0.05 and 0.9; the extremes are cases of their own")
    q.require(abs(r2 - 0.5) >= 0.02, "with r2 so near 0.5, the explained and unexplained shares look alike")
    q.show(share=100 * r2, rest=100 * (1 - r2), half=r2 / 2)
    # The root of 0.38 rounds to 0.62, so with those two shares some wrong options would be right.
    q.show(root_is_other_share=abs(sqrt(min(r2, 1 - r2)) - max(r2, 1 - r2)) < 0.01)
