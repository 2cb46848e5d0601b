from quizgen.engine import (
    Draft,
    End,
    Givens,
    Number,
    Positive,
    Random,
    Side,
    Whole,
    ask_interval,
    printed,
    sqrt,
    symbol,
    t_critical,
)

SIGNS = {"two": "!=", "above": ">", "below": "<"}


def draw(r: Random) -> Givens:
    n, s = r.choice([16, 20, 24, 25, 25, 28, 30, 41, 51, 61]), r.integer(*r.story.s)
    null, side = r.integer(*r.story.null, step=5), r.choice(["two", r.story.side])
    c = float(t_critical(int(n) - 1, 0.05, sides=2 if side == "two" else 1))
    size = c + (r.uniform(0.15, 1.1) if r.chance() else -r.uniform(0.25, 0.6))
    t = size * {"two": r.sign(), "above": 1, "below": -1}[side]
    return {
        "n": n,
        "mean": printed(float(null) + t * float(s) / n**0.5, 1),
        "s": s,
        "stated": r.choice(["sd", "variance"]),
        "null": null,
        "side": side,
        "confidence": r.choice([90, 95, 95, 99]),
        "end": r.choice(["lower", "upper"]),
    }


def ask_hypotheses(q: Draft, mean: Number, null: Number, side: Side) -> Number:
    """Returns the value in the student's own null hypothesis."""
    mu, sign = [symbol("mu", r"\mu")], SIGNS[side]
    stated = q.hypothesis(
        "claim",
        f"mu = {null}",
        symbols=mu,
        about_estimate=f"muhat = {null}",
        estimate_as_value=f"mu = {mean}",
        claim_in_null=f"mu {sign} {null}",
        zero_by_habit="mu = 0",
        sample_restated=f"muhat = {mean}",
        suspicion_about_estimate=f"muhat {sign} {null}",
        suspicion_with_estimate=f"mu {sign} {mean}",
    )
    other_sign = "!=" if side != "two" else ">" if mean > null else "<"
    q.hypothesis(
        "alternative",
        f"mu {sign} {null}",
        symbols=mu,
        side_from_estimate=f"mu {other_sign} {null}" if side == "two" else None,
        direction_ignored=f"mu != {null}" if side != "two" else None,
        estimate_as_value=f"mu {sign} {mean}",
        both_from_sample=f"mu {other_sign} {mean}",
        zero_by_habit=f"mu {sign} 0",
        zero_other_side=f"mu {other_sign} 0",
        equality_in_alternative=f"mu = {null}",
    )
    return stated.value


def solve(
    q: Draft, n: Whole, mean: Number, s: Positive, null: Number, side: Side, confidence: Whole, end: End
) -> None:
    q.require(n >= 2, "n must be at least 2")
    q.require(int(confidence) in (80, 90, 95, 98, 99), "confidence is 80, 90, 95, 98 or 99, as in the table")
    root_n = q.step("root_n", sqrt(n))
    se = q.ask(
        "se",
        s / root_n,
        unit=q.story.unit,
        bounds=(0, None),
        over_n=s / n,
        root_n_omitted=s,
        variance_for_sd=s**2 / sqrt(n),
        no_square_root=s**2 / n,
        sd_rooted=sqrt(s / n),
    )
    gap = mean - ask_hypotheses(q, mean, null, side)
    t = q.ask(
        "t",
        gap / se,
        root_n_omitted=gap / s,
        over_n=gap * n / s,
        variance_for_se=gap / se**2,
        reversed=-gap / se,
        not_divided=gap,
        se_rooted=gap / sqrt(se),
        null_ignored=mean / se,
    )
    sides, df = 2 if side == "two" else 1, int(n) - 1
    c = q.critical_t(df, 0.05, sides)
    q.ask(
        "critical",
        c,
        places=3,
        may_coincide=True,
        other_tails=t_critical(df, 0.05, sides=3 - sides).round(3),
        another_level=t_critical(df, 0.01, sides=sides).round(3),
    )
    q.decide("verdict", {"two": abs(t), "above": t, "below": -t}[side], c)
    q.show(rule={"two": f"$|t| > {c}$", "above": f"$t > {c}$", "below": f"$t < -{c}$"}[side])
    ask_interval(q, "limit", mean, se, df, end, level=1 - confidence / 100, places=1, unit=q.story.unit)
