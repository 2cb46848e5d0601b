from quizgen.engine import Count, Draft, Givens, Number, Random


def draw(r: Random) -> Givens:
    slope = r.decimal(*r.story.slope, places=2)
    return {
        "slope": slope,
        "pooled": (slope + r.story.bias * abs(slope) * r.decimal(0.5, 0.9, places=2)).round(2),
        "trend": r.sign() * r.decimal(0.6, 3.5, places=2),
        "start": r.integer(12, 22),
        "rise": r.integer(2, 5),
        "design": r.choice(["constant", "interaction", "control"]),
    }


def ask_equation(q: Draft, design: str) -> None:
    trait, control = q.story.constant[0], q.story.control[0]
    changes = "b1*dx + b2*dw" if design == "control" else "b1*dx"
    with_trait = f"{changes} + b{3 if design == 'control' else 2}*{trait}"
    right, wrong = (with_trait, changes) if design == "interaction" else (changes, with_trait)
    mistakes = {"constant_dropped" if design == "interaction" else "constant_kept": f"dy = b0 + {wrong} + u"}
    if design == "control":
        mistakes["control_in_levels"] = f"dy = b0 + b1*dx + b2*{control} + u"
        mistakes["control_dropped"] = "dy = b0 + b1*dx + u"
        mistakes["levels_no_intercept"] = f"dy = b1*dx + b2*{control} + u"
        mistakes["levels_and_constant"] = f"dy = b0 + b1*dx + b2*{control} + b3*{trait} + u"
    else:
        mistakes["slope_interacted"] = f"dy = b0 + b1*dx + b2*{trait}*dx + u"
        mistakes["interacted_no_intercept"] = f"dy = b1*dx + b2*{trait}*dx + u"
        mistakes["trait_and_product"] = f"dy = b0 + b1*dx + b2*{trait}*dx + b3*{trait} + u"
    q.model(
        "differenced",
        f"dy = b0 + {right} + u",
        variables=["dy", "dx", trait, *(["dw", control] if design == "control" else [])],
        no_intercept=f"dy = {right} + u",
        both_wrong=f"dy = {wrong} + u",
        **mistakes,
    )


def solve(
    q: Draft, slope: Number, pooled: Number, trend: Number, start: Count, rise: Count, design: str
) -> None:
    q.require((pooled - slope) * q.story.bias > 0, "the gap between the slopes does not suit the story")
    q.ask(
        "change",
        trend + slope * rise,
        no_trend=slope * rise,
        level_used=trend + slope * (start + rise),
        pooled_slope=trend + pooled * rise,
        one_unit=trend + slope,
        backwards=trend - slope * rise,
        trend_subtracted=slope * rise - trend,
    )
    ask_equation(q, design)
