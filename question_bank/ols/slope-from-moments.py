from quizgen.engine import Draft, Givens, Number, Positive, Random, printed, sqrt


def draw(r: Random) -> Givens:
    width = float(r.story.x_range[1] - r.story.x_range[0])
    sd_x = printed(width * r.uniform(0.2, 0.35), 0 if width > 50 else 1)
    slope, size = r.decimal(*r.story.slopes), r.decimal(0.35, 0.85)
    sd_y = (abs(slope) * sd_x / size).round(0 if abs(slope) * sd_x > 12 else 1)
    values = {
        "correlation": size if slope > 0 else -size,
        "covariance": (slope * sd_x**2).round(1),
        "slope": slope,
    }
    known, spread = r.choice(list(values)), r.choice(["sd", "variance"])
    power = 2 if spread == "variance" else 1
    return {
        "known": known,
        "value": values[known],
        "spread": spread,
        "spread_x": sd_x**power,
        "spread_y": sd_y**power,
    }


def solve(q: Draft, known: str, value: Number, spread: str, spread_x: Positive, spread_y: Positive) -> None:
    if spread == "variance":
        sd_x, sd_y = q.step("sd_x", sqrt(spread_x)), q.step("sd_y", sqrt(spread_y))
        var_x, var_y = spread_x, spread_y
    else:
        sd_x, sd_y = spread_x, spread_y
        var_x, var_y = q.step("var_x", sd_x**2), sd_y**2
    r = {"correlation": value, "covariance": value / (sd_x * sd_y), "slope": value * sd_x / sd_y}[known]
    q.require(abs(r) <= 1, "these values imply a correlation outside the range from -1 to 1")
    slope, covariance = r * sd_y / sd_x, r * sd_x * sd_y
    q.prefer_within("slope", slope, q.story.slopes)
    q.skip("slope" if known == "slope" else "correlation")
    q.show(sd_x=sd_x, sd_y=sd_y, r=r, line_slope=slope)
    if known == "covariance":
        q.ask(
            "slope",
            value / var_x,
            unit=q.story.y_unit,
            also=[r * sd_y / sd_x],
            correlation_reported=r,
            covariance_reported=value,
            deviation_for_variance=value / sd_x,
            variance_squared=value / var_x**2 if spread == "variance" else None,
            variance_of_y=value / var_y,
            inverted=var_x / value,
            sign_dropped=-slope if slope < 0 else None,
        )
    elif known == "correlation":
        q.ask(
            "slope",
            r * q.step("ratio", sd_y / sd_x),
            unit=q.story.y_unit,
            ratio_inverted=r * sd_x / sd_y,
            correlation_reported=r,
            variances_used=r * var_y / var_x,
            correlation_left_out=sd_y / sd_x,
            correlation_squared=r * slope,
            divided_by_correlation=sd_y / sd_x / r,
            covariance_reported=covariance,
        )
    else:
        q.ask(
            "correlation",
            value * q.step("ratio", sd_x / sd_y),
            bounds=(-1, 1),
            ratio_inverted=value * sd_y / sd_x,
            slope_reported=value,
            variances_used=value * var_x / var_y,
            squared=r**2,
            covariance_reported=covariance,
            inverted=1 / r,
            rooted=sqrt(r) if r > 0 else -sqrt(-r),
            sign_dropped=-r if r < 0 else None,
        )
