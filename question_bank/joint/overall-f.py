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
    k, df, level = r.integer(3, 6), r.choice([20, 22, 24, 25, 28, 30, 40, 50, 60]), r.choice([*LEVELS, 0.05])
    odds = int(k) * r.uniform(*f_window(k, df, level, r.chance())) / df
    return {
        "asked": r.choice(["f", "f", "r2"]),
        "n": df + k + 1,
        "k": k,
        "r2": printed(odds / (1 + odds), 3),
        "level": level,
    }


def solve(q: Draft, asked: str, n: Whole, k: Whole, r2: Number, level: Number) -> None:
    df = residual_df(n, k)
    q.require(asked in ("f", "r2"), "asked is f or r2")
    q.require(k >= 2, "k counts the slopes, and a joint test needs at least 2")
    q.require(df > 0, "n must exceed k + 1, or no degrees of freedom are left")
    q.require(0 < r2 < 1, "r2 must lie strictly between 0 and 1")
    q.require(level in LEVELS, "level is 0.10, 0.05 or 0.01")
    exact = r2 / k / ((1 - r2) / df)
    q.skip("share" if asked == "f" else "f")
    if asked == "f":
        top = q.step("top", r2 / k, places=4)
        bottom = q.step("bottom", (1 - r2) / df, places=4 if (1 - r2) / df > 0.002 else None)
        f = q.ask(
            "f",
            top / bottom,
            f_mistakes(r2, 1 - r2, k, df),
            bounds=(0, None),
            intercept_tested=exact * k / (k + 1),
            one_too_few=exact * k / (k - 1) if k > 2 else None,
            n_for_df=exact * n / df,
        )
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
    slopes = [rf"\beta_{{{j}}}" for j in range(1, min(int(k), 3) + 1)]
    slopes = slopes if k <= 3 else [slopes[0], r"\dots", rf"\beta_{{{k}}}"]
    q.show(df=df, reported=f, equal=" = ".join(slopes), summed=" + ".join(slopes))
    q.show(hats=" = ".join(slopes).replace(r"\beta", r"\hat\beta"))
    q.show(reject=decide_f(q, "decision", f, k, df, level))
