from quizgen.engine import (
    Draft,
    Givens,
    NonZero,
    Number,
    Positive,
    Random,
    Whole,
    coefficients,
    printed,
    require_df,
    sqrt,
    t_mistakes,
)


def draw(r: Random) -> Givens:
    n, variance = r.integer(18, 33), r.uniform(3, 14)
    c11, c22 = r.decimal(0.012, 0.06, places=3), r.decimal(0.008, 0.05, places=3)
    c12 = printed(r.sign() * r.uniform(0.15, 0.4) * float(c11 * c22) ** 0.5, 3)
    # The first row follows from the regressors' means, so that some data really give this matrix.
    m1, m2 = r.integer(3, 5), r.integer(3, 5)
    c01, c02 = -(c11 * m1 + c12 * m2), -(c12 * m1 + c22 * m2)
    c00 = (1 / n - c01 * m1 - c02 * m2).round(3)
    claim = r.choice([1, 1.5, 2, 2.5])
    t = r.choice([r.uniform(1.2, 1.85), r.uniform(2.25, 3)]) * r.choice([1, 1, -1])
    b1 = printed(claim + t * (variance * float(c11)) ** 0.5, 2)
    fit = {
        "b0": r.decimal(3, 9),
        "b1": b1,
        "b2": r.decimal(0.4, 1.6),
        "ssr": printed(variance * int(n - 3), 0),
    }
    inverse = {"c00": c00, "c01": c01, "c02": c02, "c11": c11, "c12": c12, "c22": c22}
    return {"n": n, "claim": claim, **fit, **inverse}


def solve(
    q: Draft, n: Whole, claim: NonZero, b1: Number, ssr: Positive, c00: Positive, c11: Positive, c22: Positive
) -> None:
    df = require_df(q, n, 2)
    q.prefer(b1 > 0.2, "the slope should suit the story")
    variance = q.ask(
        "variance",
        ssr / df,
        divided_by_n=ssr / n,
        intercept_not_counted=ssr / (n - 2),
        root_taken=sqrt(ssr / df),
        intercept_counted_twice=ssr / (n - 4),
        divided_by_coefficients=ssr / 3,
    )
    se = q.ask(
        "se",
        sqrt(variance * c11),
        places=3,
        first_diagonal=sqrt(variance * c00),
        last_diagonal=sqrt(variance * c22),
        variance_reported=variance * c11,
        scale_omitted=sqrt(c11),
        scale_outside_root=variance * sqrt(c11),
        ssr_as_scale=sqrt(ssr * c11),
    )
    null = q.hypothesis(
        "null",
        f"b1 = {claim}",
        symbols=coefficients(2),
        against=f"b1 != {claim}",
        zero_tested="b1 = 0",
        estimate_as_value=f"b1 = {b1}",
        about_estimate=f"b1hat = {claim}",
        zero_estimate="b1hat = 0",
        estimate_restated=f"b1hat = {b1}",
        denial_as_null=f"b1 != {claim}",
    )
    gap = b1 - null.value
    t = q.ask("t", gap / se, t_mistakes(gap, se), zero_tested=b1 / se, gap_reversed=-gap / se)
    q.decide("decision", abs(t), q.critical_t(df, 0.05))
