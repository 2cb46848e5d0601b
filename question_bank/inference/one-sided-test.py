from quizgen.engine import (
    TABLE_DF,
    Draft,
    Givens,
    Level,
    Number,
    Positive,
    Random,
    Share,
    Whole,
    draw_estimate,
    sqrt,
    symbol,
    t_critical,
    t_mistakes,
)


def draw(r: Random) -> Givens:
    df, level = r.choice(TABLE_DF[19:]), r.choice([0.10, 0.05, 0.05, 0.01])
    c = float(t_critical(df, level, sides=1))
    if r.chance():  # often short of the two-sided value
        t = c + r.uniform(0.06, 0.5)
    elif r.chance(0.6):  # large, but on the wrong side
        t = -c - r.uniform(0.1, 0.8)
    else:
        t = float(t_critical(None, level, sides=1)) - r.uniform(0.1, 0.5)
    return {
        "predicted": "rises" if r.story.sign > 0 else "falls",
        **draw_estimate(r, t),
        "n": df + 2,
        "level": level,
        "second_sign": r.choice(["positive", "negative"]),
        "two_sided_p": (r.integer(12, r.choice([120, 780, 780]), step=2) / 1000).round(3),
    }


def solve(
    q: Draft,
    predicted: str,
    estimate: Number,
    se: Positive,
    n: Whole,
    level: Level,
    second_sign: str,
    two_sided_p: Share,
) -> None:
    q.require(n > 2, "n must exceed 2, or no degrees of freedom are left")
    side = 1 if predicted == "rises" else -1
    q.prefer(side == q.story.sign, "the prediction does not suit the story")
    slope = [symbol("b1", r"\slope")]
    relation, opposite = (">", "<") if side > 0 else ("<", ">")
    null = q.hypothesis(
        "null",
        "b1 = 0",
        symbols=slope,
        about_estimate="b1hat = 0",
        estimate_as_value=f"b1 = {estimate}",
        claim_in_null=f"b1 {relation} 0",
    )
    q.hypothesis(
        "alternative",
        f"b1 {relation} 0",
        symbols=slope,
        opposite_side=f"b1 {opposite} 0",
        direction_ignored="b1 != 0",
        about_estimate=f"b1hat {relation} 0",
        estimate_and_side=f"b1hat {opposite} 0",
    )
    mistakes = {"root_n_again": estimate / se * sqrt(n), "sign_reversed": -estimate / se}
    t = q.ask("t", (estimate - null.value) / se, t_mistakes(estimate, se) | mistakes)
    c = q.critical_t(n - 2, level, sides=1)
    q.ask(
        "critical",
        c,
        places=3,
        may_coincide=True,
        two_sided_value=t_critical(int(n) - 2, level).round(3),
        another_level=t_critical(int(n) - 2, 0.01 if level == 0.05 else 0.05, sides=1).round(3),
    )
    q.decide("decision", side * t, c)

    agrees, tail = (second_sign == "positive") == (side > 0), two_sided_p / 2
    q.ask(
        "p",
        tail if agrees else 1 - tail,
        places=3,
        bounds=(0, 1),
        halved_regardless=None if agrees else tail,
        wrong_tail=1 - tail if agrees else None,
        unchanged=two_sided_p,
        doubled=2 * two_sided_p if two_sided_p < 0.5 else None,
        complement=1 - two_sided_p,
        half_complement=0.5 - tail,
    )
    q.show(agrees=agrees, relation=relation, boundary=c if side > 0 else -c)
