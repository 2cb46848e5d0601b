from quizgen.engine import Draft, Givens, Number, Positive, Random, ln, percent_change, two_studies


def draw(r: Random) -> Givens:
    return {
        "task": r.choice(["effect", "needed"]),
        "constant": r.decimal(*r.story.constants),
        "slope": r.decimal(*r.story.slopes, places=3),
        "change": r.choice([1.5, 2, 2.5, 3]) * (r.sign() if r.story.slopes[0] < 0 else 1),
        "start": r.integer(7, 13),
        "gap": r.integer(5, 15),
        "other_slope": r.decimal(*r.story.slopes, places=3),
    }


def solve(
    q: Draft,
    task: str,
    constant: Number,
    slope: Number,
    start: Positive,
    change: Number,
    gap: Number,
    other_slope: Number,
) -> None:
    q.require(0 < abs(slope) < 1, "slope must be below 1 in size and not 0, for the approximation to apply")
    q.require(0 < abs(other_slope) < 1, "other_slope must be below 1 in size and not 0, like slope")
    q.require(0 < gap < 100, "gap is a percentage between 0 and 100")
    two_studies(q, task, slope, other_slope, "higher", "lower")
    size = abs(slope)
    if task == "effect":
        effect = 100 * slope * change
        q.ask(
            "effect",
            effect,
            unit="%",
            may_coincide=True,
            proportion=slope * change,
            not_scaled=100 * slope,
            coefficient=slope,
            sign_reversed=-effect,
            intercept_added=100 * constant + effect,
            new_value_used=100 * slope * (start + change),
            old_value_used=100 * slope * start,
            regressor_in_percent=100 * slope * change / start,
            new_level=100 + effect,
            exact=percent_change(slope * change),
        )
    else:
        needed, ratio = gap / (100 * size), 1 + gap / 100 * slope / size
        q.ask(
            "needed",
            needed,
            unit=q.story.x_units,
            bounds=(0, None),
            may_coincide=True,
            percent_for_proportion=gap / size,
            inverted=1 / needed,
            multiplied=gap * 100 * size,
            as_elasticity=gap * size,
            one_percent=needed / gap,
            proportion_over_percent=needed / 100,
            ratio_for_change=ratio / size,
            per_unit=100 * size,
            exact=ln(ratio) / slope,
        )
