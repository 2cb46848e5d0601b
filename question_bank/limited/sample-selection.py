from quizgen.engine import (
    Draft,
    Givens,
    Level,
    NonZero,
    Number,
    Positive,
    Random,
    coefficients,
    printed,
    t_critical,
    t_mistakes,
)


def draw(r: Random) -> Givens:
    level = r.choice([0.10, 0.05, 0.05, 0.01])
    b1, b2 = r.decimal(*r.story.slopes, places=3), r.decimal(0.15, 0.6, places=3)
    t = float(t_critical(None, level)) + r.sign() * r.uniform(0.15, 0.9)
    se1, se2 = printed(float(b1) / r.uniform(4, 8), 3), printed(float(b2) / t, 3)
    return {"b1": b1, "se1": se1, "b2": r.sign() * b2, "se2": se2, "level": level}


def solve(q: Draft, b1: Number, se1: Positive, b2: NonZero, se2: Positive, level: Level) -> None:
    betas = coefficients(2)
    q.hypothesis(
        "null",
        "b2 = 0",
        symbols=betas,
        slope_of_x="b1 = 0",
        intercept="b0 = 0",
        unit_coefficient="b2 = 1",
        both_slopes="b1 = 0, b2 = 0",
        claim_in_null="b2 != 0",
        estimate_as_value=f"b2 = {b2}",
        equal_slopes="b1 = b2",
    )
    q.hypothesis(
        "alternative",
        "b2 != 0",
        symbols=betas,
        one_sided="b2 > 0" if b2 > 0 else "b2 < 0",
        slope_of_x="b1 != 0",
        equality_in_alternative="b2 = 0",
    )
    t = q.ask("t", b2 / se2, t_mistakes(b2, se2), other_row=b1 / se1, other_se=b2 / se1)
    q.decide("decision", abs(t), q.critical_t(None, level))
