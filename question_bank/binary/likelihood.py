from math import log

from quizgen.engine import Count, Draft, Givens, Level, Number, Random, Whole, chi2_critical, printed


def draw(r: Random) -> Givens:
    n, added, level = r.integer(200, 600, step=10), r.integer(3, 7), r.choice([0.10, 0.05, 0.05, 0.01])
    # An intercept alone fits the sample's share of ones, which fixes its log-likelihood.
    ones = round(int(n) * r.uniform(0.3, 0.7))
    null = sum(count * log(count / int(n)) for count in (ones, int(n) - ones))
    small = null * r.uniform(0.72, 0.92)
    times_critical = r.uniform(1.1, 1.8) if r.chance() else r.uniform(0.4, 0.9)
    lr = float(chi2_critical(int(added), level)) * times_critical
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
    q: Draft, n: Whole, k: Count, added: Whole, level: Level, null: Number, small: Number, large: Number
) -> None:
    q.require(null <= small <= large < 0, "the log-likelihoods must be negative, with null <= small <= large")
    q.require(2 <= added <= 10, "added is from 2 to 10")
    q.require(n > k + added + 1, "n must exceed the number of coefficients")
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
    q.decide("decision", lr, q.critical_chi2(added, level))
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
