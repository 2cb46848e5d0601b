from math import log

from quizgen.engine import Draft, Givens, Number, Random, Whole, chi2_critical, negated, printed


def draw(r: Random) -> Givens:
    n, added, level = r.integer(200, 600, step=10), r.integer(3, 7), r.choice([0.10, 0.05, 0.05, 0.01])
    # An intercept alone fits the sample's share of ones, which fixes its log-likelihood.
    ones = round(int(n) * r.uniform(0.3, 0.7))
    null = sum(count * log(count / int(n)) for count in (ones, int(n) - ones))
    small = null * r.uniform(0.72, 0.92)
    lr = float(chi2_critical(int(added), level)) * (
        r.uniform(1.1, 1.8) if r.chance() else r.uniform(0.4, 0.9)
    )
    return {
        "link": r.choice(["logit", "probit"]),
        "n": n,
        "k": r.integer(2, 5),
        "added": added,
        "level": level,
        "null": printed(null, 2),
        "small": printed(small, 2),
        "large": printed(small + lr / 2, 2),
    }


def solve(
    q: Draft,
    link: str,
    n: Whole,
    k: Whole,
    added: Whole,
    level: Number,
    null: Number,
    small: Number,
    large: Number,
) -> None:
    q.require(link in ("logit", "probit"), "link is logit or probit")
    q.require(null <= small <= large < 0, "the log-likelihoods must be negative, with null <= small <= large")
    q.require(k >= 1 and 2 <= added <= 10, "k is at least 1, and added is from 2 to 10")
    q.require(n > k + added + 1, "n must exceed the number of coefficients")
    q.require(100 * level in (10, 5, 1), "level is 0.10, 0.05 or 0.01")
    gain = large - small
    lr = q.ask(
        "lr",
        2 * gain,
        not_doubled=gain,
        reversed=-2 * gain,
        against_null=2 * (large - null),
        wrong_pair=2 * (small - null),
        per_restriction=2 * gain / added,
        times_restrictions=2 * gain * added,
        ratio_of_logs=2 * large / small,
    )
    reject = q.exceeds(lr, q.critical_chi2(added, level))
    q.choose("decision", reject=reject, fail_to_reject=negated(reject))
    ratio = q.step("ratio", large / null, places=3)
    q.ask(
        "pseudo",
        1 - ratio,
        places=3,
        bounds=(0, 1),
        not_subtracted=ratio,
        inverted=1 - null / large,
        wrong_base=null / large - 1,
        against_model_2=1 - large / small,
        for_model_2=1 - small / null,
        doubled=2 * (1 - ratio),
    )
    q.show(reject=reject)
