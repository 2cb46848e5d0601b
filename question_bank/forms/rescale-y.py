from quizgen.engine import Draft, Givens, Number, Random, Whole, printed, sqrt


def draw(r: Random) -> Givens:
    story = r.story
    slope, n = r.decimal(*story.slopes, places=story.places), r.integer(40, 160)
    r2 = r.decimal(0.15, 0.4)  # so that t implies a plausible scatter for this n
    t = sqrt((n - 2) * r2 / (1 - r2)).round(1)
    return {
        "constant": printed(r.uniform(*story.y_means) - float(slope * story.x_mean), story.places - 1),
        "slope": slope,
        "t": t if slope > 0 else -t,
        "n": n,
        "factor": story.y_factor,
        "at": story.x_mean,
    }


def solve(q: Draft, constant: Number, slope: Number, t: Number, n: Whole, factor: Number, at: Number) -> None:
    q.require(factor == q.story.y_factor, "factor must be the one that converts a story's units")
    q.require(slope * t > 0, "slope and t must have the same sign, and neither can be 0")
    q.require(constant != 0, "constant cannot be 0, or several options would be right")
    q.require(n > 2, "n must exceed 2, or no degrees of freedom are left")
    q.prefer_within("slope", slope, q.story.slopes)
    old_prediction = constant + slope * at
    q.ask(
        "prediction",
        factor * old_prediction,
        unit=q.story.y_new,
        may_coincide=True,
        unchanged=old_prediction,
        slope_only=constant + factor * slope * at,
        intercept_only=factor * constant + slope * at,
        wrong_way=old_prediction / factor,
        as_regressor=constant + slope / factor * at,
        intercept_dropped=factor * slope * at,
        sign_dropped=factor * (abs(constant) + abs(slope) * at),
    )
    se = factor * q.step("old_se", slope / t)
    new_slope = q.step("new_slope", factor * slope)
    q.ask(
        "se",
        se,
        places=3,
        bounds=(0, None),
        may_coincide=True,
        unchanged=slope / t,
        wrong_way=slope / t / factor,
        factor_squared=se * factor,
        times_t=new_slope * t,
        inverted=t / new_slope,
        slope_reported=abs(new_slope),
        over_root_n=se / sqrt(n),
    )
