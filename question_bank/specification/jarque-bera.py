from quizgen.engine import Count, Draft, Givens, Number, Random, chi2_critical, printed, symbol


def draw(r: Random) -> Givens:
    n, from_skewness = r.integer(90, 300), r.uniform(0.3, 0.7)
    jb = r.uniform(6.6, 9.5) if r.chance() else r.uniform(3.6, 5.5)
    return {
        "n": n,
        "skewness": printed(r.choice([1, 1, -1]) * (6 * from_skewness * jb / int(n)) ** 0.5, 2),
        "kurtosis": printed(3 + r.choice([1, 1, -1]) * (24 * (1 - from_skewness) * jb / int(n)) ** 0.5, 2),
        "reported": r.choice(["kurtosis", "excess"]),
    }


def solve(q: Draft, n: Count, skewness: Number, kurtosis: Number, reported: str) -> None:
    q.require(kurtosis >= 1 + skewness**2, "kurtosis is at least 1 plus the squared skewness")
    q.hypothesis(
        "null",
        "S = 0, K = 3",
        symbols=[symbol("S"), symbol("K")],
        kurtosis_zero="S = 0, K = 0",
        symmetry_only="S = 0",
        tails_only="K = 3",
        values_swapped="S = 3, K = 0",
        flat_tails_only="K = 0",
        not_normal="S != 0 or K != 3",
        both_not_zero="S != 0, K != 0",
        either_not_zero="S != 0 or K != 0",
        standard_normal="S = 0, K = 1",
    )
    excess = kurtosis - 3
    misread = excess - 3 if reported == "excess" else kurtosis
    lean, tails = q.step("lean", skewness**2, places=3), q.step("tails", excess**2 / 4, places=3)
    jb = q.ask(
        "jb",
        n / 6 * (lean + tails),
        bounds=(0, None),
        wrong_kurtosis=n / 6 * (lean + misread**2 / 4),
        quarter_omitted=n / 6 * (lean + excess**2),
        skewness_only=n / 6 * lean,
        kurtosis_only=n / 6 * tails,
        not_squared=n / 6 * (skewness + excess / 4),
        sixth_omitted=n * (lean + tails),
    )
    c = q.critical_chi2(2, 0.05)
    q.ask("critical", c, one_restriction=chi2_critical(1, 0.05).round(2))
    q.decide("decision", jb, c)
