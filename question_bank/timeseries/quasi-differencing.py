from quizgen.engine import Draft, Givens, Number, Random, Share, sqrt


def draw(r: Random) -> Givens:
    y1, y2 = (tenths / 10 for tenths in r.distinct(25, 60, size=2))
    return {"rho": r.decimal(0.32, 0.78), "y1": y1, "y2": y2, "constant": r.decimal(0.35, 0.95)}


def solve(q: Draft, rho: Share, y1: Number, y2: Number, constant: Number) -> None:
    q.ask(
        "second",
        y2 - rho * y1,
        places=3,
        differenced=y2 - y1,
        added=y2 + rho * y1,
        periods_swapped=y1 - rho * y2,
        scaled=(1 - rho) * y2,
        complement=y2 - (1 - rho) * y1,
        rho_squared=y2 - rho**2 * y1,
    )
    factor = q.step("factor", sqrt(1 - rho**2), places=3)
    q.ask(
        "first",
        factor * y1,
        no_root=(1 - rho**2) * y1,
        not_squared=sqrt(1 - rho) * y1,
        divided=y1 / factor,
        unchanged=y1,
        one_minus_rho=(1 - rho) * y1,
    )
    q.ask(
        "intercept",
        constant / (1 - rho),
        unchanged=constant,
        multiplied=constant * (1 - rho),
        over_rho=constant / rho,
        rho_squared=constant / (1 - rho**2),
        rho_added=constant + rho,
    )
