from quizgen.engine import (
    Draft,
    End,
    Givens,
    Positive,
    Random,
    ask_interval,
    ask_joint_f,
    ask_zero_slopes,
    decide_f,
    sqrt,
)
from quizgen.engine.study import Model, Regression, fit, output, real_data, regression, subsample

CONTROLS = ("educ", "age", "male")


def draw(r: Random) -> Givens:
    data = subsample(real_data("sleep75", "sleep", "totwrk", *CONTROLS), r.integer(400, 550, step=50), r)
    m = fit(data, "sleep", "totwrk", *CONTROLS)
    # Keep one control for each number of stars, and favour the most significant. A control picked at random
    # would usually be significant at no level.
    by_stars = {m.stars(name): name for name in r.shuffled(CONTROLS)}
    return {
        "short": fit(data, "sleep", "totwrk", "male"),
        "full": regression(data, "sleep", "totwrk", *CONTROLS),
        "hours": r.choice([4, 5, 6, 8, 10]),
        "end": r.choice(["lower", "upper"]),
        "tested": by_stars[max(by_stars) if r.chance(0.45) else r.choice(list(by_stars))],
    }


def solve(q: Draft, short: Model, full: Regression, hours: Positive, end: End, tested: str) -> None:
    out = output(q, full, blank=["se:totwrk", "lower:totwrk", "upper:totwrk"])
    m = out.model
    b, minutes = m.b["totwrk"], 60 * hours
    t = out["t:totwrk"]
    q.require(t < -3, "work must clearly go with less sleep")
    change = q.ask(
        "change",
        b * minutes,
        places=1,
        unit="minutes a week",
        hours_not_converted=b * hours,
        sign_dropped=-b * minutes,
        per_night=b * minutes / 7,
        hours_every_day=b * minutes * 7,
        one_hour=b * 60,
        intercept_added=m.b["const"] + b * minutes,
    )
    error = q.ask(
        "error",
        b / t,
        places=3,
        bounds=(0, None),
        times_t=b * t,
        ratio_inverted=t / b,
        over_t_squared=-b / t**2,
        over_critical_value=-b / 1.96,
        over_f=-b / m.f,
        rooted=sqrt(b / t),
    )
    spread = q.step("spread", minutes * error, 1)
    ask_interval(q, "limit", change, spread, m.df, end, places=1, unit="minutes a week")

    p = out[f"p:{tested}"]
    q.require(p not in (0.01, 0.05, 0.1), "the printed p-value equals a level")
    q.choose("level", one=p < 0.01, five=0.01 < p < 0.05, ten=0.05 < p < 0.1, none=p > 0.1)

    ask_zero_slopes(q, "null", ["totwrk", *CONTROLS], ["educ", "age"])
    decide_f(q, "joint", ask_joint_f(q, "f", short, m, shown=["r2"]), 2, m.df)
    q.show(output=out.text, m=m, minutes=minutes, t=t, p=p)
