from math import log

from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Level,
    Number,
    Random,
    Whole,
    ask_zero_slopes,
    chi2_critical,
    coefficients,
    printed,
)


def draw(r: Random) -> Givens:
    n, added, level = r.integer(200, 600, step=10), r.integer(3, 4), r.choice([0.10, 0.05, 0.05, 0.01])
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


def _ask_hypotheses(q: Draft, k: int, added: int) -> None:
    places = range(1, k + added + 1)
    regressors, slopes = [f"x{j}" for j in places], [f"b{j}" for j in places]
    ask_zero_slopes(q, "restrictions", regressors, regressors[k:])
    non_zero = [f"{slope} != 0" for slope in slopes]
    q.hypothesis(
        "alternative",
        " or ".join(non_zero[k:]),
        symbols=coefficients(k + added),
        every_one=", ".join(non_zero[k:]),
        sum_not_zero=f"{' + '.join(slopes[k:])} != 0",
        any_slope=" or ".join(non_zero),
    )


def solve(
    q: Draft, n: Whole, k: Count, added: Whole, level: Level, null: Number, small: Number, large: Number
) -> None:
    q.require(null <= small <= large < 0, "the log-likelihoods must be negative, with null <= small <= large")
    q.require(2 <= added <= 10, "added is from 2 to 10")
    q.require(n > k + added + 1, "n must exceed the number of coefficients")
    q.require(k <= 10, "k is at most 10")
    _ask_hypotheses(q, int(k), int(added))
    gain = large - small
    lr = q.ask(
        "lr",
        2 * gain,
        not_doubled=gain,
        reversed=-2 * gain,
        against_null=2 * (large - null),
        against_null_not_doubled=large - null,
        wrong_pair=2 * (small - null),
        per_restriction=2 * gain / added,
        ratio_of_logs=2 * large / small,
    )
    c = q.critical_chi2(added, level)
    all_slopes = chi2_critical(int(k + added), level).round(2)
    q.ask("critical", c, may_coincide=True, all_slopes=all_slopes, f_value=(c / added).round(2))
    q.decide("decision", lr, c)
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
