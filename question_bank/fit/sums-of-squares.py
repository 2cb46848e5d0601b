from quizgen.engine import Column, Draft, Givens, Random, dot, moments, printed, table, total, with_whole_mean

# Deviations of x whose squares add up to 10 or 20, so that the fitted values are short decimals.
SPREADS = ([-2, -1, 1, 2], [-2, -1, 0, 1, 2], [-3, -1, 1, 3], [-3, -1, 0, 1, 3])


def draw(r: Random) -> Givens:
    spread, (low, high) = r.choice(SPREADS), r.story.y_range
    centre = r.integer(r.story.x_range[0] + spread[-1], r.story.x_range[1] - spread[-1])
    level, slope = r.uniform(float(low) + 6, float(high) - 6), int(r.story.sign) * r.uniform(0.8, 1.6)
    y = [printed(level + slope * gap + r.uniform(-3, 3), 0) for gap in spread]
    return {"x": [centre + gap for gap in spread], "y": with_whole_mean(y)}


def solve(q: Draft, x: Column, y: Column) -> None:
    n = len(x)
    q.require(len(y) == n >= 3, "x and y need the same number of values, at least 3")
    m = moments(x, y)
    q.require(m.sxx > 0 and m.syy > 0, "x and y must both vary")
    q.prefer(m.slope * q.story.sign > 0 and min(y) > 0, "the data do not suit the story")
    q.prefer(m.slope == m.slope.round(1), "the squares are too long for a hand calculation")
    # The fitted values are printed, so they enter as givens, without the working behind them.
    fitted = [(value - gap).as_given() for value, gap in zip(y, m.residuals, strict=True)]
    mean = q.step("mean", m.mean_y)
    written = [q.step(f"fitted_{i}", value) for i, value in enumerate(fitted, 1)]
    deviations, gaps = [value - mean for value in y], [value - mean for value in written]
    residuals = [value - on_line for value, on_line in zip(y, written, strict=True)]
    size_y, size_gaps, size_residuals = (total(map(abs, each)) for each in (deviations, gaps, residuals))
    tss = q.ask(
        "total",
        dot(deviations, deviations),
        places=0 if m.syy == m.syy.round(0) else 2,
        bounds=(0, None),
        not_demeaned=dot(y, y),
        mean_removed_once=dot(y, y) - mean**2,
        sum_squared=size_y**2,
        not_squared=size_y,
        variance=m.syy / (n - 1),
        averaged=m.syy / n,
        rooted=m.syy**0.5,
        of_x=m.sxx,
    )
    left, accounted = dot(residuals, residuals), dot(gaps, gaps)
    rough = [value - on_line.round(0) for value, on_line in zip(y, fitted, strict=True)]
    ssr = q.ask(
        "residual",
        left,
        bounds=(0, None),
        swapped=accounted,
        fitted_rounded=dot(rough, rough) if abs(dot(rough, rough) - left) > 0.2 else None,
        around_mean=tss,
        sum_squared=size_residuals**2,
        not_squared=size_residuals,
        signed_sum=0,
        explained_not_squared=tss - size_gaps,
        over_df=left / (n - 2),
        averaged=left / n,
    )
    q.ask(
        "explained",
        tss - ssr,
        also=[accounted],
        bounds=(0, None),
        swapped=ssr,
        added=tss + ssr,
        not_demeaned=dot(fitted, fitted),
        sum_squared=size_gaps**2,
        not_squared=size_gaps,
        share=accounted / tss,
        averaged=accounted / n,
    )
    terms = {"total": deviations, "residual": residuals}
    squares = {name: " + ".join(str(gap**2) for gap in column) for name, column in terms.items()}
    data = table({r"$\x$": x, r"$\y$": y, r"$\hat\y$": fitted}, across=True)
    q.show(n=n, data=data, deviations=deviations, residuals=residuals, squares=squares)
