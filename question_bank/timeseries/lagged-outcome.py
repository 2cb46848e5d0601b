from quizgen.engine import Draft, Givens, NonZero, Random, Share


def draw(r: Random) -> Givens:
    return {"phi": r.decimal(0.55, 0.80), "rho": r.sign() * r.decimal(0.2, 0.4, places=1)}


def solve(q: Draft, phi: Share, rho: NonZero) -> None:
    q.require(abs(rho) < 1, "rho must lie between -1 and 1")
    a1 = phi + rho
    a2 = q.ask(
        "second-lag",
        -phi * rho,
        places=3,
        sign_lost=phi * rho,
        first_lag=a1,
        rho_left_out=-phi,
        phi_left_out=-rho,
        phi_squared=phi**2,
    )
    limit = a1 / (1 - a2)
    q.ask(
        "limit",
        limit,
        places=3,
        consistent=phi,
        first_lag=a1,
        denominator_sign=a1 / (1 + a2),
        inconsistency=limit - phi,
        multiplied=a1 * (1 - a2),
        error_coefficient=rho,
    )
