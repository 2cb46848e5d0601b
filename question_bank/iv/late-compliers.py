from quizgen.engine import Draft, Givens, Random, Share


def draw(r: Random) -> Givens:
    overall = r.decimal(0.25, 0.55)
    return {"overall": overall, "within": overall + r.sign() * r.decimal(0.08, 0.16)}


def solve(q: Draft, overall: Share, within: Share) -> None:
    q.require(within != overall, "the two first-stage slopes must differ")
    q.show(points=100 * overall, ratio=within / overall)
