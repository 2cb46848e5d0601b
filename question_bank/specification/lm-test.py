from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Random,
    Share,
    Whole,
    ask_lm,
    ask_zero_slopes,
    chi2_critical,
    draw_lm_r2,
    model_text,
    require_df,
)


def draw(r: Random) -> Givens:
    n, count = r.integer(80, 260), r.choice([2, 3])
    return {
        "n": n,
        "k": r.choice([4, 5]),
        "count": count,
        "r2": draw_lm_r2(r, n, count, 0.05),
        "main_r2": r.decimal(0.25, 0.55, places=3),
    }


def solve(q: Draft, n: Whole, k: Count, count: Count, r2: Share, main_r2: Share) -> None:
    q.require(2 <= count < k <= 5, "count is at least 2 and below k, which is at most 5")
    require_df(q, n, k)
    y, xs = q.story.y, list(q.story.xs[: int(k)])
    kept, tested = xs[: -int(count)], xs[-int(count) :]
    ask_zero_slopes(q, "null", xs, tested)
    q.model(
        "auxiliary",
        model_text("resid", *xs),
        variables=[y, *xs, "resid"],
        tested_only=model_text("resid", *tested),
        kept_only=model_text("resid", *kept),
        squared_residuals=model_text("resid^2", *xs),
        squared_and_tested_only=model_text("resid^2", *tested),
        residual_as_regressor=model_text(y, *xs, "resid"),
        outcome_as_regressor=model_text("resid", *xs, y),
        outcome_kept=model_text(y, *xs),
    )
    lm = ask_lm(q, "lm", n, r2, main_r2, count, r2_difference=n * (main_r2 - r2))
    c = q.critical_chi2(count, 0.05)
    q.ask("critical", c, all_regressors=chi2_critical(int(k), 0.05).round(2))
    q.decide("decision", lm, c)
    q.show(xs=xs)
