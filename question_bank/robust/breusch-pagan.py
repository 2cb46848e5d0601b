from quizgen.engine import (
    LEVELS,
    Draft,
    Givens,
    Number,
    Random,
    Whole,
    lm_mistakes,
    lm_window,
    negated,
    printed,
    residual_df,
)


def draw(r: Random) -> Givens:
    n, k, level = r.integer(80, 260, step=5), r.integer(2, 4), r.choice([*LEVELS, 0.05])
    lm = r.uniform(*lm_window(k, level, r.chance()))
    return {
        "n": n,
        "k": k,
        "main_r2": r.decimal(*r.story.r2, places=3),
        "r2": printed(lm / float(n), 3),
        "level": level,
    }


def solve(q: Draft, n: Whole, k: Whole, main_r2: Number, r2: Number, level: Number) -> None:
    q.require(2 <= k <= 4, "k counts the slopes, and the stories have from 2 to 4")
    q.require(residual_df(n, k) > 0, "n must exceed k + 1, or no degrees of freedom are left")
    q.require(0 <= r2 <= 1 and 0 <= main_r2 < 1, "r2 and main_r2 must lie between 0 and 1")
    q.require(level in LEVELS, "level is 0.10, 0.05 or 0.01")
    lm = q.ask("lm", n * r2, lm_mistakes(n, r2, main_r2, k), bounds=(0, None), unsquared=0)
    reject = q.exceeds(lm, q.critical_chi2(k, level))
    q.choose("verdict", reject=reject, fail_to_reject=negated(reject))
    q.show(names=q.story.regressors[: int(k)], reject=reject)
