from quizgen.engine import (
    Column,
    Draft,
    Givens,
    Number,
    Random,
    deviation_columns,
    moments,
    table,
    with_whole_mean,
)


def draw(r: Random) -> Givens:
    n = r.choice([3, 4, 5])
    x = with_whole_mean(r.distinct(*r.story.x_range, size=n))
    y = sorted(r.integers(*r.story.y_range, size=n), key=lambda value: r.normal(r.story.sign * value, 4))
    unseen = [value for value in range(int(x[0]), int(x[-1])) if value not in x]
    return {"x": x, "y": with_whole_mean(y), "new_x": r.choice(unseen or [x[-1] + 1])}


def solve(q: Draft, x: Column, y: Column, new_x: Number) -> None:
    q.require(len(x) == len(y) and 3 <= len(x) <= 12, "x and y need the same number of values, from 3 to 12")
    m, n = moments(x, y), len(x)
    q.require(m.sxx, "x is constant, so the slope is undefined")
    q.prefer(m.slope * q.story.sign > 0.3 and m.intercept > 0, "the line is implausible")
    q.prefer(min(x) < new_x < max(x) and new_x not in x, "the new x is not between the observed ones")
    mean_x, mean_y = q.step("mean_x", m.mean_x), q.step("mean_y", m.mean_y)
    slope = q.step("slope", q.step("sxy", m.sxy) / q.step("sxx", m.sxx))
    rough = m.slope.round(1)
    intercept = q.ask(
        "intercept",
        mean_y - q.step("mean_term", slope * mean_x),
        unit=q.story.y_unit,
        added_slope_term=mean_y + slope * mean_x,
        means_swapped=mean_x - slope * mean_y,
        mean_of_y=mean_y,
        slope_rounded_early=mean_y - rough * mean_x if abs(m.slope - rough) > 0.01 else None,
        slope_reported=slope,
        mean_of_x_left_out=mean_y - slope,
        totals_for_means=n * m.intercept,
        subtraction_reversed=-m.intercept,
    )
    q.ask(
        "prediction",
        intercept + q.step("new_term", slope * new_x),
        unit=q.story.y_unit,
        intercept_dropped=slope * new_x,
        slope_sign_reversed=intercept - slope * new_x,
        coefficients_swapped=slope + intercept * new_x,
        mean_for_intercept=mean_y + slope * new_x,
        mean_of_y=mean_y,
        x_left_out=intercept + slope,
        deviation_for_x=intercept + slope * (new_x - mean_x),
    )
    q.show(
        data=table({q.story.one.capitalize(): range(1, n + 1), r"$\x$": x, r"$\y$": y}, across=True),
        deviations=table(deviation_columns(m)),
    )
