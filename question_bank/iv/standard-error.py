from quizgen.engine import Count, Draft, Givens, Positive, Random, Share, printed, sqrt


def draw(r: Random) -> Givens:
    n, reported = r.integer(400, 1200, step=50), r.choice(["correlation", "r2"])
    spread, effect = float(r.story.x_sd), abs(float(r.story.effect[0]))
    correlation = r.decimal(0.2, 0.45, places=2)
    return {
        "n": n,
        "sigma": printed(spread * effect * r.uniform(2, 3), 1),
        "sxx": printed(int(n) * spread**2 * r.uniform(0.85, 1.15), 0),
        "reported": reported,
        "strength": correlation if reported == "correlation" else (correlation**2).round(3),
    }


def solve(q: Draft, n: Count, sigma: Positive, sxx: Positive, reported: str, strength: Share) -> None:
    r2 = strength**2 if reported == "correlation" else strength
    q.prefer((n - 2) * r2 / (1 - r2) > 10, "the instrument is too weak for this standard error")
    ols = sigma / sqrt(sxx)
    q.ask(
        "se",
        sigma / sqrt(r2 * sxx),
        places=3,
        bounds=(0, None),
        ols_formula=ols,
        variance=ols**2 / r2,
        correlation_for_r2=ols / sqrt(sqrt(r2)),
        r2_squared=ols / r2,
        unexplained_share=ols / sqrt(1 - r2),
        r2_in_numerator=ols * sqrt(r2),
        sigma_unsquared=sqrt(sigma / (r2 * sxx)),
        sigma_squared_twice=sigma**2 / sqrt(r2 * sxx),
    )
    q.ask(
        "times",
        1 / r2,
        places=1,
        ratio_of_errors=1 / sqrt(r2),
        squared_again=1 / r2**2,
        inflation_factor=1 / (1 - r2),
        inverted=r2,
    )
    q.show(r2=r2)
