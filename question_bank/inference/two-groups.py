from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Positive,
    Random,
    Whole,
    coefficients,
    limit_mistakes,
    negated,
    printed,
    sqrt,
    t_critical,
    t_mistakes,
)


def draw(r: Random) -> Givens:
    n1, n0 = r.integer(120, 300, step=5), r.integer(200, 600, step=5)
    level = r.choice([0.10, 0.05, 0.05, 0.01])
    se = printed(r.uniform(*r.story.sd) * float(sqrt(1 / n0 + 1 / n1)), 2)
    t = float(t_critical(None, level)) + r.sign() * r.uniform(0.15, 0.9)
    return {
        "intercept": r.decimal(*r.story.means),
        "gap": printed(t * float(se * r.choice(r.story.signs)), 2),
        "se": se,
        "n1": n1,
        "n0": n0,
        "level": level,
        "route": r.choice(["t", "interval"]),
        "gap_kind": r.choice(["constant", "changing"]),
    }


def ask_hypotheses(q: Draft, gap: Number) -> None:
    q.hypothesis(
        "null",
        "b1 = 0",
        symbols=coefficients(1),
        about_estimate="b1hat = 0",
        intercept_zero="b0 = 0",
        coefficients_equal="b0 = b1",
        claim_in_null="b1 != 0",
        intercept_nonzero="b0 != 0",
    )
    q.hypothesis(
        "alternative",
        "b1 != 0",
        symbols=coefficients(1),
        about_estimate="b1hat != 0",
        side_from_estimate="b1 > 0" if gap > 0 else "b1 < 0",
        equality_in_alternative="b1 = 0",
    )


def ask_specification(q: Draft, constant: bool) -> None:
    y, dummy, other, x = q.story.y_name, q.story.dummy, q.story.other, q.story.control
    parallel = f"{y} = b0 + b1*{dummy} + b2*{x}"
    crossing = f"{parallel} + b3*{dummy}*{x}"
    q.model(
        "specification",
        f"{parallel if constant else crossing} + u",
        variables=[y, x],
        categories=[[dummy, other]],
        product_added=f"{crossing} + u" if constant else None,
        no_product=None if constant else f"{parallel} + u",
        no_control=f"{y} = b0 + b1*{dummy} + u",
        no_dummy=f"{y} = b0 + b1*{x} + b2*{dummy}*{x} + u",
        both_dummies=f"{parallel} + b3*{other} + u",
        both_dummies_and_product=f"{crossing} + b4*{other} + u",
        both_dummies_no_control=f"{y} = b0 + b1*{dummy} + b2*{other} + u",
    )


def solve(
    q: Draft,
    intercept: Number,
    gap: Number,
    se: Positive,
    n1: Whole,
    n0: Whole,
    level: Level,
    route: str,
    gap_kind: str,
) -> None:
    q.require(min(n0, n1) >= 60, "each group needs at least 60 members, for large-sample critical values")
    # The two standard errors must fit one regression, in which the intercept has variance s²/n0 and the gap
    # s²(1/n0 + 1/n1).
    intercept_se = (se * sqrt(n1 / (n0 + n1))).round(max(2, se.places or 0))
    ask_hypotheses(q, gap)
    ask_specification(q, gap_kind == "constant")
    c = q.critical_t(None, level)
    side = -1 if gap > 0 else 1  # the limit that decides the test
    if route == "t":
        q.skip("limit")
        mistakes = t_mistakes(gap, se) | {
            "intercept_tested": intercept / intercept_se,
            "intercept_se": gap / intercept_se,
            "mean_tested": (intercept + gap) / se,
            "ses_added": gap / (se + intercept_se),
            "root_n_again": gap / se * sqrt(n0 + n1),
            "sign_reversed": -gap / se,
        }
        t = q.ask("t", gap / se, mistakes)
        differ = q.exceeds(abs(t), c)
    else:
        q.skip("t")
        mistakes = limit_mistakes(gap, se, None, level, side) | {
            "intercept_interval": intercept + side * c * intercept_se,
            "intercept_se": gap + side * c * intercept_se,
            "ses_added": gap + side * c * (se + intercept_se),
        }
        margin = q.step("margin", c * se)
        limit = q.ask("limit", gap + side * margin, mistakes, unit=q.story.y_unit)
        differ = side * limit < 0
    q.choose("conclusion", differ=differ, cannot_tell=negated(differ))
    q.show(intercept_se=intercept_se, differ=differ, end="lower" if side < 0 else "upper")
