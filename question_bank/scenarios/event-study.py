from typing import NamedTuple

from quizgen.engine import (
    Column,
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    coefficients,
    line,
    points,
    printed,
)

YEARS, BASE = range(-4, 3), -1
DRIFT = {"sound": 0, "overstates": -1, "understates": 1}


class Study(NamedTuple):
    trend: str
    gaps: Column  # treated minus control in each year, less that gap in the base year
    margin: Number  # of each 95% interval
    treated_before: Number
    treated_after: Number
    control_before: Number
    control_after: Number


def draw(r: Random) -> Givens:
    trend, fall = r.choice(list(DRIFT)), r.uniform(7, 10)
    drift = DRIFT[trend] * r.uniform(1.9, 2.3)
    effect = -fall - 3 * drift * (drift > 0)  # so that the table always shows a fall
    gaps = [
        printed(drift * (year - BASE) + effect * (year >= 0) + r.uniform(-0.6, 0.6) * (year != BASE), 1)
        for year in YEARS
    ]
    control, change = r.decimal(70, 95, places=1), r.choice([-1, -1, -1, 1]) * r.decimal(3, 7, places=1)
    treated, margin = control + r.sign() * r.decimal(4, 9, places=1), r.decimal(1.8, 2.4, places=1)
    value = r.integer(*r.story.value)
    even = -float(gaps[-1]) + int(r.sign()) * r.choice([0.45, 1.8, 2]) * float(margin)
    return {
        "study": Study(trend, gaps, margin, treated, treated + change + gaps[-1], control, control + change),
        "value": value,
        "cost": printed(even * float(value), 0),
    }


def plot(q: Draft, study: Study) -> None:
    estimated = [(year, gap) for year, gap in zip(YEARS, study.gaps, strict=True) if year != BASE]
    q.plot(
        line([YEARS[0] - 0.5, YEARS[-1] + 0.5], [0, 0]),
        *(line([year, year], [gap - study.margin, gap + study.margin]) for year, gap in estimated),
        points(YEARS, study.gaps),
        alt=f"An event study for the years −4 to 2. The estimates are {', '.join(map(str, study.gaps))}."
        f" Each interval reaches {study.margin} to either side, except in the base year, −1.",
        x="Year (the policy starts in year 0)",
        y=f"Gap in {q.story.y}, relative to year −1",
    )


def solve(q: Draft, study: Study, value: Positive, cost: Positive) -> None:
    plot(q, study)
    y = q.story.y
    q.model(
        "specification",
        f"{y} = b0 + b1*treated + b2*after + b3*treated*after + u",
        variables=[y],
        dummies=["treated", "after"],
        no_product=f"{y} = b0 + b1*treated + b2*after + u",
        product_alone=f"{y} = b0 + b1*treated*after + u",
        no_period=f"{y} = b0 + b1*treated + b2*treated*after + u",
        no_group=f"{y} = b0 + b1*after + b2*treated*after + u",
        logged_outcome=f"log({y}) = b0 + b1*treated + b2*after + b3*treated*after + u",
    )
    treated, control = study.treated_after - study.treated_before, study.control_after - study.control_before
    effect = q.ask(
        "effect",
        treated - control,
        places=1,
        treated_change=treated,
        gap_after=study.treated_after - study.control_after,
        changes_added=treated + control,
        order_reversed=control - treated,
    )
    q.hypothesis(
        "null",
        "b1 = 0, b2 = 0, b3 = 0",
        symbols=coefficients(6)[1:],
        only_equal="b1 = b2, b2 = b3",
        only_sum="b1 + b2 + b3 = 0",
        only_last="b3 = 0",
        later_years="b4 = 0, b5 = 0, b6 = 0",
        every_year="b1 = 0, b2 = 0, b3 = 0, b4 = 0, b5 = 0, b6 = 0",
        later_equal="b4 = b5, b5 = b6",
        before_as_after="b1 = b4, b2 = b5, b3 = b6",
        same_average="b1 + b2 + b3 = b4 + b5 + b6",
        later_sum="b4 + b5 + b6 = 0",
        every_year_equal="b1 = b2, b2 = b3, b3 = b4, b4 = b5, b5 = b6",
    )
    q.choose("trend", study.trend)
    benefit = -effect * value
    q.ask(
        "net",
        benefit - cost,
        places=1,
        unit="thousands of euros",
        cost_ignored=benefit,
        fall_as_loss=-benefit - cost,
        whole_change=-treated * value - cost,
        cost_less_benefit=cost - benefit,
        per_case=value + cost / effect,
        benefit_over_cost=benefit / cost,
        one_case=value - cost,
        cost_added=benefit + cost,
    )
    even, least, most = cost / value, -study.gaps[-1] - study.margin, -study.gaps[-1] + study.margin
    position = "gain" if even < least else "loss" if even > most else "inside"
    q.show(trend_id=study.trend, even=even, least=least, most=most, position=position)
