from quizgen.engine import Draft, Givens, NonZero, Number, Random, Whole, sqrt


def draw(r: Random) -> Givens:
    return {
        "constant": r.decimal(0.5, 1.2, places=1),
        "a1": r.decimal(0.3, 0.7, places=1),
        "a2": r.choice([-1, -1, -1, 1]) * r.decimal(0.2, 0.4, places=1),
        "mu": r.decimal(1.5, 4, places=1),
        "m1": r.decimal(0.4, 0.9, places=1),
        "m2": r.choice([1, 1, 1, 1, -1]) * r.decimal(0.2, 0.5, places=1),
        "latest": r.sign() * r.decimal(0.6, 1.8, places=1),
        "previous": r.sign() * r.decimal(0.4, 1.5, places=1),
        "horizon": r.integer(1, 2),
    }


def solve(
    q: Draft,
    constant: Number,
    a1: NonZero,
    a2: NonZero,
    mu: Number,
    m1: NonZero,
    m2: NonZero,
    latest: NonZero,
    previous: Number,
    horizon: Whole,
) -> None:
    q.require(a1 + a2 < 1 and a2 - a1 < 1 and abs(a2) < 1, "a1 and a2 must make the AR(2) stationary")
    q.require(horizon in (1, 2), "horizon must be 1 or 2")
    q.prefer(constant / (1 - a1 - a2) < 8, "the mean is implausibly high")
    first = a1 / (1 - a2)
    q.ask(
        "ar-correlation",
        first,
        places=3,
        bounds=(-1, 1),
        first_slope=a1,
        slopes_added=a1 + a2,
        denominator_sign=a1 / (1 + a2),
        multiplied=a1 * (1 - a2),
        second_order=a1 * first + a2,
        slopes_swapped=a2 / (1 - a1),
    )
    q.ask(
        "ar-distant",
        constant / (1 - a1 - a2),
        unit="%",
        intercept=constant,
        first_lag_only=constant / (1 - a1),
        second_lag_only=constant / (1 - a2),
        second_sign=constant / (1 - a1 + a2),
        slopes_added=constant / (1 + a1 + a2),
        multiplier=1 / (1 - a1 - a2),
    )
    covariance, variance = m1 + m1 * m2, 1 + m1**2 + m2**2
    q.ask(
        "ma-correlation",
        covariance / variance,
        places=3,
        bounds=(-1, 1),
        covariance_only=covariance,
        first_weight=m1,
        one_shared_shock=m1 / variance,
        second_order=m2 / variance,
        weights_not_squared=covariance / (1 + m1 + m2),
        root_of_variance=covariance / sqrt(variance),
    )
    one_ahead, two_ahead = m1 * latest + m2 * previous, m2 * latest
    known, other = (one_ahead, two_ahead) if horizon == 1 else (two_ahead, one_ahead)
    q.ask(
        "ma-forecast",
        mu + known,
        unit="%",
        mean_only=mu,
        other_horizon=mu + other,
        weights_swapped=mu + (m2 * latest + m1 * previous if horizon == 1 else m1 * latest),
        mean_left_out=known,
        shock_repeated=mu + known + latest,
        shocks_subtracted=mu - known,
    )
