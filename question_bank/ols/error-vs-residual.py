from quizgen.engine import Draft, Givens, Number, Random


def draw(r: Random) -> Givens:
    low, high = r.story.y_range
    slope = r.story.sign * r.decimal(0.7, 1.3, places=1)
    intercept = low + r.integer(1, 3) if r.story.sign > 0 else high - r.integer(1, 3)
    return {
        "intercept": intercept,
        "slope": slope,
        "fitted_intercept": intercept + r.sign(),
        "fitted_slope": slope + r.sign() * r.decimal(0.1, 0.4, places=1),
        "x": r.integer(2, 8),
    }


def solve(
    q: Draft, intercept: Number, slope: Number, fitted_intercept: Number, fitted_slope: Number, x: Number
) -> None:
    true_height, fitted_height = intercept + slope * x, fitted_intercept + fitted_slope * x
    gap = fitted_height - true_height
    q.require(gap, "the two lines meet at x, so the error equals the residual")
    q.prefer(0.8 <= abs(gap) <= 3, "the lines are too close or too far apart")
    q.prefer(1 not in (abs(slope), abs(fitted_slope)), "a slope of 1 looks odd when it is written out")
    # For a point between the lines, the error and the residual differ in sign. Beyond the fitted line, both
    # have the sign of `gap`.
    sides = ("positive", "negative") if gap > 0 else ("negative", "positive")
    q.show(
        true_line=rf"{intercept} + {slope} \x",
        fitted_line=rf"{fitted_intercept} + {fitted_slope} \x",
        true_height=true_height,
        fitted_height=fitted_height,
        between=true_height + gap / 2,
        beyond=fitted_height + gap / 2,
        error_side=sides[0],
        residual_side=sides[1],
    )
