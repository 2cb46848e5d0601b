from quizgen.engine import (
    TABLE_DF,
    Count,
    Draft,
    Givens,
    Level,
    Positive,
    Random,
    ask_critical_f,
    ask_f,
    ask_last_slopes,
    decide_f,
    draw_f,
    printed,
)

# Units, years and slopes whose degrees of freedom are a row of the printed table.
DESIGNS = [
    (units, years, k)
    for units in range(4, 7)
    for years in range(5, 22)
    for k in (1, 2)
    if units * (years - 1) - k in TABLE_DF
]


def draw(r: Random) -> Givens:
    (units, years, k), level = r.choice(DESIGNS), r.choice([0.05, 0.05, 0.01])
    df = units * (years - 1) - k
    ssr = df * r.uniform(8, 30)
    ssr_r = ssr * (1 + draw_f(r, units - 1, df, level) * (units - 1) / df)
    sums = {"ssr_r": printed(ssr_r, 1), "ssr_u": printed(ssr, 1)}
    return {"units": units, "years": years, "k": k, "level": level, **sums}


def solve(
    q: Draft, units: Count, years: Count, k: Count, ssr_r: Positive, ssr_u: Positive, level: Level
) -> None:
    n, dummies = units * years, units - 1
    q.require(k <= 2 and 3 <= units <= 8, "k is 1 or 2, and there are 3 to 8 units")
    q.require(n > units + k, "there must be more observations than coefficients")
    q.require(ssr_u <= ssr_r, "ssr_u cannot exceed ssr_r")
    exact_df = n - units - k
    df = q.ask(
        "df",
        exact_df,
        places=0,
        may_coincide=True,
        dummies_ignored=n - k - 1,
        dummy_for_all=exact_df - 1,
        intercept_forgotten=exact_df + 1,
        years_for_units=n - years - k,
        slopes_for_each=n - units * (k + 1),
        observations=n,
    )
    ask_last_slopes(q, k + dummies, dummies)
    pooled_df = (ssr_r - ssr_u) / dummies / (ssr_u / (n - k - 1))
    f = ask_f(q, "f", ssr_r - ssr_u, ssr_u, dummies, df, {"pooled_df": pooled_df})
    ask_critical_f(q, "critical", dummies, exact_df, level)
    q.show(reject=decide_f(q, "decision", f, dummies, exact_df, level))
