from quizgen.engine import Count, Draft, Givens, Random, Whole, coefficients, symbol

TERMS = {"x": r"\x", "z": r"\z", "xz": r"\x\z"}
ORDERS = ["x z xz", "z x xz", "x xz z", "z xz x"]


def draw(r: Random) -> Givens:
    return {"order": r.choice(ORDERS), "level": r.integer(*r.story.levels), "at": r.integer(*r.story.xs)}


def solve(q: Draft, order: str, level: Count, at: Whole) -> None:
    q.require(level == 1 or not q.story.dummy, "level must be 1 for a dummy")
    q.require(at > 1, "at must be above 1")
    names, betas, x, z = order.split(), coefficients(3), symbol("x"), symbol("z")
    base, z_value, x_value = betas[0], int(level), int(at)
    own, shift, product = (betas[names.index(name) + 1] for name in TERMS)
    intercept, slope = base + z_value * shift, own + z_value * product
    q.algebra(
        "intercept",
        intercept,
        symbols=betas,
        base_line=base,
        shift_only=z_value * shift,
        product_added=intercept + z_value * product,
        shifts_swapped=base + z_value * product,
        other_shift_only=z_value * product,
        **({"value_left_out": base + shift} if z_value > 1 else {}),
    )
    q.algebra(
        "slope",
        slope,
        symbols=betas,
        base_line=own,
        shift_only=z_value * product,
        level_added=slope + z_value * shift,
        shifts_swapped=own + z_value * shift,
        other_shift_only=z_value * shift,
        **({"value_left_out": own + product} if z_value > 1 else {}),
    )
    q.algebra(
        "effect",
        own + product * z,
        symbols=[*betas, x, z],
        product_ignored=own,
        own_term_lost=product * z,
        wrong_variable=own + product * x,
    )
    q.algebra(
        "gap",
        shift + x_value * product,
        symbols=betas,
        gap_at_zero=shift,
        gap_at_one=shift + product,
        product_only=x_value * product,
        common_slope_kept=shift + x_value * (own + product),
        slope_only=x_value * slope,
        slope_gap=product,
        one_mean=intercept + x_value * slope,
    )
    q.hypothesis(
        "null",
        f"{shift} = 0",
        symbols=betas,
        same_slope=f"{product} = 0",
        same_line=f"{shift} = 0, {product} = 0",
        shift_as_intercept=f"b0 = {shift}",
        zero_intercept="b0 = 0",
    )
    terms = (rf"\beta_{place}{TERMS[name]}" for place, name in enumerate(names, 1))
    q.show(terms=" + ".join(terms), own=rf"\beta_{names.index('x') + 1}")
