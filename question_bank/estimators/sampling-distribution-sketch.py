from quizgen.engine import Draft, Givens, Random

OLS = "OLS, when all the Gauss-Markov assumptions hold"
SAME, ABOVE, BELOW = "on it too", "to the right of it", "to the left of it"
WIDER, NARROWER = "wider and lower", "narrower and taller"

# Estimators A and B, then B's centre, its width, and the reason.
PAIRS = {
    "larger-sample": (
        OLS,
        "the same, with four times as many observations",
        SAME,
        NARROWER,
        "both are unbiased, and a larger sample reduces the variance",
    ),
    "inefficient": (
        OLS,
        "a different linear unbiased estimator, from the same sample",
        SAME,
        WIDER,
        "both are unbiased, and OLS has the least variance among linear unbiased estimators",
    ),
    "noisy-outcome": (
        OLS,
        "the same, with purely random noise added to the outcome",
        SAME,
        WIDER,
        "random noise in the outcome causes no bias, but raises the error variance",
    ),
    "collinear": (
        OLS,
        "the same, with an irrelevant control that is highly correlated with the regressor",
        SAME,
        WIDER,
        "an irrelevant control causes no bias, but leaves less independent variation in the regressor",
    ),
    "weighted": (
        "OLS, with an exogenous regressor and heteroskedastic errors",
        "weighted least squares with the right weights, from the same sample",
        SAME,
        NARROWER,
        "heteroskedasticity causes no bias, and the right weights give a smaller variance",
    ),
    "omitted-up": (
        "OLS in a randomised experiment",
        "OLS from far more observations, with an omitted variable that raises both regressor and outcome",
        ABOVE,
        NARROWER,
        "the omitted variable biases B upward, and more data reduce the variance but not the bias",
    ),
    "omitted-down": (
        "OLS in a randomised experiment",
        "OLS from far more observations, with an omitted variable that raises the regressor and lowers the outcome",
        BELOW,
        NARROWER,
        "the omitted variable biases B downward, and more data reduce the variance but not the bias",
    ),
    "instrument": (
        "IV with a valid and strong instrument",
        "OLS from the same sample, with a regressor that is positively correlated with the error",
        ABOVE,
        NARROWER,
        "endogeneity biases OLS upward, while IV is consistent but uses only part of the regressor's variation",
    ),
}


def draw(r: Random) -> Givens:
    return {"pair": r.choice(list(PAIRS))}


def solve(q: Draft, pair: str) -> None:
    first, second, centre, width, reason = PAIRS[pair]
    q.show(first=first, second=second, centre=centre, width=width, reason=reason)
