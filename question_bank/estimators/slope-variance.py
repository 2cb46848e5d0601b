from quizgen.engine import Draft, Givens, Positive, Random, Whole, printed, sqrt


def draw(r: Random) -> Givens:
    n, sigma = r.integer(12, 32), r.decimal(*r.story.sigma, places=1)
    spread_as, fit_as = r.choice(["sum", "variance"]), r.choice(["ser", "ssr"])
    variance_x = r.uniform(*r.story.sd_x) ** 2
    # The SER differs from sigma by at least 10%, or the second answer would be just the root of the first.
    ser = float(sigma) * (1 + r.sign() * r.uniform(0.1, 0.25))
    return {
        "n": n,
        "sigma": sigma,
        "spread_as": spread_as,
        "spread": printed(variance_x * int(n - 1), 0) if spread_as == "sum" else printed(variance_x, 1),
        "fit_as": fit_as,
        "fit": printed(ser, 2) if fit_as == "ser" else printed(ser**2 * int(n - 2), 0),
    }


def solve(
    q: Draft, n: Whole, sigma: Positive, spread_as: str, spread: Positive, fit_as: str, fit: Positive
) -> None:
    df, summed, from_ssr = n - 2, spread_as == "sum", fit_as == "ssr"
    q.require(df > 0, "n must be at least 3, or no degrees of freedom are left")
    sxx = q.step("sxx", spread if summed else (n - 1) * spread)
    variance, root = sigma**2 / sxx, q.step("root_sxx", sqrt(sxx))
    q.ask(
        "variance",
        q.step("error_variance", sigma**2) / sxx,
        places=3,
        bounds=(0, None),
        sigma_not_squared=sigma / sxx,
        variance_for_sum=variance * (n - 1),
        sum_divided_by_n=variance / n,
        sample_size_for_df=None if summed else sigma**2 / (n * spread),
        standard_deviation=sqrt(variance),
        sum_rooted=sigma**2 / sqrt(sxx),
        sum_squared=variance / spread,
        variance_of_mean=sigma**2 / n,
        inverted=1 / variance,
    )
    ser = q.step("ser", sqrt(q.step("ser_squared", fit / df))) if from_ssr else fit
    se = ser / root
    q.ask(
        "se",
        se,
        places=3,
        bounds=(0, None),
        no_square_root=se**2,
        variance_for_sum=se * sqrt(n - 1),
        sum_not_rooted=ser / sxx,
        ser_reported=ser,
        ser_rooted=sqrt(ser) / root,
        ser_squared=ser**2 / root,
        root_n_again=se / sqrt(n),
        divided_by_n=sqrt(fit / n) / root if from_ssr else None,
        ssr_not_divided=sqrt(fit) / root if from_ssr else None,
    )
