from quizgen.engine import Draft, Dummy, Givens, Number, Random


def draw(r: Random) -> Givens:
    coefficients = {f"b{j}": r.decimal(*limits) for j, limits in enumerate(r.story.ranges)}
    return {**coefficients, "x": r.integer(*r.story.xs), "group": r.choice([1, 1, 1, 0])}


def solve(q: Draft, b0: Number, b1: Number, b2: Number, b3: Number, x: Number, group: Dummy) -> None:
    q.ask(
        "intercept",
        b0 + b2,
        unit=q.story.unit,
        base_group=b0,
        shift_alone=b2,
        shift_subtracted=b0 - b2,
        product_for_dummy=b0 + b3,
        product_included=b0 + b2 + b3,
        at_one=b0 + b1 + b2 + b3,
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
        multiplied=b1 * b3,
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
