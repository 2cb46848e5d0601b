from quizgen.engine import Draft, Givens, Random

# Each claim's part, and what that part fills in.
CLAIMS = {
    "slope": ("proof", []),
    "squared": ("squared", []),
    # Another estimator: what it is, its formula, what it estimates, and the weights of the errors in it.
    "intercept": (
        "other",
        ["the OLS intercept", r"\bar\y - \hat\slope \bar\x", r"\intercept", r"1/\n - \bar\x w_i"],
    ),
    "prediction": (
        "other",
        [
            "the prediction at a given value $a$",
            r"\bar\y + \hat\slope (a - \bar\x)",
            r"\intercept + \slope a",
            r"1/\n + (a - \bar\x) w_i",
        ],
    ),
    "change": (
        "other",
        ["the predicted effect of a given change $a$", r"a \hat\slope", r"a \slope", "a w_i"],
    ),
    "squares": (
        "other",
        [
            r"the squares $\x_i^2$, their deviations $d_i$ from their mean, and the slope",
            r"\sum d_i \y_i / \sum d_i \x_i",
            r"\slope",
            r"d_i / \sum d_i \x_i",
        ],
    ),
    "signs": (
        "other",
        [
            r"a dummy that is 1 where $\x_i$ is above $\bar\x$, its deviations $d_i$ from its mean, and the slope",
            r"\sum d_i \y_i / \sum d_i \x_i",
            r"\slope",
            r"d_i / \sum d_i \x_i",
        ],
    ),
    # The errors' conditional mean, and the bias that it causes.
    "constant-mean": ("mean", [r"\delta", "0"]),
    "linear-mean": ("mean", [r"\delta \x_i", r"\delta"]),
    "centred-mean": ("mean", [r"\delta (\x_i - a)", r"\delta"]),
    "falling-mean": ("mean", [r"a - \delta \x_i", r"-\delta"]),
    "curved-mean": ("mean", [r"\delta \x_i^2", r"\delta \sum w_i \x_i^2"]),
    # What the error holds beside e, its term, the conditional mean of v, and the bias.
    "noise": ("component", ["an error $v$ in recording the outcome", "v_i", "0", "0"]),
    "own-slopes": (
        "component",
        ["the amount $v$ by which a unit's own slope exceeds the mean slope", r"\x_i v_i", "0", "0"],
    ),
    "unrelated": ("component", ["an omitted variable $v$", r"\delta v_i", "a", "0"]),
    "related": ("component", ["an omitted variable $v$", r"\delta v_i", r"a \x_i", r"\delta a"]),
}


def draw(r: Random) -> Givens:
    return {"claim": r.choice(list(CLAIMS))}


def solve(q: Draft, claim: str) -> None:
    part, g = CLAIMS[claim]
    q.skip(*{other for other, _ in CLAIMS.values()} - {part})
    q.show(g=g)
