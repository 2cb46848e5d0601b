from quizgen.engine import Draft, Givens, Number, Positive, Random, printed, sqrt


def draw(r: Random) -> Givens:
    story = r.story
    slope = r.decimal(*story.slopes, places=story.places)
    return {
        "constant": printed(r.uniform(*story.y_means) - float(slope * story.x_mean), story.places - 1),
        "slope": slope,
        "se": printed(float(abs(slope)) / r.uniform(2.2, 6.5), story.places),
        "x_factor": story.x_factor,
        "y_factor": story.y_factor,
    }


def solve(
    q: Draft, constant: Number, slope: Number, se: Positive, x_factor: Number, y_factor: Number
) -> None:
    factors = q.story.x_factor, q.story.y_factor
    q.require((x_factor, y_factor) == factors, "x_factor and y_factor must be those of a story's units")
    q.require(constant * slope != 0, "neither constant nor slope can be 0, or several options would be right")
    q.prefer_within("slope", slope, q.story.slopes)
    q.ask(
        "new-se",
        se / x_factor,
        places=int(q.story.places) + (2 if x_factor > 1 else 0),  # dividing by more than 1 adds decimals
        bounds=(0, None),
        may_coincide=True,
        unchanged=se,
        wrong_way=se * x_factor,
        factor_squared=se / x_factor**2,
        factor_rooted=se / sqrt(x_factor),
        slope_reported=abs(slope) / x_factor,
    )
    both = q.step("second", slope / x_factor) * y_factor
    q.ask(
        "both",
        both,
        places=3,
        may_coincide=True,
        x_wrong_way=slope * y_factor * x_factor,
        y_wrong_way=slope / y_factor / x_factor,
        both_wrong_way=slope / y_factor * x_factor,
        y_ignored=slope / x_factor,
        x_ignored=slope * y_factor,
        unchanged=slope,
        x_squared=both / x_factor,
        y_squared=both * y_factor,
        intercept_converted=constant * y_factor,
    )
