from quizgen.engine import Count, Draft, Givens, Positive, Random, printed, sqrt


def draw(r: Random) -> Givens:
    n, start = r.integer(30, 70), r.decimal(90, 130, places=1)
    return {
        "n": n,
        "start": start,
        "latest": printed(float(start) + float(n) * r.uniform(0.7, 2.2), 1),
        "sd": r.decimal(1.5, 3.8, places=1),
        "horizon": r.integer(3, 8),
    }


def solve(q: Draft, n: Count, start: Positive, latest: Positive, sd: Positive, horizon: Count) -> None:
    rise = latest - start
    drift = q.ask(
        "drift",
        rise / n,
        total_change=rise,
        latest_level=latest / n,
        reversed=-rise / n,
        proportion=rise / start,
        root_n=rise / sqrt(n),
    )
    forecast, spread = latest + horizon * drift, sd * sqrt(horizon)
    q.ask(
        "forecast",
        forecast,
        places=1,
        no_drift=latest,
        one_step=latest + drift,
        from_start=start + horizon * drift,
        errors_added=forecast + horizon * sd,
        margin_added=forecast + spread,
    )
    q.ask(
        "spread",
        spread,
        sds_added=sd * horizon,
        variance=sd**2 * horizon,
        one_step=sd,
        mean=sd / sqrt(horizon),
        from_start=sd * sqrt(n + horizon),
    )
