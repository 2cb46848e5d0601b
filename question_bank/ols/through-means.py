from quizgen.engine import Draft, Givens, Random

# Each claim's part, and what that part fills in.
CLAIMS = {
    "means": ("proof", []),
    "two-regressors": ("plane", []),
    "mean-fitted": ("mean-fitted", []),
    "residual-sum": ("residual-sum", []),
    "origin": ("origin", []),
    "demeaned": ("demeaned", []),
    "added-point": ("added-point", []),
    "explained": ("explained", []),
    "total": ("total", []),
    # What multiplies the residual, and its intercept and slope as a line in x.
    "with-fitted": ("orthogonal", [r"\hat\y_i", r"\hat\intercept", r"\hat\slope"]),
    "with-centred": ("orthogonal", [r"(\hat\y_i - \bar\y)", r"(\hat\intercept - \bar\y)", r"\hat\slope"]),
    "with-any-line": ("orthogonal", [r"(a + c \x_i)", "a", "c"]),
    # What multiplies the outcome, and the other part of the outcome.
    "outcome-residual": ("product", [r"\res_i", r"\hat\y_i"]),
    "outcome-fitted": ("product", [r"\hat\y_i", r"\res_i"]),
    # A second regression's outcome and regressor, their means, and its slope and intercept.
    "residual-on-x": ("again", [r"\res", r"\x", "0", r"\bar\x", "0", "0"]),
    "fitted-on-x": ("again", [r"\hat\y", r"\x", r"\bar\y", r"\bar\x", r"\hat\slope", r"\hat\intercept"]),
    "y-on-fitted": ("again", [r"\y", r"\hat\y", r"\bar\y", r"\bar\y", "1", "0"]),
    "y-on-residual": ("again", [r"\y", r"\res", r"\bar\y", "0", "1", r"\bar\y"]),
}


def draw(r: Random) -> Givens:
    return {"claim": r.choice(list(CLAIMS))}


def solve(q: Draft, claim: str) -> None:
    part, g = CLAIMS[claim]
    q.skip(*{other for other, _ in CLAIMS.values()} - {part})
    q.show(g=g)
