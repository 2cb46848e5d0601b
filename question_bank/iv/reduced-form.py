from quizgen.engine import Draft, Givens, NonZero, Number, Random, symbol

D1, D2 = symbol("d1", r"\delta_1"), symbol("d2", r"\delta_2")
G1, G2 = symbol("g1", r"\gamma_1"), symbol("g2", r"\gamma_2")


def draw(r: Random) -> Givens:
    shifted, p1 = r.choice(["demand", "supply"]), r.decimal(0.2, 0.7, places=2)
    slope = r.decimal(0.4, 1.8, places=2) * (1 if shifted == "demand" else -1)
    return {
        "shifted": shifted,
        "asked": r.choice(["P", "Q"]),
        "p0": r.decimal(1.2, 3.5, places=1),
        "p1": p1,
        "q0": r.decimal(4, 9, places=1),
        "q1": (slope * p1).round(2),
    }


def solve(q: Draft, shifted: str, asked: str, p0: Number, p1: NonZero, q0: Number, q1: Number) -> None:
    shift, own, other = (D2, D1, G1) if shifted == "demand" else (G2, G1, D1)
    # The quantity moves along the other curve, so its response is that slope times the price's.
    wanted, unwanted = (shift, other * shift) if asked == "P" else (other * shift, shift)
    q.algebra(
        "coefficient",
        wanted / (other - own),
        structural=shift,
        sign_reversed=wanted / (own - other),
        slopes_added=wanted / (other + own),
        other_variable=unwanted / (other - own),
        other_variable_added=unwanted / (other + own),
    )
    slope = q.ask(
        "slope",
        q1 / p1,
        inverted=p1 / q1,
        reduced_form=q1,
        multiplied=q1 * p1,
        subtracted=q1 - p1,
        intercepts=q0 / p0,
        other_sign=-q1 / p1,
    )
    q.prefer(q0 - slope * p0 > 1, "the intercept is too near zero")
    q.ask(
        "intercept",
        q0 - slope * p0,
        reduced_intercept=q0,
        added=q0 + slope * p0,
        swapped=p0 - slope * q0,
        no_slope=q0 - p0,
        intercept_ratio=q0 / p0,
    )
    q.show(traced="supply" if shifted == "demand" else "demand")
