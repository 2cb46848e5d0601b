from quizgen.engine import (
    LEVELS,
    Draft,
    Givens,
    Number,
    Random,
    Whole,
    decide_f,
    f_mistakes,
    f_window,
    printed,
    residual_df,
)


def draw(r: Random) -> Givens:
    count, df, level = r.integer(2, 4), r.choice([24, 25, 28, 30, 40, 50, 60]), r.choice([*LEVELS, 0.05])
    k, f = count + r.integer(2, 4), r.uniform(*f_window(count, df, level, r.chance()))
    ssr = float(r.story.variance) * df * r.uniform(0.7, 1.4)
    return {
        "n": df + k + 1,
        "k": k,
        "restrictions": count,
        "ssr_r": printed(ssr * (1 + int(count) * f / df), 1),
        "ssr_u": printed(ssr, 1),
        "level": level,
        "told": r.choice(["adding", "dropping"]),
    }


def solve(
    q: Draft, n: Whole, k: Whole, restrictions: Whole, ssr_r: Number, ssr_u: Number, level: Number
) -> None:
    df, gain = residual_df(n, k), ssr_r - ssr_u
    q.require(1 <= restrictions < k, "restrictions must be at least 1, and fewer than the k slopes")
    q.require(df > 0, "n must exceed k + 1, or no degrees of freedom are left")
    q.require(0 < ssr_u <= ssr_r, "ssr_u must be positive, and cannot exceed ssr_r")
    q.require(level in LEVELS, "level is 0.10, 0.05 or 0.01")
    exact = gain / restrictions / (ssr_u / df)
    f = q.ask(
        "f",
        q.step("top", gain / restrictions) / q.step("bottom", ssr_u / df),
        f_mistakes(gain, ssr_u, restrictions, df),
        bounds=(0, None),
        f_all_slopes=exact * restrictions / k,
        restricted_df=exact * (df + restrictions) / df,
        n_for_df=exact * n / df,
        models_swapped=-exact,
    )
    q.show(df=df, reject=decide_f(q, "decision", f, restrictions, df, level))
