from quizgen.engine import Draft, Givens, NonZero, Number, Random, exp, ln, printed, two_studies


def draw(r: Random) -> Givens:
    story = r.story
    slope = r.integer(*story.slopes)  # whole, so that the effect of 1% needs no rounding
    return {
        "task": r.choice(["effect", "needed"]),
        "constant": printed(float(story.y_mean) * r.uniform(0.9, 1.1) - float(slope * story.log_x), 0),
        "slope": slope,
        "change": r.integer(4, 10) * r.sign(),
        "gap": printed(float(abs(slope)) * r.uniform(0.05, 0.15), 0),
        "other_slope": r.integer(*story.slopes),
    }


def solve(
    q: Draft, task: str, constant: Number, slope: NonZero, change: Number, gap: Number, other_slope: NonZero
) -> None:
    q.require(change > -100, "a variable in logs cannot fall by 100% or more")
    q.require(gap > 0, "gap is the size of a change, so it must be positive")
    two_studies(q, task, slope, other_slope, "rise", "fall")
    size = abs(slope)
    if task == "effect":
        effect = slope * change / 100
        q.ask(
            "effect",
            effect,
            unit=q.story.y_unit,
            may_coincide=True,
            not_over_100=slope * change,
            times_100=slope * change * 100,
            not_scaled=slope / 100,
            coefficient=slope,
            sign_reversed=-effect,
            intercept_added=constant + effect,
            divided_twice=effect / 100,
            exact=slope * ln(1 + change / 100),
        )
    else:
        needed = 100 * q.step("log_change", gap / size, places=3)
        q.ask(
            "needed",
            needed,
            places=1,
            unit="%",
            bounds=(0, None),
            may_coincide=True,
            proportion=gap / size,
            coefficient_over_gap=size / gap,
            multiplied=gap * size / 100,
            per_percent=size / 100,
            one_unit=100 / size,
            new_level=100 + needed,
            exact=100 * (exp(gap / size) - 1),
        )
