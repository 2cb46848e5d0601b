from quizgen.engine import Draft, Givens, Number, Random


def draw(r: Random) -> Givens:
    intercept, slope = r.decimal(*r.story.intercepts, places=1), r.decimal(*r.story.slopes)
    low, high = r.story.x_range
    x, mean_x = r.integer(low, high), low + (high - low) * r.decimal(0.4, 0.6)
    return {
        "intercept": intercept,
        "slope": slope,
        "x": x,
        "y": (intercept + slope * x + r.sign() * r.decimal(*r.story.misses)).round(1),
        "mean_y": (intercept + slope * mean_x).round(1),
    }


def solve(q: Draft, intercept: Number, slope: Number, x: Number, y: Number, mean_y: Number) -> None:
    q.require(y != intercept + slope * x, "the point is on the line, which neither over- nor under-predicts")
    q.prefer_within("slope", slope, q.story.slopes)
    term = q.step("slope_term", slope * x)
    fitted = q.ask(
        "fitted",
        intercept + term,
        unit=q.story.y_unit,
        intercept_dropped=term,
        slope_sign_reversed=intercept - term,
        x_left_out=intercept + slope,
        y_put_in=intercept + slope * y,
        mean_for_intercept=mean_y + term,
        observed=y,
        mean_of_y=mean_y,
    )
    residual = q.ask(
        "residual",
        y - fitted,
        unit=q.story.y_unit,
        reversed=fitted - y,
        from_mean=y - mean_y,
        explained_part=fitted - mean_y,
        intercept_dropped=y - term,
        mean_minus_fitted=mean_y - fitted,
    )
    # The verdict follows the fitted value, so a residual with its sign reversed cannot excuse a wrong one.
    q.choose("verdict", under=y > fitted, over=y < fitted)
    q.prefer(abs(residual) > 1, "the point is nearly on the line")
