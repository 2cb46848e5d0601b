from quizgen.engine import Count, Draft, Givens, Level, Positive, Random, printed, sqrt, symbol, t_critical


def draw(r: Random) -> Givens:
    n, level, share = r.integer(40, 100, step=4), r.choice([0.05, 0.05, 0.01]), r.uniform(0.35, 0.65)
    h = float(t_critical(None, level)) + r.sign() * r.uniform(0.2, 0.7)
    rho = h * ((1 - share) / float(n)) ** 0.5
    se = printed((share / float(n)) ** 0.5, 3)
    return {"n": n, "phi": r.decimal(0.35, 0.65), "se": se, "d": printed(2 - 2 * rho, 2), "level": level}


def solve(q: Draft, n: Count, se: Positive, d: Positive, level: Level) -> None:
    q.require(d < 4, "d lies between 0 and 4")
    q.require(n * se**2 < 1, "h exists only if n times the squared standard error is below 1")
    q.hypothesis(
        "null",
        "rho = 0",
        symbols=[symbol("rho", r"\rho")],
        against="rho != 0",
        unit_root="rho = 1",
        no_unit_root="rho != 1",
        alternative="rho != 0",
    )
    rho, scale = q.step("rho", 1 - d / 2, places=3), sqrt(n / (1 - n * se**2))
    h = q.ask(
        "h",
        rho * scale,
        uncorrected=rho * sqrt(n),
        no_root=rho * scale**2,
        d_not_halved=(2 - d) * scale,
        half_d=d / 2 * scale,
        variance_added=rho * sqrt(n / (1 + n * se**2)),
        rho_only=rho,
    )
    q.decide("decision", abs(h), q.critical_t(None, level))
