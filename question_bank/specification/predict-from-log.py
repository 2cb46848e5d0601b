from quizgen.engine import Draft, Givens, Number, Positive, Random, exp, ln


def draw(r: Random) -> Givens:
    ser = r.decimal(0.36, 0.58)
    return {
        "method": r.choice(["normal", "smearing"]),
        "fitted": ln(r.decimal(*r.story.typical)).round(3),
        "ser": ser,
        "smear": exp(ser**2 * r.decimal(0.58, 0.70)).round(3),
    }


def solve(q: Draft, method: str, fitted: Number, ser: Positive, smear: Positive) -> None:
    q.require(smear > 1, "smear, the mean of the exponentiated residuals, exceeds 1")
    naive, normal = q.step("naive", exp(fitted)), exp(ser**2 / 2)
    factor = q.step("factor", normal, places=3) if method == "normal" else smear
    prediction = q.ask(
        "prediction",
        naive * factor,
        unit=q.story.unit,
        no_correction=naive,
        divided=naive / factor,
        not_halved=naive * normal**2 if method == "normal" else None,
        not_squared=naive * exp(ser / 2) if method == "normal" else None,
        normal_factor=naive * normal if method == "smearing" else None,
        factor_added=naive + factor if naive > 40 else None,
        factor_in_exponent=exp(fitted * factor),
        still_a_log=fitted,
    )
    share = 1 - naive / prediction
    q.ask(
        "shortfall",
        100 * share,
        places=1,
        unit="%",
        other_base=100 * (factor - 1),
        ratio_reported=100 / factor,
        proportion=share,
        error_as_percent=100 * ser,
        gap_in_units=prediction - naive,
    )
