from quizgen.engine import Draft, Givens, Random

PARTS = ("count", "model", "statement")


def draw(r: Random) -> Givens:
    return {"asked": r.choice(PARTS)}


def solve(q: Draft, asked: str) -> None:
    # Only one part is asked, as each could give another away.
    q.skip(*(part for part in PARTS if part != asked))
