from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Random,
    Whole,
    ask_critical_f,
    ask_f,
    ask_last_slopes,
    ask_restricted_model,
    decide_f,
    draw_nested_models,
    printed,
    require_df,
    table,
)


def draw(r: Random) -> Givens:
    n, k, restrictions, _, level, ssr_ratio = draw_nested_models(r)
    r2_r = r.decimal(*r.story.r2, places=3)
    r2_u = printed(1 - float(1 - r2_r) / ssr_ratio, 3)
    return {"n": n, "k": k, "restrictions": restrictions, "r2_r": r2_r, "r2_u": r2_u, "level": level}


def solve(
    q: Draft, n: Whole, k: Whole, restrictions: Whole, r2_r: Number, r2_u: Number, level: Level
) -> None:
    df, gain, rest = require_df(q, n, k), r2_u - r2_r, 1 - r2_u
    q.require(1 <= restrictions < k, "restrictions must be at least 1, and fewer than the k slopes")
    q.require(0 <= r2_r <= r2_u < 1, "r2_r must lie between 0 and r2_u, and r2_u below 1")
    # The adjusted values come from the printed ones, so that the table agrees with itself.
    small = (1 - (1 - r2_r) * (n - 1) / (df + restrictions)).round(3)
    large = (1 - rest * (n - 1) / df).round(3)
    exact = gain / restrictions / (rest / df)
    mistakes = {
        "adjusted_used": (large - small) / restrictions / ((1 - large) / df),
        "r2_below": exact * rest / r2_u if abs(r2_u - 0.5) > 0.02 else None,
        "f_all_slopes": exact * restrictions / k,
        "f_overall": r2_u / k / (rest / df),
        "restricted_df": exact * (df + restrictions) / df,
        "n_for_df": exact * n / df,
    }
    ask_last_slopes(q, k, restrictions)
    ask_restricted_model(q, "restricted", k, restrictions)
    ask_critical_f(q, "critical", restrictions, df, level)
    f = ask_f(q, "f", gain, rest, restrictions, df, mistakes, from_r2=True)
    fits: dict[str, list[object]] = {
        "Model": ["(1)", "(2)"],
        f"{q.story.group.capitalize()} variables": [0, restrictions],
        "Other regressors": [k - restrictions] * 2,
        "$R^2$": [r2_r, r2_u],
        "Adjusted $R^2$": [small, large],
    }
    q.show(fits=table(fits, across=True), reject=decide_f(q, "decision", f, restrictions, df, level))
