from quizgen.engine import (
    Draft,
    End,
    Givens,
    Number,
    Positive,
    Random,
    Whole,
    limit_mistakes,
    number,
    printed,
    require_df,
    sqrt,
)


def draw(r: Random) -> Givens:
    ser = r.decimal(*r.story.sigma)
    return {
        "n": r.integer(15, 30) + 3,
        "fitted": r.decimal(*r.story.typical),
        "ser": ser,
        "se": printed(float(ser) * r.uniform(0.35, 0.6), 2),
        "route": r.choice(["fitted", "centred"]),
        "end": r.choice(["lower", "upper"]),
    }


def solve(q: Draft, n: Whole, fitted: Number, ser: Positive, se: Positive, end: End) -> None:
    df, side = require_df(q, n, number(2)), 1 if end == "upper" else -1
    variance = se**2 + ser**2
    error = q.ask(
        "error",
        sqrt(variance),
        mean_only=se,
        noise_only=ser,
        errors_added=se + ser,
        variances_subtracted=sqrt(ser**2 - se**2),
        variance_reported=variance,
        not_squared=sqrt(se + ser),
    )
    c = q.critical_t(df, 0.05)
    common = limit_mistakes(fitted, error, int(df), number(0.05), side)
    q.ask(
        "limit",
        fitted + side * q.step("margin", c * error),
        {
            name: common[name]
            for name in ("other_end", "critical_value_omitted", "one_sided_value", "centred_on_zero")
        },
        unit=q.story.unit,
        interval_for_mean=fitted + side * c * se,
        errors_added=fitted + side * c * (se + ser),
        variance_used=fitted + side * c * variance,
    )
