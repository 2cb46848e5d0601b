from quizgen.engine import Draft, Dummy, Givens, Number, Random, coefficients, printed


def draw(r: Random) -> Givens:
    s = r.story
    return {
        "b0": r.decimal(*s.b0),
        "b1": r.decimal(*s.b1),
        "b2": printed(r.sign() * r.decimal(*s.shift), 2),
        "b3": printed(r.sign() * r.decimal(*s.shift), 2),
        "asked": r.choice([0, 1, 1]),
    }


def solve(q: Draft, b0: Number, b2: Number, b3: Number, asked: Dummy) -> None:
    q.prefer(abs(b2 - b3) > abs(b3) / 10, "the two categories hardly differ")
    q.ask(
        "intercept",
        b0 + b3,
        unchanged=b0,
        subtracted=b0 - b3,
        other_category=b0 + b2,
        both_added=b0 + b2 + b3,
        gap_only=b3,
    )
    own, other = asked * b2, (1 - asked) * b2
    q.ask(
        "coefficient",
        own - b3,
        reversed=b3 - own,
        old_coefficient=b2,
        gaps_added=b2 + b3 if asked else None,
        own_intercept=b0 + own,
        other_dummy=other - b3,
    )
    q.hypothesis(
        "null",
        "b2 = b3",
        symbols=coefficients(3),
        old_base="b2 = 0",
        all_equal="b2 = 0, b3 = 0",
        sum_zero="b2 + b3 = 0",
        new_base="b3 = 0",
    )
