from quizgen.engine import Column, Draft, Givens, NonZero, Random


def draw(r: Random) -> Givens:
    return {
        "intercept": r.decimal(*r.story.intercept, places=1),
        "gaps": [r.decimal(*each, places=1) for each in r.story.gaps],
        "pair": r.sample([1, 2, 3], 2),
    }


def solve(q: Draft, intercept: NonZero, gaps: Column, pair: Column) -> None:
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
    # With gaps of one sign, the base group's mean cannot be the overall mean by chance.
    q.show(one_sign=all(gap * own > 0 for gap in gaps), i=i, j=j, own=own, base=base)
    q.show(first=q.story.groups[0], group=q.story.groups[i], other=q.story.groups[j])
    q.show(side="above" if own > 0 else "below")
