from quizgen.engine import Draft, Givens, Number, Positive, Random, exp, ln


def draw(r: Random) -> Givens:
    story = r.story
    x, other = r.shuffled(r.distinct(*story.at, size=2))
    return {
        "form": story.form,
        "b0": r.decimal(*story.b0, places=1 if story.form.startswith("log") else 0),
        "b1": r.decimal(*story.b1, places=story.places),
        "b2": r.decimal(*story.b2, places=1),
        "x": x,
        "other": other,
    }


def solve(q: Draft, form: str, b0: Number, b1: Number, b2: Number, x: Positive, other: Positive) -> None:
    log_y, log_x, squared = form.startswith("log"), form.endswith("log"), form == "quadratic"
    q.require(form == q.story.form, "form must be that of the story")
    q.require(squared or b2 == 0, "only the quadratic form has a b2")
    q.prefer_within("b1", b1, q.story.b1)

    def right_side(at: Number) -> Number:
        return b0 + b1 * (ln(at) if log_x else at) + b2 * at**2

    def gradient(at: Number) -> Number:
        """The derivative of the right-hand side."""
        return b1 / at if log_x else b1 + 2 * b2 * at

    def elasticity(at: Number) -> Number:
        return gradient(at) * at / (1 if log_y else right_side(at))

    q.require(log_y or min(right_side(x), right_side(other)) > 0, "y must be positive at both points")
    side = b0 + b1 * q.step("log_x", ln(x)) if log_x else right_side(x)
    y = q.step("y", exp(q.step("log_y", side)) if log_y else side)
    value, here, there = gradient(x) * (y if log_y else 1), elasticity(x), elasticity(other)
    q.require(value != 0, "the slope at x cannot be 0")
    slope = q.ask(
        "slope",
        value,
        may_coincide=True,
        coefficient=b1,
        average=y / x,
        level=y,
        elasticity_reported=here,
        inverted=1 / value,
        times_x=value * x,
        over_x=value / x,
        intercept_kept=None if log_y else b0 + value,
        sign_reversed=-value,
        two_lost=b1 + b2 * x if squared else None,
        square_only=2 * b2 * x if squared else None,
        log_for_level=gradient(x) * side if log_y else None,
    )
    q.ask(
        "elasticity",
        slope * x / y,
        may_coincide=True,
        slope_reported=slope,
        coefficient=b1,
        y_over_x=slope * y / x,
        inverted=1 / here,
        x_left_out=slope / y,
        y_left_out=slope * x,
        slope_left_out=x / y,
        coefficient_for_slope=b1 * x / y,
        times_100=100 * here,
        sign_reversed=-here if here < 0 else None,
    )
    gap = (abs(there) - abs(here)).round(12)
    q.prefer(form == "log-log" or abs(gap) > 0.03, "the two elasticities are too close")
    q.choose("elsewhere", larger=gap > 0, smaller=gap < 0, same=gap == 0)
    rule, worked = {
        "linear": (f"{b1}", ""),
        "quadratic": (rf"{b1} + {2 * b2}\x", rf"= {b1} + {2 * b2} \times {x}"),
        "level-log": (rf"{b1}/\x", rf"= {b1}/{x}"),
        "log-level": (rf"{b1}\y", rf"\approx {b1} \times {y.round(2)}"),
        "log-log": (rf"{b1}\y/\x", rf"\approx {b1} \times {y.round(2)}/{x}"),
    }[form]
    q.show(rule=rule, worked=worked, there=there)
