from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Level,
    Number,
    Positive,
    Random,
    chi2_critical,
    printed,
    sqrt,
    symbol,
)


def draw(r: Random) -> Givens:
    n, level = r.integer(100, 240, step=10), r.choice([0.10, 0.05, 0.05, 0.01])
    target = float(chi2_critical(3, level)) * (r.uniform(1.15, 1.6) if r.chance() else r.uniform(0.55, 0.85))
    shape = [1, r.uniform(0.35, 0.8), r.sign() * r.uniform(0.2, 0.5)]
    scale = (target / float(n) / sum(each**2 for each in shape)) ** 0.5
    squares = printed(float(n) * r.uniform(2, 4.5), 0)
    products = printed(float(squares) * scale, 0)
    return {
        "n": n,
        "squares": squares,
        "products": products,
        # The first and last deviations enter the sum of squared changes only once.
        "changes": 2 * (squares - products) - r.integer(2, 9),
        "r2": printed(scale * shape[1], 2),
        "r3": printed(scale * float(shape[2]), 2),
        "level": level,
    }


def solve(
    q: Draft,
    n: Count,
    squares: Positive,
    products: Number,
    changes: Positive,
    r2: Number,
    r3: Number,
    level: Level,
) -> None:
    q.require(abs(products) < squares and max(abs(r2), abs(r3)) < 1, "autocorrelations lie between -1 and 1")
    r1 = q.ask(
        "first",
        products / squares,
        places=3,
        bounds=(-1, 1),
        autocovariance=products / n,
        over_sd=products / n / sqrt(squares / n),
        squared=(products / squares) ** 2,
        over_changes=products / changes,
        watson=changes / squares,
    )
    q.hypothesis(
        "null",
        "rho1 = 0, rho2 = 0, rho3 = 0",
        symbols=[symbol(f"rho{lag}", rf"\rho_{lag}") for lag in (1, 2, 3)],
        sum="rho1 + rho2 + rho3 = 0",
        equal="rho1 = rho2, rho2 = rho3",
        last_only="rho3 = 0",
        last_nonzero="rho3 != 0",
        all_nonzero="rho1 != 0, rho2 != 0, rho3 != 0",
        any_nonzero="rho1 != 0 or rho2 != 0 or rho3 != 0",
        sum_nonzero="rho1 + rho2 + rho3 != 0",
    )
    total = r1**2 + r2**2 + r3**2
    statistic = q.ask(
        "statistic",
        n * total,
        bounds=(0, None),
        not_squared=n * (r1 + r2 + r3),
        sum_squared=n * (r1 + r2 + r3) ** 2,
        root_n=sqrt(n) * total,
        averaged=n * total / 3,
        first_only=n * r1**2,
        sizes_added=n * (abs(r1) + abs(r2) + abs(r3)) if r3 < 0 else None,
    )
    q.decide("decision", statistic, q.critical_chi2(3, level))
