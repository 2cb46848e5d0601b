from quizgen.engine import Count, Draft, Givens, Number, Positive, Random, number, printed, sqrt, t_mistakes

# Large-sample 5% values from MacKinnon (2010).
WITH_CONSTANT, WITH_TREND = number(-2.86), number(-3.41)
VERDICTS = {
    "zero": "stationary round a trend",
    "one": "integrated of order one",
    "two": "integrated of order two or more",
}


def draw(r: Random) -> Givens:
    order = r.choice(list(VERDICTS))
    first = r.uniform(-4.4, -3.6) if order == "zero" else r.uniform(-3.25, -1.7)
    second = r.uniform(-2.7, -1.8) if order == "two" else r.uniform(-7.5, -5)
    se, se_change = r.decimal(0.012, 0.028, places=3), r.decimal(0.050, 0.085, places=3)
    return {
        "n": r.integer(240, 420, step=12),
        "lags": r.integer(1, 2),
        "theta": printed(first * float(se), 3),
        "se": se,
        "theta_change": printed(second * float(se_change), 3),
        "se_change": se_change,
    }


def on(*terms: str) -> str:
    return "dy = b0 + " + " + ".join(f"b{j}*{term}" for j, term in enumerate(terms, 1)) + " + u"


def solve(
    q: Draft, n: Count, lags: Count, theta: Number, se: Positive, theta_change: Number, se_change: Positive
) -> None:
    q.require(lags <= 2 and n >= 200, "lags must be 1 or 2, and n at least 200")
    offered = ["dy_lag", "dy_lag2", "dy_lag3"]
    changes, too_many = offered[: int(lags)], offered[: int(lags) + 1]
    q.model(
        "specification",
        on("t", "y_lag", *changes),
        variables=["dy", "t", "y_lag", *offered],
        no_level=on("t", *changes),
        no_trend=on("y_lag", *changes),
        not_augmented=on("t", "y_lag"),
        neither=on("y_lag"),
        lag_too_many=on("t", "y_lag", *too_many),
        no_trend_and_lag_too_many=on("y_lag", *too_many),
        no_level_and_lag_too_many=on("t", *too_many),
    )
    second = theta_change / se_change
    first = q.ask(
        "statistic",
        theta / se,
        t_mistakes(theta, se),
        sign_dropped=-theta / se if theta < 0 else None,
        one_subtracted=(theta - 1) / se,
        other_row=second,
        root_n=theta / se * sqrt(n),
    )
    q.require(first >= WITH_TREND or second < WITH_CONSTANT, "the two tests contradict each other")
    next_order = "one" if second < WITH_CONSTANT else "two"
    q.choose("order", zero=first < WITH_TREND, **{next_order: first >= WITH_TREND})
    q.show(second=second, verdict=VERDICTS["zero" if first < WITH_TREND else next_order])
