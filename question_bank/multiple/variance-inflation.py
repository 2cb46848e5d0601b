from quizgen.engine import Draft, Givens, Number, Positive, Random, Whole, printed, sqrt


def draw(r: Random) -> Givens:
    low, high = r.story.x1_values
    return {
        "rho": r.story.link * r.decimal(0.55, 0.92),
        "n": r.integer(100, 300, step=10),
        "sigma": printed(float(r.story.sigma) * r.uniform(0.8, 1.3), 1),
        "spread": printed(float(high - low) * r.uniform(0.18, 0.26), 1),
    }


def solve(q: Draft, rho: Number, n: Whole, sigma: Positive, spread: Positive) -> None:
    q.require(abs(rho) < 1, "rho must lie strictly between -1 and 1, or the regressors are collinear")
    q.require(n > 3, "n must exceed the three coefficients")
    own = 1 - q.step("shared", rho**2, places=3)
    factor = q.ask(
        "factor",
        1 / own,
        bounds=(0, None),
        rho_unsquared=1 / (1 - rho),
        rho_size_unsquared=1 / (1 - abs(rho)) if rho < 0 else None,
        multiplied=own,
        for_se=1 / sqrt(own),
        bracket_squared=1 / (1 - abs(rho)) ** 2,
        increase_only=1 / own - 1,
    )
    plain = q.step("plain", sigma / (spread * sqrt(n)), 3)
    q.ask(
        "se",
        plain * q.step("root", sqrt(factor)),
        places=3 if plain < 1 else 2,
        bounds=(0, None),
        # Books that write the formula with a sum of squares have n − 1 in it.
        also=[plain * sqrt(factor * n / (n - 1))],
        factor_on_se=plain * factor,
        correlation_ignored=plain,
        factor_divided=plain / sqrt(factor),
        no_square_root=plain**2 * factor,
        n_omitted=plain * sqrt(factor * n),
        n_unrooted=plain * sqrt(factor / n),
        spreads_unsquared=sqrt(sigma / (n * spread) * factor),
    )
