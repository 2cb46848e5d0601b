from quizgen.engine import Count, Draft, Givens, Number, Random, coefficients, printed

CLAIMS = {"none": "b2 = 0, b3 = 0, b4 = 0", "first": "b2 = b3, b3 = b4", "halves": "b2 = 0, b3 = b4"}


def draw(r: Random) -> Givens:
    d2, d3, d4 = (printed(float(effect) + r.uniform(-2.5, 2.5), 1) for effect in r.story.effects)
    a, trend, quarter = r.integer(55, 80), r.decimal(0.4, 0.9, places=1), r.choice([3, 4])
    observed = float(a + 20 * trend + (d3 if quarter == 3 else d4)) + r.uniform(-6, 6)
    return {
        "a": a,
        "trend": trend,
        "d2": d2,
        "d3": d3,
        "d4": d4,
        "quarter": quarter,
        "observed": printed(observed, 1),
        "claim": r.choice(list(CLAIMS)),
    }


def solve(
    q: Draft, trend: Number, d2: Number, d3: Number, d4: Number, quarter: Count, observed: Number, claim: str
) -> None:
    q.require(3 <= quarter <= 4, "quarter must be 3 or 4")
    previous, effect = (d2, d3) if quarter == 3 else (d3, d4)
    q.ask(
        "change",
        effect - previous + trend,
        places=1,
        unit=q.story.unit,
        trend_forgotten=effect - previous,
        against_base=effect + trend,
        reversed=previous - effect - trend,
        dummies_added=effect + previous + trend,
        trend_only=trend,
        year_of_trend=effect - previous + 4 * trend,
    )
    average = q.step("average", (d2 + d3 + d4) / 4)
    q.ask(
        "adjusted",
        observed - (effect - average),
        unit=q.story.unit,
        to_base=observed - effect,
        effect_added=observed + (effect - average),
        mean_of_three=observed - (effect - average * 4 / 3),
        mean_removed=observed - average,
        mean_sign=observed - effect - average,
        coefficient_added=observed + effect,
    )
    q.hypothesis(
        "null",
        CLAIMS[claim],
        symbols=coefficients(4),
        all_zero=CLAIMS["none"],
        all_equal=CLAIMS["first"],
        trend_too=f"b1 = 0, {CLAIMS['none']}",
        last_only="b4 = 0",
        sum="b2 + b3 + b4 = 0",
        trend_as_quarter="b1 = b2, b3 = b4" if claim == "halves" else "b1 = b2, b2 = b3, b3 = b4",
    )
    q.show(previous=previous, effect=effect)
