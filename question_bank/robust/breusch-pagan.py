from quizgen.engine import Draft, Givens, Level, Number, Random, Whole, ask_lm, draw_lm_r2, require_df


def draw(r: Random) -> Givens:
    n, k, level = r.integer(80, 260, step=5), r.integer(2, 4), r.choice([0.10, 0.05, 0.01, 0.05])
    r2 = draw_lm_r2(r, n, k, level)
    return {"n": n, "k": k, "main_r2": r.decimal(*r.story.r2, places=3), "r2": r2, "level": level}


def solve(q: Draft, n: Whole, k: Whole, main_r2: Number, r2: Number, level: Level) -> None:
    q.require(2 <= k <= 4, "k counts the slopes, and the stories have from 2 to 4")
    require_df(q, n, k)
    lm = ask_lm(q, "lm", n, r2, main_r2, k, unsquared=0)
    q.decide("verdict", lm, q.critical_chi2(k, level))
    q.show(names=q.story.regressors[: int(k)])
