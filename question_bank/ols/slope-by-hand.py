from quizgen.engine import Column, Draft, Givens, Random, ask_intercept, dot, show_sample, sqrt


def draw(r: Random) -> Givens:
    x = r.distinct(*r.story.x_range, size=4)
    while int(sum(x)) % 2:  # simple means keep the arithmetic short
        x = r.distinct(*r.story.x_range, size=4)
    y = sorted(r.integers(*r.story.y_range, size=4), key=lambda value: r.normal(r.story.sign * value, 4))
    y[0] += -int(sum(y)) % 4
    return {"x": x, "y": y}


def solve(q: Draft, x: Column, y: Column) -> None:
    m, n = show_sample(q, x, y), len(x)
    q.prefer(m.slope * q.story.sign > 0.2 and m.intercept > 0, "the line is implausible")
    mean_x, mean_y = q.step("mean_x", m.mean_x), q.step("mean_y", m.mean_y)
    sxy, sxx = q.step("sxy", m.sxy), q.step("sxx", m.sxx)
    slope = q.ask(
        "slope",
        sxy / sxx,
        also=[q.step("covariance", sxy / (n - 1)) / q.step("var_x", sxx / (n - 1))],
        divided_by_syy=sxy / m.syy,
        inverted=sxx / sxy,
        not_demeaned=dot(x, y) / dot(x, x),
        covariance_over_sum=m.slope / (n - 1),
        sum_over_variance=m.slope * (n - 1),
        denominator_rooted=sxy / sqrt(sxx),
        ratio_of_means=mean_y / mean_x,
    )
    ask_intercept(q, "intercept", slope, mean_x, mean_y, n, slope_rounded_early=None)
