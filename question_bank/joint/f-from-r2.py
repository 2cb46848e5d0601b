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
    table,
)


def draw(r: Random) -> Givens:
    count, df, level = r.integer(2, 4), r.choice([24, 25, 28, 30, 40, 50, 60]), r.choice([*LEVELS, 0.05])
    k, f = count + r.integer(2, 4), r.uniform(*f_window(count, df, level, r.chance()))
    r2 = r.decimal(*r.story.r2, places=3)
    return {
        "n": df + k + 1,
        "k": k,
        "restrictions": count,
        "r2_r": r2,
        "r2_u": printed(1 - float(1 - r2) / (1 + int(count) * f / df), 3),
        "level": level,
    }


def solve(
    q: Draft, n: Whole, k: Whole, restrictions: Whole, r2_r: Number, r2_u: Number, level: Number
) -> None:
    df, gain, rest = residual_df(n, k), r2_u - r2_r, 1 - r2_u
    q.require(1 <= restrictions < k, "restrictions must be at least 1, and fewer than the k slopes")
    q.require(df > 0, "n must exceed k + 1, or no degrees of freedom are left")
    q.require(0 <= r2_r <= r2_u < 1, "r2_r must lie between 0 and r2_u, and r2_u below 1")
    q.require(level in LEVELS, "level is 0.10, 0.05 or 0.01")
    # The adjusted values come from the printed ones, so that the table agrees with itself.
    small = (1 - (1 - r2_r) * (n - 1) / (df + restrictions)).round(3)
    large = (1 - rest * (n - 1) / df).round(3)
    exact = gain / restrictions / (rest / df)
    top = q.step("top", gain / restrictions, places=4)
    bottom = q.step("bottom", rest / df, places=4 if rest / df > 0.002 else None)
    f = q.ask(
        "f",
        top / bottom,
        f_mistakes(gain, rest, restrictions, df),
        bounds=(0, None),
        adjusted_used=(large - small) / restrictions / ((1 - large) / df),
        r2_below=exact * rest / r2_u if abs(r2_u - 0.5) > 0.02 else None,
        f_all_slopes=exact * restrictions / k,
        f_overall=r2_u / k / (rest / df),
        restricted_df=exact * (df + restrictions) / df,
        n_for_df=exact * n / df,
    )
    fits: dict[str, list[object]] = {
        "Model": ["(1)", "(2)"],
        f"{q.story.group.capitalize()} variables": [0, restrictions],
        "Other regressors": [k - restrictions] * 2,
        "$R^2$": [r2_r, r2_u],
        "Adjusted $R^2$": [small, large],
    }
    q.show(df=df, fits=table(fits, across=True), reject=decide_f(q, "decision", f, restrictions, df, level))
