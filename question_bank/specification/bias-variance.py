from quizgen.engine import Draft, Givens, Number, Positive, Random, sqrt


def draw(r: Random) -> Givens:
    variance, correlation, delta = r.decimal(0.3, 0.9), r.decimal(0.6, 0.85), r.decimal(0.4, 0.8, places=1)
    # The squared bias is as often above the variance that is saved as below it.
    ratio = r.decimal(1.15, 1.45) if r.chance() else r.decimal(0.45, 0.85)
    b2 = (sqrt(ratio * variance) * correlation / delta).round(2)
    return {"variance": variance, "correlation": correlation, "delta": delta, "b2": b2}


def solve(q: Draft, variance: Positive, correlation: Number, delta: Number, b2: Number) -> None:
    q.require(
        0 < abs(correlation) < 1 and correlation * delta > 0,
        "correlation lies strictly between −1 and 1, and delta has its sign",
    )
    left = 1 - correlation**2
    short = q.ask(
        "short",
        variance * left,
        places=3,
        bounds=(0, None),
        inflated=variance / left,
        unchanged=variance,
        correlation_not_squared=variance * (1 - correlation),
        explained_share=variance * correlation**2,
        factor_squared=variance * left**2,
        complement_squared=variance * (1 - correlation) ** 2,
        root_factor=variance * sqrt(left),
    )
    bias = q.step("bias", b2 * delta, places=3)
    mse = q.ask(
        "mse",
        short + bias**2,
        places=3,
        bounds=(0, None),
        bias_not_squared=short + bias,
        bias_only=bias**2,
        long_variance=variance + bias**2,
        whole_coefficient=short + b2**2,
        variance_squared=short**2 + bias**2,
        bias_subtracted=short - bias**2,
    )
    q.choose("choice", keep=variance <= mse, drop=variance > mse)
