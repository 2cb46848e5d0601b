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

DUMMIES = {"none": 0, "one": 1, "two": 2, "categories": 2}


def draw(r: Random) -> Givens:
    n, level = r.integer(120, 300, step=5), r.choice([*LEVELS, 0.05])
    lm = r.uniform(*lm_window(2, level, r.chance()))
    return {
        "n": n,
        "continuous": r.integer(2, 4),
        "dummies": r.choice([*DUMMIES, "one"]),
        "squared": r.chance(0.25),
        "main_r2": r.decimal(*r.story.r2, places=3),
        "r2": printed(lm / float(n), 3),
        "level": level,
    }


def solve(
    q: Draft,
    n: Whole,
    continuous: Whole,
    dummies: str,
    squared: bool,
    main_r2: Number,
    r2: Number,
    level: Number,
) -> None:
    q.require(2 <= continuous <= 4, "the stories have from 2 to 4 continuous regressors")
    q.require(0 <= r2 <= 1 and 0 <= main_r2 < 1, "r2 and main_r2 must lie between 0 and 1")
    q.require(level in LEVELS, "level is 0.10, 0.05 or 0.01")
    count = DUMMIES[dummies]
    k = continuous + count + int(squared)
    pairs, full = k * (k - 1) / 2, k * (k + 3) / 2
    squares, products = k - count - int(squared), pairs - int(dummies == "categories")
    df = k + squares + products
    q.require(residual_df(n, df) > 0, "n must exceed the number of terms in the full test")
    q.ask(
        "df",
        df,
        places=0,
        bounds=(1, None),
        may_coincide=True,
        redundant_kept=full,
        no_products=df - products,
        no_squares=df - squares,
        levels_only=k,
        no_levels=df - k,
        intercept_too=df + 1,
        pairs_twice=df + products,
        all_ordered=k + k**2,
        residual_df=residual_df(n, df),
    )
    lm = q.ask("lm", n * r2, lm_mistakes(n, r2, main_r2, 2), bounds=(0, None))
    reject = q.exceeds(lm, q.critical_chi2(2, level))
    q.choose("verdict", reject=reject, fail_to_reject=negated(reject))
    q.show(k=k, pairs=pairs, full=full, dummy_count=count, reject=reject)
    q.show(listed=int(continuous), separate=0 if dummies == "categories" else count)
