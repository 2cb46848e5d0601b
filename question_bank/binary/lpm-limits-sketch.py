from quizgen.engine import Draft, Givens, Random


def draw(r: Random) -> Givens:
    return {"link": r.choice(["probit", "logit"]), "point": r.choice(["effects", "predictions", "errors"])}


def solve(q: Draft) -> None:
    """The prose needs only the givens."""
