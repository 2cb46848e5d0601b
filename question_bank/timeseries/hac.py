from math import ceil

from quizgen.engine import Column, Count, Draft, Givens, Number, Positive, Random, printed, sqrt, table, total


def draw(r: Random) -> Givens:
    # Rounding up and rounding to the nearest whole number agree for these sample sizes.
    n, decay = r.choice([44, 48, 52, 56, 60, 108, 116, 124, 132, 140, 148]), r.uniform(0.45, 0.72)
    acf = [printed(decay**lag + r.uniform(-0.03, 0.03), 2) for lag in range(1, 6)]
    return {"n": n, "se": r.decimal(0.080, 0.240, places=3), "acf": acf}


def newey_west(acf: Column, m: int) -> Number:
    return 1 + 2 * total([(m - lag) * acf[lag - 1] / m for lag in range(1, m)])


def solve(q: Draft, n: Count, se: Positive, acf: Column) -> None:
    rule = 0.75 * float(n) ** (1 / 3)
    m = ceil(rule)
    q.require(3 <= m <= len(acf), "n must give an m from 3 to the number of autocorrelations")
    q.require(min(acf) >= 0, "the autocorrelations must not be negative")
    value = newey_west(acf, m)
    factor = q.ask(
        "factor",
        value,
        unweighted=1 + 2 * total(acf[: m - 1]),
        not_doubled=(1 + value) / 2,
        no_one=value - 1,
        lag_too_many=newey_west(acf, m + 1),
        rounded_down=newey_west(acf, m - 1),
    )
    q.ask(
        "standard-error",
        se * sqrt(factor),
        places=3,
        no_root=se * factor,
        divided=se / sqrt(factor),
        variance=se**2 * factor,
        f_squared=se * factor**2,
        unchanged=se,
    )
    q.show(m=m, used_lags=list(range(1, m)), rule=printed(rule, 2))
    q.show(autocorrelations=table({"$j$": list(range(1, len(acf) + 1)), "$r_j$": acf}, across=True))
