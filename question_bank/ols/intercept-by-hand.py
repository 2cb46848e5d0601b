from quizgen.engine import Column, Draft, Givens, Number, Random, ask_intercept, draw_sample, show_sample


def draw(r: Random) -> Givens:
    sample = draw_sample(r, r.choice([3, 4, 5]))
    x = sample["x"]
    unseen = [value for value in range(int(x[0]), int(x[-1])) if value not in x]
    return {**sample, "new_x": r.choice(unseen or [x[-1] + 1])}


def solve(q: Draft, x: Column, y: Column, new_x: Number) -> None:
    m, n, unit = show_sample(q, x, y), len(x), q.story.y_unit
    q.prefer(m.slope * q.story.sign > 0.3 and m.intercept > 0, "the line is implausible")
    q.prefer(min(x) < new_x < max(x) and new_x not in x, "the new x is not between the observed ones")
    q.show(inside=bool(0 < min(x) < new_x < max(x)))
    mean_x, mean_y = q.step("mean_x", m.mean_x), q.step("mean_y", m.mean_y)
    slope = q.step("slope", q.step("sxy", m.sxy) / q.step("sxx", m.sxx))
    mistakes = {"slope_left_out": None, "subtraction_reversed": -m.intercept}
    intercept = ask_intercept(q, "intercept", slope, mean_x, mean_y, n, unit=unit, **mistakes)
    q.ask(
        "prediction",
        intercept + q.step("new_term", slope * new_x),
        unit=unit,
        intercept_dropped=slope * new_x,
        slope_sign_reversed=intercept - slope * new_x,
        coefficients_swapped=slope + intercept * new_x,
        mean_for_intercept=mean_y + slope * new_x,
        mean_of_y=mean_y,
        x_left_out=intercept + slope,
        deviation_for_x=intercept + slope * (new_x - mean_x),
    )
