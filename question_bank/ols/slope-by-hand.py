from quizgen.engine import Column, Draft, Givens, Random, dot, moments, sqrt, table


def draw(r: Random) -> Givens:
    x = r.distinct(*r.story.x_range, size=4)
    while int(sum(x)) % 2:  # simple means keep the arithmetic short
        x = r.distinct(*r.story.x_range, size=4)
    y = sorted(r.integers(*r.story.y_range, size=4), key=lambda value: r.normal(r.story.sign * value, 4))
    y[0] += -int(sum(y)) % 4
    return {"x": x, "y": y}


def solve(q: Draft, x: Column, y: Column) -> None:
    q.require(len(x) == len(y) and 3 <= len(x) <= 12, "x and y need the same number of values, from 3 to 12")
    m, n = moments(x, y), len(x)
    q.require(m.sxx, "x is constant, so the slope is undefined")
    q.prefer(m.slope * q.story.sign > 0.2 and m.intercept > 0, "the line is implausible")
    mean_x, mean_y = q.step("mean_x", m.mean_x), q.step("mean_y", m.mean_y)
    sxy, sxx = q.step("sxy", m.sxy), q.step("sxx", m.sxx)
    slope = q.ask(
        "slope",
        sxy / sxx,
        also=[q.step("covariance", sxy / (n - 1)) / q.step("var_x", sxx / (n - 1))],
        divided_by_syy=m.sxy / m.syy,
        inverted=m.sxx / m.sxy,
        not_demeaned=dot(x, y) / dot(x, x),
        covariance_over_sum=m.slope / (n - 1),
        sum_over_variance=m.slope * (n - 1),
        denominator_rooted=m.sxy / sqrt(m.sxx),
        ratio_of_means=mean_y / mean_x,
    )
    q.ask(
        "intercept",
        mean_y - q.step("mean_term", slope * mean_x),
        added_slope_term=mean_y + slope * mean_x,
        means_swapped=mean_x - slope * mean_y,
        mean_of_y=mean_y,
        slope_reported=slope,
        slope_left_out=mean_y - mean_x,
        mean_of_x_left_out=mean_y - slope,
        totals_for_means=n * m.intercept,
    )
    products = [dx * dy for dx, dy in zip(m.dx, m.dy, strict=True)]
    columns = {r"$\x_i - \bar\x$": m.dx, r"$\y_i - \bar\y$": m.dy, "product": products}
    q.show(
        m=m,
        data=table({q.story.one.capitalize(): range(1, n + 1), r"$\x$": x, r"$\y$": y}, across=True),
        deviations=table({"$i$": range(1, n + 1), **columns, r"$(\x_i - \bar\x)^2$": [dx**2 for dx in m.dx]}),
    )
