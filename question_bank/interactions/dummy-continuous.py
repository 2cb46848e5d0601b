from quizgen.engine import Draft, Dummy, Givens, Number, Random, coefficients

# For each claim, its restrictions and the reason for them.
CLAIMS = {
    "parallel": ("b3 = 0", r"Parallel lines have equal slopes, and $\beta_3$ is the difference in slopes."),
    "same-line": ("b2 = 0, b3 = 0", "One line for both groups needs equal intercepts and equal slopes."),
    "flat": ("b1 + b3 = 0", r"The slope of the group with $D = 1$ is $\beta_1 + \beta_3$."),
    "both-flat": ("b1 = 0, b3 = 0", r"Both slopes, $\beta_1$ and $\beta_1 + \beta_3$, must be zero."),
    "meet": ("b2 + {x}*b3 = 0", r"The gap is $\beta_2 + \beta_3\x$, which must be zero at the given $\x$."),
}
MODELS = {
    "common-slope": "y = b0 + b1*x + b2*d + u",
    "common-intercept": "y = b0 + b1*x + b2*x*d + u",
    "separate-lines": "y = b0 + b1*x + b2*d + b3*x*d + u",
    "percent-gap": "log(y) = b0 + b1*x + b2*d + u",
    "percent-common-intercept": "log(y) = b0 + b1*x + b2*x*d + u",
    "percent-slopes": "log(y) = b0 + b1*x + b2*d + b3*x*d + u",
}
# The models that are asked for, and what each needs.
DESIGNS = {
    "common-slope": "A constant gap in units needs the outcome in levels, the dummy, and no product.",
    "common-intercept": "Straight lines from one point need levels and the product, but no lone dummy.",
    "percent-gap": "Percentages need the outcome in logs. A constant gap needs the dummy, and no product.",
    "percent-slopes": "Percentages need the outcome in logs. Two intercepts and two slopes need both the "
    "dummy and the product.",
}


def draw(r: Random) -> Givens:
    estimates = {f"b{j}": r.decimal(*limits) for j, limits in enumerate(r.story.ranges)}
    return {
        **estimates,
        "x": r.integer(*r.story.xs),
        "group": r.choice([1, 1, 1, 0]),
        "claim": r.choice(list(CLAIMS)),
        "design": r.choice(list(DESIGNS)),
    }


def state(q: Draft, claim: str, design: str, x: Number) -> None:
    nulls = {name: null.format(x=x) for name, (null, _) in CLAIMS.items()}
    q.hypothesis(
        "null",
        nulls.pop(claim),
        symbols=coefficients(3),
        dummy_alone="b2 = 0",
        slopes_equated="b1 = b3",
        all_zero="b1 = 0, b2 = 0, b3 = 0",
        all_added="b1 + b2 + b3 = 0",
        **nulls,
    )
    others = {name: model for name, model in MODELS.items() if name != design}
    q.model("specification", MODELS[design], variables=["y", "x"], dummies=["d"], **others)
    q.show(why=CLAIMS[claim][1], needs=DESIGNS[design])


def solve(
    q: Draft, b0: Number, b1: Number, b2: Number, b3: Number, x: Number, group: Dummy, claim: str, design: str
) -> None:
    q.ask(
        "intercept",
        b0 + b2,
        unit=q.story.unit,
        base_group=b0,
        shift_alone=b2,
        shift_subtracted=b0 - b2,
        product_for_dummy=b0 + b3,
        product_included=b0 + b2 + b3,
        slope_included=b0 + b1 + b2,
        as_average=b0 + b2 / 2,
    )
    slope = b1 + b3 * group
    q.ask(
        "slope",
        slope,
        unit=q.story.per,
        difference_alone=b3,
        other_group=b1 + b3 * (1 - group),
        difference_subtracted=b1 - b3,
        as_average=slope - b3 / 2,
        dummy_for_product=b1 + b2,
        everything_added=b1 + b2 + b3,
        x_for_dummy=b1 + b3 * x,
    )
    gap = b2 + b3 * x
    q.ask(
        "gap",
        gap,
        unit=q.story.unit,
        dummy_alone=b2,
        dummy_dropped=b3 * x,
        x_left_out=b2 + b3,
        reversed=-gap,
        whole_slope=gap + b1 * x,
        prediction=b0 + b1 * x + gap,
        product_subtracted=b2 - b3 * x,
        both_times_x=(b2 + b3) * x,
        base_slope=b2 + b1 * x,
        dummy_subtracted=b3 * x - b2,
    )
    q.show(g=int(group))
    state(q, claim, design, x)
