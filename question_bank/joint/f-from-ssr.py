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
)


def draw(r: Random) -> Givens:
    n, k, restrictions, df, level, ssr_ratio = draw_nested_models(r)
    ssr = float(r.story.variance) * df * r.uniform(0.7, 1.4)
    return {
        "n": n,
        "k": k,
        "restrictions": restrictions,
        "ssr_r": printed(ssr * ssr_ratio, 1),
        "ssr_u": printed(ssr, 1),
        "level": level,
        "told": r.choice(["adding", "dropping"]),
    }


def solve(
    q: Draft, n: Whole, k: Whole, restrictions: Whole, ssr_r: Number, ssr_u: Number, level: Level
) -> None:
    df, gain = require_df(q, n, k), ssr_r - ssr_u
    q.require(1 <= restrictions < k, "restrictions must be at least 1, and fewer than the k slopes")
    q.require(0 < ssr_u <= ssr_r, "ssr_u must be positive, and cannot exceed ssr_r")
    exact = gain / restrictions / (ssr_u / df)
    mistakes = {
        "f_all_slopes": exact * restrictions / k,
        "restricted_df": exact * (df + restrictions) / df,
        "n_for_df": exact * n / df,
        "models_swapped": -exact,
    }
    ask_last_slopes(q, k, restrictions)
    ask_restricted_model(q, "restricted", k, restrictions)
    ask_critical_f(q, "critical", restrictions, df, level)
    f = ask_f(q, "f", gain, ssr_u, restrictions, df, mistakes)
    q.show(reject=decide_f(q, "decision", f, restrictions, df, level))
