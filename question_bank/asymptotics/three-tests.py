from quizgen.engine import Count, Draft, Givens, Positive, Random, ask_zero_slopes, chi2_critical, ln, printed


def draw(r: Random) -> Givens:
    n, count, ssr_u = r.integer(40, 90), r.integer(2, 3), r.integer(200, 900)
    lm = float(chi2_critical(int(count), 0.05)) + r.choice([r.uniform(-3, -1.3), r.uniform(0.4, 3)])
    return {"n": n, "count": count, "ssr_u": ssr_u, "ssr_r": printed(float(ssr_u) / (1 - lm / float(n)), 0)}


def solve(q: Draft, n: Count, count: Count, ssr_u: Positive, ssr_r: Positive) -> None:
    q.require(ssr_r > ssr_u, "the restricted model must have the larger sum of squares")
    q.require(count in (2, 3), "count is 2 or 3")
    ask_zero_slopes(q, "null", ["x1", "x2", "x3", "x4"], ["x2", "x3", "x4"][-int(count) :])
    gain, log_ratio = ssr_r - ssr_u, q.step("log_ratio", ln(ssr_r / ssr_u), places=3)
    lr = q.ask(
        "lr",
        n * log_ratio,
        not_doubled=n * log_ratio / 2,
        half_forgotten=2 * n * log_ratio,
        order_reversed=-n * log_ratio,
        base_ten=n * log_ratio / ln(10),
        log_omitted=n * ssr_r / ssr_u,
        log_of_difference=n * ln(gain),
    )
    q.ask(
        "lm",
        n * gain / ssr_r,
        wald_form=n * gain / ssr_u,
        r2_only=gain / ssr_r,
        unexplained_share=n * ssr_u / ssr_r,
        f_form=gain / count / (ssr_u / (n - 5)),
        residual_df_used=(n - 5) * gain / ssr_r,
    )
    q.decide("decision", lr, q.critical_chi2(count, 0.05))
