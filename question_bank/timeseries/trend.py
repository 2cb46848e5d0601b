from quizgen.engine import Count, Draft, Givens, Number, Positive, Random, percent_change, printed

LOGS, LEVELS = "log(y) = b0 + b1*log(x) + b2*t", "y = b0 + b1*x + b2*t"


def draw(r: Random) -> Givens:
    n, growth, noise = r.integer(30, 45), r.decimal(0.025, 0.048, places=3), r.uniform(0.06, 0.10)
    ssr_trend = float(n) * noise**2
    return {
        "n": n,
        "growth_rate": growth,
        "rest": printed(float(growth) * r.uniform(0.3, 0.6), 3),
        "slope": r.decimal(0.55, 0.95),
        "tss": printed(float(growth**2 * n * (n**2 - 1) / 12) + ssr_trend, 3),
        "ssr_trend": printed(ssr_trend, 3),
        "ssr_full": printed(ssr_trend * r.uniform(0.25, 0.7), 3),
        "years": r.integer(8, 15),
        "shape": r.choice(["quadratic", "broken"]),
    }


def solve(
    q: Draft,
    growth_rate: Positive,
    rest: Number,
    tss: Positive,
    ssr_trend: Positive,
    ssr_full: Positive,
    years: Count,
    shape: str,
) -> None:
    q.require(ssr_full < ssr_trend < tss, "each added regressor must lower the sum of squared residuals")
    q.ask(
        "growth",
        percent_change(years * growth_rate),
        places=1,
        unit="%",
        approximation=100 * years * growth_rate,
        one_year=percent_change(growth_rate),
        x_held_fixed=percent_change(years * rest),
        level=100 + percent_change(years * growth_rate),
        trends_added=percent_change(years * (growth_rate + rest)),
    )
    q.ask(
        "detrended",
        1 - ssr_full / ssr_trend,
        places=3,
        bounds=(0, 1),
        usual_r2=1 - ssr_full / tss,
        trend_r2=1 - ssr_trend / tss,
        unexplained=ssr_full / ssr_trend,
        gain_in_r2=(ssr_trend - ssr_full) / tss,
        over_full=(ssr_trend - ssr_full) / ssr_full,
    )
    quadratic = shape == "quadratic"
    terms = "b3*t^2" if quadratic else "b3*after*t + b4*after"
    log_time = "b2*log(t) + " + ("b3*t^2" if quadratic else "b3*after*log(t) + b4*after")
    q.model(
        "specification",
        f"{LOGS} + {terms} + u",
        variables=["y", "x", "t"],
        dummies=[] if quadratic else ["after"],
        constant_growth=f"{LOGS} + u" if quadratic else f"{LOGS} + b3*after + u",
        levels=f"{LEVELS} + {terms} + u",
        levels_constant=f"{LEVELS} + u" if quadratic else f"{LEVELS} + b3*after + u",
        log_time=f"log(y) = b0 + b1*log(x) + {log_time} + u",
        log_time_levels=f"y = b0 + b1*log(x) + {log_time} + u",
        term_missing=f"{LOGS}^2 + u" if quadratic else f"{LOGS} + b3*after*t + u",
    )
