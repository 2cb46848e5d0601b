from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Positive,
    Random,
    Side,
    Whole,
    printed,
    require_df,
    sqrt,
    symbol,
    t_critical,
    t_mistakes,
)

SIGNS = {"two": "!=", "above": ">", "below": "<"}
LINKS = {"two": "is related to", "above": "rises with", "below": "falls with"}


def draw(r: Random) -> Givens:
    df, level = r.choice([40, 50, 60, 80]), r.choice([0.10, 0.05, 0.01, 0.05])
    size, sxx = r.decimal(*r.story.size), printed((df + 1) * r.uniform(*r.story.spread) ** 2, -1)
    side = r.choice(["two", "above" if r.story.sign > 0 else "below"])
    c = float(t_critical(df, level, sides=2 if side == "two" else 1))
    t = c + r.choice([r.uniform(0.1, 0.6), -c * r.uniform(0.08, 0.25)])
    se = float(size) / t
    return {
        "n": df + 2,
        "slope": size if r.story.sign > 0 else -size,
        "usual": printed(se * (r.uniform(0.68, 0.88) if r.chance(0.65) else r.uniform(1.1, 1.25)), 3),
        "sxx": sxx,
        "weighted": printed((se * float(sxx)) ** 2 * df / (df + 2), -2),
        "level": level,
        "side": side,
    }


def ask_hypotheses(q: Draft, slope: Number, side: Side) -> Number:
    """Returns the value in the student's own null hypothesis."""
    symbols, sign = [symbol("b0", r"\intercept"), symbol("b1", r"\slope")], SIGNS[side]
    null = q.hypothesis(
        "null",
        "b1 = 0",
        symbols=symbols,
        claim_in_null=f"b1 {sign} 0",
        about_intercept="b0 = 0",
        intercept_as_claim=f"b0 {sign} 0",
    )
    other_sign = "!=" if side != "two" else ">" if slope > 0 else "<"
    q.hypothesis(
        "alternative",
        f"b1 {sign} 0",
        symbols=symbols,
        about_estimate=f"b1hat {sign} 0",
        side_from_estimate=f"b1 {other_sign} 0" if side == "two" else None,
        direction_ignored="b1 != 0" if side != "two" else None,
        opposite_side={"two": None, "above": "b1 < 0", "below": "b1 > 0"}[side],
        estimate_other_side=f"b1hat {other_sign} 0",
        equality_in_alternative="b1 = 0",
    )
    return null.value


def solve(
    q: Draft,
    n: Whole,
    slope: Number,
    usual: Positive,
    sxx: Positive,
    weighted: Positive,
    level: Level,
    side: Side,
) -> None:
    df = require_df(q, n, 1)
    q.require(
        side == "two" or (slope > 0) == (side == "above"), "the slope must lie on the alternative's side"
    )
    q.prefer(slope * q.story.sign > 0, "the slope does not suit the story")
    factor, plain = q.step("factor", n / df, places=3), q.step("plain", weighted / sxx**2, places=3)
    variance = q.step("variance", factor * plain, places=3)
    se = q.ask(
        "se",
        sqrt(variance),
        places=3,
        bounds=(0, None),
        sxx_unsquared=sqrt(variance * sxx),
        no_square_root=variance,
        factor_omitted=sqrt(plain),
        factor_inverted=sqrt(plain / factor),
        factor_outside=factor * sqrt(plain),
        over_n=sqrt(variance / n),
        times_n=sqrt(plain * n),
        usual=usual,
    )
    mistakes = {
        "usual_se": slope / usual,
        "root_n_again": slope / se * sqrt(n),
        "sign_dropped": -slope / se if slope < 0 else None,
    }
    t = q.ask("t", (slope - ask_hypotheses(q, slope, side)) / se, t_mistakes(slope, se) | mistakes)
    sides = 2 if side == "two" else 1
    c = q.critical_t(df, level, sides)
    q.ask(
        "critical",
        c,
        places=3,
        may_coincide=True,
        other_tails=t_critical(int(df), level, sides=3 - sides).round(3),
        another_level=t_critical(int(df), 0.01 if level == 0.05 else 0.05, sides=sides).round(3),
    )
    q.decide("verdict", {"two": abs(t), "above": t, "below": -t}[side], c)
    q.show(link=LINKS[side])
