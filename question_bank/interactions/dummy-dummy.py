from quizgen.engine import Draft, Dummy, Givens, Number, Random, coefficients, table

# The two groups that a gap compares, each as (A, B).
PAIRS = {"a": ((1, 1), (0, 1)), "b": ((1, 1), (1, 0)), "across": ((0, 1), (1, 0))}
# The restriction that makes two groups' means equal, and those groups.
EQUALITIES = {
    "a": ("b1 + b3 = 0", PAIRS["a"]),
    "b": ("b2 + b3 = 0", PAIRS["b"]),
    "across": ("b1 = b2", PAIRS["across"]),
    "base": ("b1 + b2 + b3 = 0", ((1, 1), (0, 0))),
    "a-alone": ("b1 = 0", ((1, 0), (0, 0))),
    "b-alone": ("b2 = 0", ((0, 1), (0, 0))),
}
CELLS = [(0, 0), (1, 0), (0, 1), (1, 1)]


def group_means(b0: Number, b1: Number, b2: Number, b3: Number) -> dict[tuple[int, int], Number]:
    return {(a, b): b0 + b1 * a + b2 * b + b3 * a * b for a, b in CELLS}


def draw(r: Random) -> Givens:
    first, later = ([r.decimal(*limits, places=1) for limits in r.story.ranges] for _ in range(2))
    compared = r.choice(["a", "a", "b", "b", "across"])
    return {
        **{f"b{j}": b for j, b in enumerate(first)},
        "compared": compared,
        "tested": r.choice([name for name in EQUALITIES if name != compared]),
        "gap_in": r.choice(["units", "percent"]),
        "interacted": r.choice([1, 1, 0]),
        **{f"m{a}{b}": mean.round(1) for (a, b), mean in group_means(*later).items()},
    }


def state(q: Draft, tested: str, gap_in: str, interacted: bool) -> None:
    null, pair = EQUALITIES[tested]
    others = {name: other for name, (other, _) in EQUALITIES.items() if name != tested}
    q.hypothesis("null", null, symbols=coefficients(3), product_alone="b3 = 0", **others)
    q.show(equal=[q.story.groups[a][b] for a, b in pair])
    left, other_left = ("log(y)", "y") if gap_in == "percent" else ("y", "log(y)")
    additive, full = "b0 + b1*da + b2*db", "b0 + b1*da + b2*db + b3*da*db"
    controlled = {additive: f"{additive} + b3*z + u", full: f"{full} + b4*z + u"}
    right, other_right = (full, additive) if interacted else (additive, full)
    q.model(
        "specification",
        f"{left} = {controlled[right]}",
        variables=["y", "z"],
        dummies=["da", "db"],
        other_product=f"{left} = {controlled[other_right]}",
        other_scale=f"{other_left} = {controlled[right]}",
        other_scale_and_product=f"{other_left} = {controlled[other_right]}",
        product_only=f"{left} = b0 + b1*da*db + b2*z + u",
        product_with_control=f"{left} = b0 + b1*da + b2*db + b3*z + b4*da*z + u",
        other_scale_product_with_control=f"{other_left} = b0 + b1*da + b2*db + b3*z + b4*da*z + u",
        all_products=f"{left} = {full} + b4*z + b5*da*z + u",
        other_scale_no_control=f"{other_left} = {right} + u",
        no_control=f"{left} = {right} + u",
    )


def solve(
    q: Draft,
    b0: Number,
    b1: Number,
    b2: Number,
    b3: Number,
    compared: str,
    m00: Number,
    m10: Number,
    m01: Number,
    m11: Number,
    tested: str,
    gap_in: str,
    interacted: Dummy,
) -> None:
    means, (first, second), unit = group_means(b0, b1, b2, b3), PAIRS[compared], q.story.unit
    names, both = {(a, b): q.story.groups[a][b] for a, b in CELLS}, means[1, 1]
    means[1, 1] = q.ask(
        "mean",
        both,
        places=1,
        unit=unit,
        product_left_out=both - b3,
        product_alone=b3,
        main_effects_left_out=b0 + b3,
        intercept_left_out=both - b0,
        product_subtracted=both - 2 * b3,
        a_left_out=both - b1,
        b_left_out=both - b2,
    )
    gap = means[first] - means[second]
    if compared == "across":
        mistakes = {"product_included": gap + b3, "effects_added": b1 + b2}
    else:
        own, other = (b1, b2) if compared == "a" else (b2, b1)
        mistakes = {"product_left_out": own, "product_subtracted": own - b3, "wrong_dummy": other + b3}
    q.ask(
        "gap",
        gap,
        mistakes,
        places=1,
        unit=unit,
        product_alone=b3,
        against_base=means[first] - b0,
        reversed=-gap,
        intercept_kept=gap + b0,
    )
    product = (m11 - m01) - (m10 - m00)
    q.prefer(product != b3, "the second sample repeats the printed coefficient")
    q.ask(
        "product",
        product,
        places=1,
        group_mean=m11,
        against_base=m11 - m00,
        one_gap=m11 - m01,
        other_gap=m11 - m10,
        main_effect=m10 - m00,
        gaps_added=(m11 - m01) + (m10 - m00),
        reversed=-product,
    )
    groups = [name.capitalize() for name in names.values()]
    sums = [f"${b0}$", f"${b0} + {b1}$", f"${b0} + {b2}$", f"${b0} + {b1} + {b2} + {b3}$"]
    q.show(
        first=names[first],
        second=names[second],
        first_mean=means[first],
        second_mean=means[second],
        means=table({"Group": groups, "Fitted value": sums, "Mean": means.values()}),
        later_means=table({"Group": groups, "Mean": [m00, m10, m01, m11]}),
    )
    state(q, tested, gap_in, bool(interacted))
