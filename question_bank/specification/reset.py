from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Random,
    Share,
    Whole,
    ask_f,
    ask_zero_slopes,
    draw_f,
    f_critical,
    model_text,
    printed,
    require_df,
)


def draw(r: Random) -> Givens:
    k, top_power, df = r.choice([2, 3]), r.choice([3, 3, 4]), r.choice([24, 28, 30, 40, 50])
    count, expanded = top_power - 1, r.decimal(0.52, 0.72, places=3)
    gain = draw_f(r, count, df, 0.05) * count * float(1 - expanded) / df
    return {
        "n": df + k + count + 1,
        "k": k,
        "top_power": top_power,
        "r2": printed(float(expanded) - gain, 3),
        "expanded_r2": expanded,
    }


def solve(q: Draft, n: Whole, k: Count, top_power: Count, r2: Share, expanded_r2: Share) -> None:
    q.require(2 <= k <= 3 and 3 <= top_power <= 4, "k is 2 or 3, and top_power is 3 or 4")
    q.require(r2 <= expanded_r2, "expanded_r2 cannot be below r2")
    y, xs, count = q.story.y, list(q.story.xs[: int(k)]), top_power - 1
    df = require_df(q, n, k + count)
    fits, residuals = ([f"{name}^{p}" for p in range(2, int(top_power) + 1)] for name in ("fit", "resid"))
    q.model(
        "expanded",
        model_text(y, *xs, *fits),
        variables=[y, *xs, "fit", "resid"],
        fit_included=model_text(y, *xs, "fit", *fits),
        residual_powers=model_text(y, *xs, *residuals),
        all_residual_powers=model_text(y, *xs, "resid", *residuals),
        regressors_dropped=model_text(y, *fits),
        residuals_alone=model_text(y, *residuals),
        residual_square=model_text(y, *xs, residuals[0]),
        fits_alone=model_text(y, "fit", *fits[:1]),
        square_only=model_text(y, *xs, fits[0]),
    )
    ask_zero_slopes(q, "null", [*xs, *fits], fits)
    gain, rest = expanded_r2 - r2, 1 - expanded_r2
    exact = gain / count / (rest / df)
    mistakes = {
        "f_intercept_restricted": None,
        "highest_power": exact * count / top_power,
        "original_df": exact * (df + count) / df,
        "explained_below": exact * rest / expanded_r2,
        "overall": expanded_r2 / (k + count) / (rest / df),
    }
    f = ask_f(q, "f", gain, rest, count, df, mistakes, from_r2=True)
    c = q.critical_f(count, df, 0.05)
    q.ask("critical", c, power_as_df=f_critical(int(top_power), int(df), 0.05).round(2))
    q.decide("decision", f, c)
    q.show(xs=xs, count=count)
