from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Random,
    Share,
    Whole,
    ask_critical_f,
    ask_f,
    coefficients,
    decide_f,
    draw_f,
    printed,
    require_df,
)


def draw(r: Random) -> Givens:
    k, df = r.integer(3, 6), r.choice([20, 22, 24, 25, 28, 30, 40, 50, 60])
    level = r.choice([0.10, 0.05, 0.01, 0.05])
    odds = int(k) * draw_f(r, k, df, level) / df
    r2 = printed(odds / (1 + odds), 3)
    return {"asked": r.choice(["f", "f", "r2"]), "n": df + k + 1, "k": k, "r2": r2, "level": level}


def ask_hypotheses(q: Draft, k: int) -> None:
    slopes = [f"b{j}" for j in range(1, k + 1)]
    equal, summed = " = ".join(slopes), " + ".join(slopes)
    estimates = " = ".join(f"{slope}hat" for slope in slopes)
    q.hypothesis(
        "null",
        f"{equal} = 0",
        symbols=coefficients(k),
        intercept_too=f"b0 = {equal} = 0",
        sum=f"{summed} = 0",
        equal=equal,
        estimates=f"{estimates} = 0",
        estimates_and_intercept=f"b0hat = {estimates} = 0",
        equal_with_intercept=f"b0 = {equal}",
        estimates_equal=estimates,
        sum_with_intercept=f"b0 + {summed} = 0",
    )
    q.hypothesis(
        "alternative",
        " or ".join(f"{slope} != 0" for slope in slopes),
        symbols=coefficients(k),
        every_slope_nonzero=", ".join(f"{slope} != 0" for slope in slopes),
        sum_nonzero=f"{summed} != 0",
        null_repeated=f"{equal} = 0",
    )


def solve(q: Draft, asked: str, n: Whole, k: Whole, r2: Share, level: Level) -> None:
    df = require_df(q, n, k)
    q.require(k >= 2, "k counts the slopes, and a joint test needs at least 2")
    exact = r2 / k / ((1 - r2) / df)
    q.skip("share" if asked == "f" else "f")
    if asked == "f":
        mistakes = {
            "intercept_tested": exact * k / (k + 1),
            "one_too_few": exact * k / (k - 1) if k > 2 else None,
            "n_for_df": exact * n / df,
        }
        f = ask_f(q, "f", r2, 1 - r2, k, df, mistakes, from_r2=True)
    else:
        f = exact.round(2)
        q.require(f > 0, "r2 is so small that F would be reported as 0.00")
        odds = q.step("odds", k * f / df, places=3)
        q.ask(
            "share",
            odds / (1 + odds),
            places=3,
            bounds=(0, 1),
            odds_reported=odds,
            unexplained=1 / (1 + odds),
            one_restriction=f / (f + df),
            intercept_tested=(k + 1) * f / ((k + 1) * f + df),
            n_for_df=k * f / (k * f + n),
            df_swapped=df * f / (df * f + k),
            one_too_few=(k - 1) * f / ((k - 1) * f + df) if k > 2 else None,
        )
    ask_hypotheses(q, int(k))
    ask_critical_f(q, "critical", k, df, level)
    q.show(reported=f, reject=decide_f(q, "decision", f, k, df, level))
