from quizgen.engine import Draft, Givens, Random

# Each claim's part, and the regressor or weight that it is about.
CLAIMS = {
    "level": ("proof", ""),
    "log": ("transformed", r"\ln \x_i"),
    "square": ("transformed", r"\x_i^2"),
    "reciprocal": ("transformed", r"1/\x_i"),
    "centred": ("centred", ""),
    "dummy": ("dummy", ""),
    "group-means": ("group-means", ""),
    "reverse": ("reverse", ""),
    "second-variable": ("two-regressors", r"\z_i"),
    "quadratic": ("two-regressors", r"\x_i^2"),
    "product": ("two-regressors", r"\x_i \z_i"),
    "origin-second-variable": ("no-intercept", r"\z_i"),
    "origin-quadratic": ("no-intercept", r"\x_i^2"),
    "moments": ("moments", r"\x"),
    "instrument-moments": ("moments", r"\z"),
    "weights-reciprocal": ("weighted", r"1/\x_i"),
    "weights-size": ("weighted", r"\z_i"),
    "minimum": ("minimum", ""),
}


def draw(r: Random) -> Givens:
    return {"claim": r.choice(list(CLAIMS))}


def solve(q: Draft, claim: str) -> None:
    part, g = CLAIMS[claim]
    q.skip(*{other for other, _ in CLAIMS.values()} - {part})
    q.show(g=g)
