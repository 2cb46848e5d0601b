from quizgen.engine import Column, Draft, Givens, NonZero, Random, coefficients


def draw(r: Random) -> Givens:
    return {
        "intercept": r.decimal(*r.story.intercept, places=1),
        "gaps": [r.decimal(*each, places=1) for each in r.story.gaps],
        "pair": r.sample([1, 2, 3], 2),
        "compared": r.choice(["all", "pair", "pair-and-base"]),
    }


def ask_null(q: Draft, slopes: list[str], with_base: bool) -> None:
    """The groups whose dummies have these slopes share one mean, and perhaps the base group has it too."""
    equal = " = ".join(slopes)
    q.hypothesis(
        "null",
        f"{equal} = 0" if with_base else equal,
        symbols=coefficients(3),
        base_ignored=equal if with_base else None,
        both_zero=None if with_base else f"{equal} = 0",
        intercept_as_gap=f"b0 = {equal}",
        intercept_zero=f"b0 = {equal} = 0",
        sum_zero=f"{' + '.join(slopes)} = 0",
    )


def ask_specification(q: Draft) -> None:
    y, x, (base, second, third) = q.story.y_name, q.story.x_name, q.story.second_groups
    line = f"{y} = b0 + b1*{x}"
    q.model(
        "specification",
        f"{line} + b2*{second} + b3*{third} + u",
        variables=[y, x],
        categories=[[base, second, third]],
        all_dummies=f"{line} + b2*{base} + b3*{second} + b4*{third} + u",
        one_dummy=f"{line} + b2*{second} + u",
        numbered=f"{line} + b2*({second} + 2*{third}) + u",
        slopes_differ=f"{line} + b2*{second}*{x} + b3*{third}*{x} + u",
        all_products=f"{line} + b2*{base}*{x} + b3*{second}*{x} + b4*{third}*{x} + u",
    )


def solve(q: Draft, intercept: NonZero, gaps: Column, pair: Column, compared: str) -> None:
    q.require(len(gaps) == 3, "gaps holds the three dummies' coefficients")
    q.require(len(pair) == len(set(pair) & {1, 2, 3}) == 2, "pair holds two different dummies, of 1, 2 and 3")
    i, j = map(int, pair)
    own, base = gaps[i - 1], gaps[j - 1]
    q.require(own and base and own != base, "the two coefficients must differ from zero and from each other")
    third = gaps[5 - i - j]
    q.prefer(own - base != third, "the key could be copied from the equation")
    q.ask(
        "rebased",
        own - base,
        places=1,
        unchanged=own,
        reversed=base - own,
        added=own + base,
        old_base=-base,
        third_group=own - third,
        against_average=own - (own + base + third) / 4,
        group_mean=intercept + own,
        new_intercept=intercept + base,
    )
    dummies = [1, 2, 3] if compared == "all" else sorted([i, j])
    ask_null(q, [f"b{dummy}" for dummy in dummies], with_base=compared != "pair")
    ask_specification(q)
    # With gaps of one sign, the base group's mean cannot be the overall mean by chance.
    q.show(one_sign=all(gap * own > 0 for gap in gaps), i=i, j=j, own=own, base=base)
    q.show(first=q.story.groups[0], group=q.story.groups[i], other=q.story.groups[j])
    q.show(side="above" if own > 0 else "below")
