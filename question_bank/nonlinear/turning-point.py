from quizgen.engine import Draft, Givens, Number, Random, quadratic, quadratic_coefficients, turning_mistakes

# The outcome and the regressor of a quadratic, by the kind of effect that changes linearly in it.
FORMS = {
    "levels": ("y", "x"),
    "semi-elasticity": ("log(y)", "x"),
    "elasticity": ("log(y)", "log(x)"),
    "per-percent": ("y", "log(x)"),
}


def draw(r: Random) -> Givens:
    b = quadratic_coefficients(r)
    turn, (least, most) = (-b["b1"] / (2 * b["b2"])).round(0), r.story.span
    low, high = least + r.integer(0, 3), most - r.integer(0, 3)
    if r.chance(0.55):
        gap = r.integer(2, 5)
        low, high = (low, turn - gap) if r.chance(0.6) else (turn + gap, most)
    return {**b, "low": low, "high": high, "effect": r.choice(list(FORMS)[1:])}


def specify(q: Draft, effect: str) -> None:
    models = {name: f"{y} = b0 + b1*{x} + b2*{x}^2 + u" for name, (y, x) in FORMS.items()}
    y, x = FORMS[effect]
    q.model(
        "specification",
        models.pop(effect),
        variables=["y", "x"],
        log_of_square=None if x == "x" else f"{y} = b0 + b1*log(x) + b2*log(x^2) + u",
        square_only=f"{y} = b0 + b1*{x}^2 + u",
        **models,
    )


def solve(q: Draft, b0: Number, b1: Number, b2: Number, low: Number, high: Number, effect: str) -> None:
    q.require(b2 != 0, "b2 must not be zero, or the curve is a straight line")
    q.require(low < high, "low must be less than high")
    q.prefer(high - low >= 8, "the sample is too narrow to show a curve")
    exact = -b1 / (2 * b2)
    q.require(exact not in (low, high), "the curve must not turn exactly at an end of the sample")
    turn = q.ask(
        "turn",
        exact,
        turning_mistakes(b1, b2),
        places=1,
        inverted=1 / exact if abs(exact) < 20 else None,  # beyond that it prints as zero
        height_reported=quadratic(b0, b1, b2, exact),
        intercept_used=-b0 / (2 * b1),
    )
    inside, before, beyond = (turn > low) & (turn < high), turn >= high, turn <= low
    if b2 < 0:
        q.choose("path", peak=inside, rises=before, falls=beyond)
    else:
        q.choose("path", trough=inside, falls=before, rises=beyond)
    position = "within" if inside else "above" if before else "below"
    q.show(position=f"{position} the sample's range of {low} to {high}")
    specify(q, effect)
