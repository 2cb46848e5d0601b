from quizgen.engine import Count, Draft, Givens, Positive, Random, normal_cdf, printed, sqrt


def draw(r: Random) -> Givens:
    n, sd_u, sd_x = (
        r.integer(200, 900, step=100),
        r.integer(*r.story.error),
        r.decimal(*r.story.spread, places=1),
    )
    sd = float(sd_u / sd_x / sqrt(n))
    return {
        "n": n,
        "sd_u": sd_u,
        "sd_x": sd_x,
        "miss": printed(sd * r.uniform(0.8, 2), 2),
        "percent": r.choice([20, 25, 40, 50]),
    }


def solve(q: Draft, n: Count, sd_u: Positive, sd_x: Positive, miss: Positive, percent: Positive) -> None:
    q.require(percent < 100, "percent must be below 100")
    sd = q.ask(
        "sd",
        sd_u / (sd_x * sqrt(n)),
        places=3,
        variance_reported=sd_u**2 / (n * sd_x**2),
        divided_by_n=sd_u / (sd_x * n),
        not_scaled=sd_u / sd_x,
        regressor_omitted=sd_u / sqrt(n),
        regressor_variance_used=sd_u / (sd_x**2 * sqrt(n)),
        error_variance_used=sd_u**2 / (sd_x * sqrt(n)),
    )
    z = q.step("z", miss / sd, places=2)
    q.require(z < 3.4, "the miss lies beyond the normal table")
    q.normal_table(z)
    q.ask(
        "chance",
        2 * (1 - normal_cdf(z)),
        places=3,
        bounds=(0, 1),
        one_tail=1 - normal_cdf(z),
        inside=2 * normal_cdf(z) - 1,
        table_entry=normal_cdf(z),
        not_standardised=2 * (1 - normal_cdf(miss)),
        z_squared=2 * (1 - normal_cdf(z**2)),
    )
    share = percent / 100
    q.ask(
        "size",
        n / share**2,
        places=0,
        unit="observations",
        also=[(sd_u / (sd_x * sd * share)) ** 2],
        may_coincide=True,
        in_proportion=n / share,
        root_of_factor=n / sqrt(share),
        extra_only=n / share**2 - n,
        fourth_power=n / share**4,
        fall_by_share=n / (1 - share) ** 2,
    )
