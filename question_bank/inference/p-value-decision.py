from quizgen.engine import Draft, Givens, Number, Positive, Random, coefficients, normal_cdf, printed

# Ranges of |t| that are well inside each of the four verdicts.
BANDS = [(0.9, 1.58), (1.69, 1.91), (2.02, 2.48), (2.66, 2.86)]
EVIDENCE = {"no-level": "no significant", "ten": "only weak", "five": "fairly strong", "one": "strong"}


def draw(r: Random) -> Givens:
    size = r.decimal(*r.story.size)
    se = printed(float(size) / r.uniform(*r.choice(BANDS)), 2)
    return {"estimate": size if r.story.sign > 0 else -size, "se": se}


def both_tails(z: Number) -> Number | None:
    """A mistaken p-value; one that would print as zero tempts nobody."""
    p = 2 * normal_cdf(-abs(z))
    return p if p > 0.0005 else None


def solve(q: Draft, estimate: Number, se: Positive) -> None:
    q.hypothesis(
        "null",
        "b1 = 0",
        symbols=coefficients(1),
        about_estimate="b1hat = 0",
        estimate_as_value=f"b1 = {estimate}",
        claim_in_null="b1 != 0",
    )
    q.hypothesis(
        "alternative",
        "b1 != 0",
        symbols=coefficients(1),
        about_estimate="b1hat != 0",
        only_positive="b1 > 0",
        only_negative="b1 < 0",
        estimate_and_side="b1hat > 0" if estimate > 0 else "b1hat < 0",
        equality_in_alternative="b1 = 0",
    )
    t = q.step("t", estimate / se, places=2)
    q.require(abs(t).round(2) != 1.96, "the table gives a p-value of exactly 0.05")
    q.prefer(abs(t) < 2.9, "the p-value is too small for three decimals")
    q.normal_table(t)
    below = q.step("below", normal_cdf(abs(t)), places=4)
    tail = q.step("tail", 1 - below, places=3)
    p = q.ask(
        "p",
        2 * tail,
        places=3,
        bounds=(0, 1),
        not_doubled=tail,
        halved=tail / 2,
        table_entry=below,
        middle=1 - 2 * tail,
        doubled_twice=4 * tail if tail < 0.25 else None,
        in_percent=200 * tail if tail < 0.005 else None,
        estimate_looked_up=both_tails(estimate),
        t_inverted=both_tails(1 / t) if t else None,
        variance_for_se=both_tails(t / se),
        t_squared=both_tails(t**2),
    )
    q.choose(
        "levels",
        no_level=p >= 0.10,
        ten=(p < 0.10) & (p >= 0.05),
        five=(p < 0.05) & (p >= 0.01),
        one=p < 0.01,
    )
    q.show(evidence=EVIDENCE, entry=normal_cdf(abs(t).round(2)).round(4))
