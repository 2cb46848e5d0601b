from quizgen.engine import Count, Draft, Givens, Number, Positive, Random, sqrt


def draw(r: Random) -> Givens:
    average = r.integer(*r.story.level)
    return {
        "years": r.integer(4, 8),
        "var_a": r.integer(4, 30),
        "var_u": r.integer(6, 30),
        "average": average,
        "value": average + r.sign() * r.integer(2, 6),
    }


def solve(q: Draft, years: Count, var_a: Positive, var_u: Positive, average: Number, value: Number) -> None:
    q.require(years >= 2, "a panel has at least 2 years")
    share, left = var_a / (var_a + var_u), var_u / (var_u + years * var_a)
    q.ask(
        "correlation",
        share,
        bounds=(0, 1),
        other_share=1 - share,
        variance_ratio=var_a / var_u,
        deviations=sqrt(var_a) / (sqrt(var_a) + sqrt(var_u)),
        squared=share**2,
        rooted=sqrt(share),
        variances_squared=var_a**2 / (var_a**2 + var_u**2),
    )
    theta = q.ask(
        "theta",
        1 - sqrt(left),
        places=3,
        bounds=(0, 1),
        no_root=1 - left,
        not_subtracted=sqrt(left),
        no_years=1 - sqrt(1 - share),
        swapped=1 - sqrt(var_a / (var_a + years * var_u)),
        root_of_all=sqrt(1 - left),
        variances_squared=1 - sqrt(var_u**2 / (var_u**2 + years * var_a**2)),
    )
    q.ask(
        "transformed",
        value - theta * average,
        places=1,
        demeaned=value - average,
        other_fraction=value - (1 - theta) * average,
        deviation_scaled=theta * (value - average),
        swapped=average - theta * value,
        untransformed=value,
    )
