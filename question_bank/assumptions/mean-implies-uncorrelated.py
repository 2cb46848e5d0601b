from quizgen.engine import Draft, Givens, Random

# Each claim's part, and the function of x that it is about.
CLAIMS = {
    "uncorrelated": ("proof", ""),
    "square": ("function", r"\x^2"),
    "log": ("function", r"\ln \x"),
    "line": ("function", r"\intercept + \slope \x"),
    "constant-mean": ("constant-mean", ""),
    "linear-mean": ("linear-mean", ""),
    "slope": ("slope", ""),
    "variance": ("variance", ""),
    "outcome": ("outcome", ""),
}
LIMITS = ("converse", "overall-mean", "independence")


def draw(r: Random) -> Givens:
    return {"claim": r.choice(list(CLAIMS)), "limit": r.choice(LIMITS)}


def solve(q: Draft, claim: str, limit: str) -> None:
    part, function = CLAIMS[claim]
    q.skip(*{*LIMITS, *(other for other, _ in CLAIMS.values())} - {part, limit})
    q.show(function=function)
