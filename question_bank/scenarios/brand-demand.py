from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Random,
    ask_alternative,
    ask_percent,
    ask_t,
    coefficients,
    decide_f,
    decide_t,
    exp,
    ln,
)
from quizgen.engine.study import Data, Model, fit, results

LABELS = {
    "sales": r"$\ln(\text{packs sold})$",
    "own": r"$\ln(\text{own price})$",
    "first": r"$\ln(\text{price of A})$",
    "second": r"$\ln(\text{price of B})$",
    "other": r"$\ln(\text{price of C})$",
}


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(205, 325, step=40))
    costs = g.normal(0, 0.06, n)  # a dear shop is dear for every brand
    own, first, second = costs + g.normal(0, 0.11, (3, n))
    other, cross = g.normal(0, 0.16, n), r.uniform(0.75, 0.95)
    rivals = cross * first + (cross - r.choice([0.0, 0.1, 0.6, 0.65])) * second
    noise = g.normal(0, 1, n) * (0.27 - 0.3 * own)
    sales = (
        5.2
        - r.choice([r.uniform(0.9, 1.15), r.uniform(1.3, 1.65)]) * own
        + rivals
        + r.sign() * r.uniform(0.3, 0.45) * other
        + noise
    )
    usual = float(ln(r.story.price))
    return {
        "sales": sales,
        "own": usual + own,
        "first": usual + first,
        "second": usual + second,
        "other": 0.6 + other,
    }


def draw(r: Random) -> Givens:
    data, tests = simulate(r), {"equal": [{"first": 1, "second": -1}]}
    return {
        "m1": fit(data, "sales", "own", robust=True),
        "m2": fit(data, "sales", "own", "first", "second", "other", robust=True, tests=tests),
        "cut": r.integer(3, 6),
        "move": r.sign() * r.choice([15, 20, 25]),
    }


def solve(q: Draft, m1: Model, m2: Model, cut: Number, move: Number) -> None:
    own, first, other = m2.b["own"], m2.b["first"], m2.b["other"]
    q.require(0 < cut < 100 and move > -100, "prices must stay positive")
    q.prefer(own < -0.7 and first > 0.3 and m2.b["second"] > 0, "a price has an odd coefficient")
    q.prefer(abs(other) > 2 * m2.se["other"], "the third product is not clearly related")
    q.choose("related", "substitute" if other > 0 else "complement")
    q.ask(
        "match",
        q.step("loss", first * cut) / -own,
        unit="%",
        bounds=(0, 100),
        loss_reported=first * cut,
        same_cut=cut,
        upside_down=cut * -own / first,
        multiplied=first * cut * -own,
        for_one_percent=first / -own,
    )

    ratio = 1 + move / 100
    log_ratio = q.step("log_ratio", ln(ratio), 3)
    change = q.step("log_change", own * log_ratio, 3)
    packs, factor = ask_percent(q, "packs", change, elasticity_times_percent=own * move), exp(change)
    q.ask(
        "revenue",
        100 * (ratio * (1 + packs / 100) - 1),
        places=1,
        unit="%",
        percentages_added=move + packs,
        packs_only=packs,
        price_only=move,
        percent_keeps_one=ratio * (100 + packs),
        price_subtracted=packs - move,
        elasticity_rule=(1 + own) * move if abs(own + 1) > 0.2 else None,
        percent_as_proportion=ratio * factor - 1 if abs(ratio * factor - 1) > 0.05 else None,
        sign_reversed=100 * (1 - ratio * factor),
    )
    ask_alternative(q, "alternative", m2, "own", -1, "below", size_only="b1 > 1")
    decide_t(q, "elastic", ask_t(q, "t", m2, "own", -1), m2.df, side="below")
    q.hypothesis(
        "null",
        "b2 - b3 = 0",
        symbols=coefficients(4),
        both_zero="b2 = 0, b3 = 0",
        sum_zero="b2 + b3 = 0",
        estimates_equal="b2hat = b3hat",
        estimates_cancel="b2hat + b3hat = 0",
    )
    q.prefer(m2.tests["equal"] >= 0.05, "an F of nearly zero looks like a misprint")
    decide_f(q, "equal", m2.tests["equal"], 1, m2.df)
    q.show(table=results([m1, m2], LABELS, stars=False), ratio=ratio)
