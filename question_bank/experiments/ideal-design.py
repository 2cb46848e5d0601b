from quizgen.engine import Draft, Givens, Random


def draw(r: Random) -> Givens:
    return {
        "claim": r.choice(["gap", "selection", "treated", "slope", "weighting"]),
        "subjects": r.choice(["sample", "volunteers"]),
    }


def solve(q: Draft, subjects: str) -> None:
    q.show(sampled=subjects == "sample")
