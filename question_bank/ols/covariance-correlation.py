from quizgen.engine import Column, Draft, Givens, Random, dot, draw_sample, show_sample, sqrt


def draw(r: Random) -> Givens:
    return draw_sample(r, r.choice([4, 5]))


def solve(q: Draft, x: Column, y: Column) -> None:
    m, n = show_sample(q, x, y, y_squares=True), len(x)
    q.require(m.syy, "y is constant, so the correlation is undefined")
    q.prefer(0.4 < q.story.sign * m.sxy / sqrt(m.sxx * m.syy) < 0.96, "the correlation is implausible")
    sxy, sxx, syy = q.step("sxy", m.sxy), q.step("sxx", m.sxx), q.step("syy", m.syy)
    covariance = q.ask(
        "covariance",
        sxy / (n - 1),
        sum_not_divided=sxy,
        divided_by_n=sxy / n,
        divided_by_n_minus_2=sxy / (n - 2),
        not_demeaned=dot(x, y) / (n - 1),
        slope_reported=m.slope,
        sign_dropped=-sxy / (n - 1) if m.sxy < 0 else None,
    )
    var_x, var_y = q.step("var_x", sxx / (n - 1)), q.step("var_y", syy / (n - 1))
    sd_x, sd_y = q.step("sd_x", sqrt(var_x)), q.step("sd_y", sqrt(var_y))
    correlation = covariance / q.step("sd_product", sd_x * sd_y)
    q.ask(
        "correlation",
        correlation,
        bounds=(-1, 1),
        also=[dot([dx / sd_x for dx in m.dx], [dy / sd_y for dy in m.dy]) / (n - 1)],  # by z-scores
        divided_by_variances=covariance / (var_x * var_y),
        signs_dropped=dot([abs(dx) for dx in m.dx], [abs(dy) for dy in m.dy]) / sqrt(m.sxx * m.syy)
        if m.sxy > 0 and any(dx * dy < 0 for dx, dy in zip(m.dx, m.dy, strict=True))
        else None,
        sum_for_covariance=correlation * (n - 1),
        n_in_covariance=correlation * (n - 1) / n,
        n_in_variances=correlation * n / (n - 1),
        sums_for_variances=correlation / (n - 1),
        squared=correlation**2,
        slope_reported=m.slope,
        sign_dropped=-correlation if m.sxy < 0 else None,
    )
    q.show(mean_x=m.mean_x, mean_y=m.mean_y)
