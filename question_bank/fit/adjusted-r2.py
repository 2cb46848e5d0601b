from quizgen.engine import Count, Draft, Givens, Number, Random, Whole, require_df


def draw(r: Random) -> Givens:
    return {"r2": r.decimal(*r.story.r2), "n": r.integer(18, 42), "k": r.integer(2, 6)}


def solve(q: Draft, r2: Number, n: Whole, k: Count) -> None:
    df = require_df(q, n, k)
    q.require(0 <= r2 <= 1, "r2 must lie between 0 and 1")
    factor = q.step("factor", (n - 1) / df, places=3)
    adjusted = 1 - q.step("unexplained", (1 - r2) * factor, places=3)
    q.ask(
        "adjusted",
        adjusted,
        places=3,
        bounds=(None, 1),
        factor_inverted=1 - (1 - r2) / factor,
        intercept_counted=1 - (1 - r2) * (n - 1) / (df - 1),
        intercept_forgotten=1 - (1 - r2) * (n - 1) / (df + 1),
        factor_on_r2=r2 * factor,
        r2_shrunk=r2 / factor,
        n_for_n_minus_1=1 - (1 - r2) * n / df,
        not_subtracted=1 - adjusted,
        set_to_zero=0 if adjusted < 0 else None,
    )
