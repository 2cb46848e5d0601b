from quizgen.engine import Draft, Givens, Random

# Each claim's part, and what that part fills in.
CLAIMS = {
    "slope": ("proof", []),
    "residual": ("residual", []),
    "intercept-error": ("intercept", []),
    "squared-weights": ("squared-weights", []),
    # Another estimator: what it is, its formula, its weights, their sum, their sum with x, and its fixed part.
    "intercept": (
        "weights",
        ["the OLS intercept", r"\bar\y - \hat\slope \bar\x", r"1/\n - \bar\x w_i", "1", "0", r"\intercept"],
    ),
    "prediction": (
        "weights",
        [
            "the prediction at a given value $a$",
            r"\bar\y + \hat\slope (a - \bar\x)",
            r"1/\n + (a - \bar\x) w_i",
            "1",
            "a",
            r"\intercept + \slope a",
        ],
    ),
    "change": (
        "weights",
        [
            "the predicted change from the mean to a given value $a$",
            r"\hat\slope (a - \bar\x)",
            r"(a - \bar\x) w_i",
            "0",
            r"a - \bar\x",
            r"\slope (a - \bar\x)",
        ],
    ),
    "origin": (
        "weights",
        [
            "the slope of a line through the origin",
            r"\sum \x_i \y_i / \sum \x_i^2",
            r"\x_i / \sum \x_i^2",
            r"\sum \x_i / \sum \x_i^2",
            "1",
            r"\intercept \sum \x_i / \sum \x_i^2 + \slope",
        ],
    ),
    "ratio": (
        "weights",
        [
            "the ratio of the means",
            r"\bar\y / \bar\x",
            r"1/(\n \bar\x)",
            r"1/\bar\x",
            "1",
            r"\intercept / \bar\x + \slope",
        ],
    ),
    "instrument": (
        "weights",
        [
            r"the IV slope with an instrument $\z$",
            r"\sum(\z_i - \bar\z)\y_i / \sum(\z_i - \bar\z)\x_i",
            r"(\z_i - \bar\z) / \sum(\z_i - \bar\z)\x_i",
            "0",
            "1",
            r"\slope",
        ],
    ),
    # The true model has a further term: why, the term, and its weighted sum.
    "omitted": (
        "further-term",
        [r"the outcome also depends on a variable $\z$", r"\delta \z_i", r"\delta \sum w_i \z_i"],
    ),
    "square": ("further-term", ["the relation is curved", r"\delta \x_i^2", r"\delta \sum w_i \x_i^2"]),
    "interaction": (
        "further-term",
        [r"the effect depends on a variable $\z$", r"\delta \x_i \z_i", r"\delta \sum w_i \x_i \z_i"],
    ),
    "noise": ("further-term", ["the outcome is recorded with an error $v$", "v_i", r"\sum w_i v_i"]),
    "shift": ("further-term", [r"every outcome is recorded too high by $\delta$", r"\delta", "0"]),
    "drift": (
        "further-term",
        ["the outcome is recorded with an error that grows with the regressor", r"\delta \x_i", r"\delta"],
    ),
}


def draw(r: Random) -> Givens:
    return {"claim": r.choice(list(CLAIMS))}


def solve(q: Draft, claim: str) -> None:
    part, g = CLAIMS[claim]
    q.skip(*{other for other, _ in CLAIMS.values()} - {part})
    q.show(g=g)
