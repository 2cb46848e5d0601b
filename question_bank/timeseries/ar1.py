from quizgen.engine import Draft, Givens, Number, Random, Whole, printed


def draw(r: Random) -> Givens:
    phi, mean = r.decimal(*r.story.phi), r.uniform(*r.story.mean)
    return {
        "a": printed(mean * float(1 - phi), 1),
        "phi": phi,
        "latest": printed(mean * (1 + r.sign() * r.uniform(0.25, 0.5)), 1),
        "horizon": r.choice([2, 2, 3]),
        "lag": r.integer(2, 4),
    }


def solve(q: Draft, a: Number, phi: Number, latest: Number, horizon: Whole, lag: Whole) -> None:
    q.require(abs(phi) < 1, "phi must lie strictly between -1 and 1, or the series is not stationary")
    q.require(2 <= horizon <= 6, "horizon must be from 2 to 6")
    q.require(1 <= lag <= 12, "lag must be from 1 to 12")
    mean = q.ask(
        "mean",
        a / (1 - phi),
        unit=q.story.unit,
        intercept=a,
        one_plus_phi=a / (1 + phi),
        multiplied=a * (1 - phi),
        over_phi=a / phi,
        phi_squared=a / (1 - phi**2),
        sum_on_top=(a + phi) / (1 - phi),
    )
    path = [latest]
    for ahead in range(1, int(horizon)):
        path.append(q.step(f"ahead-{ahead}", a + phi * path[-1]))
    forecast, decay = a + phi * path[-1], phi**horizon
    q.ask(
        "forecast",
        forecast,
        unit=q.story.unit,
        also=[mean + decay * (latest - mean)],
        not_iterated=path[1],
        one_step_too_far=a + phi * forecast,
        no_intercept=decay * latest,
        intercept_once=a + decay * latest,
        intercepts_added=horizon * a + decay * latest,
        gap_times_horizon=mean + horizon * phi * (latest - mean),
        level_for_gap=mean + decay * latest,
        gap_reversed=mean - decay * (latest - mean),
        no_change=latest,
    )
    q.ask(
        "autocorrelation",
        phi**lag,
        places=3,
        bounds=(-1, 1),
        times_lag=lag * phi,
        over_lag=phi / lag,
        first_lag=phi,
        power_too_low=phi ** (lag - 1) if lag > 2 else None,
        power_too_high=phi ** (lag + 1),
        squared=phi ** (2 * lag),
        one_minus_phi=(1 - phi) ** lag if phi > 0 else None,
        complement=1 - phi**lag,
        sign_dropped=abs(phi**lag) if phi**lag < 0 else None,
    )
    q.show(path=[value.round(3) for value in (*path[1:], forecast)])
