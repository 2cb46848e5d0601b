from math import log

from quizgen.engine import (
    Draft,
    Givens,
    NonZero,
    Number,
    Positive,
    Random,
    exp,
    ln,
    percent_change,
    printed,
    sqrt,
)


def draw(r: Random) -> Givens:
    b1, b2, x = r.decimal(*r.story.slopes, places=3), r.decimal(*r.story.gaps), r.integer(*r.story.xs)
    return {
        "b0": printed(log(r.uniform(1.2, 2.8)) - float(b1 * x + b2), 2),
        "b1": b1,
        "b2": b2,
        "x": x,
        "event": r.choice(["none", "some"]),
        "se": r.decimal(0.06, 0.16, places=3),
        "dispersion": r.decimal(1.6, 3.6, places=1),
    }


def solve(
    q: Draft, b0: Number, b1: NonZero, b2: NonZero, x: Number, event: str, se: Positive, dispersion: Number
) -> None:
    q.require(dispersion > 1, "dispersion must exceed 1")
    index = q.step("index", b0 + b1 * x + b2, places=2)
    m = q.ask(
        "expected",
        exp(index),
        index=index,
        no_dummy=exp(index - b2),
        no_intercept=exp(index - b0),
        term_by_term=exp(b0) + exp(b1 * x) + exp(b2),
        base_ten=exp(index * ln(10)),
    )

    def asked(zero: Number) -> Number:
        return zero if event == "none" else 1 - zero

    q.ask(
        "chance",
        asked(exp(-m)),
        places=3,
        bounds=(0, 1),
        complement=1 - asked(exp(-m)),
        exactly_one=m * exp(-m),
        index_for_mean=asked(exp(-index)),
        no_dummy=asked(exp(-exp(index - b2))),
        one_included=asked((1 + m) * exp(-m)) if event == "some" else None,
    )
    q.ask(
        "percent",
        100 * (q.step("factor", exp(b2), places=3) - 1),
        places=1,
        unit="%",
        approximation=100 * b2,
        ratio=100 * exp(b2),
        other_base=-percent_change(-b2),
        other_way=percent_change(-b2),
        proportion=exp(b2) - 1,
    )
    q.ask(
        "corrected",
        se * q.step("root", sqrt(dispersion)),
        places=3,
        not_rooted=se * dispersion,
        unchanged=se,
        divided=se / sqrt(dispersion),
        divided_not_rooted=se / dispersion,
        product_rooted=sqrt(se * dispersion),
    )
