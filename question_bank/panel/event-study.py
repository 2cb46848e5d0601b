from quizgen.engine import (
    Column,
    Draft,
    Givens,
    Level,
    Positive,
    Random,
    Whole,
    coefficients,
    decide_f,
    draw_f,
    printed,
    table,
    total,
)

YEARS = [-3, -2, 0, 1, 2]


def draw(r: Random) -> Givens:
    level, se = r.choice([0.10, 0.05, 0.05, 0.01]), r.uniform(0.4, 0.7)
    f = draw_f(r, 2, None, level)
    # The two leads share their base year, which gives them a correlation of a half. These sizes then give this F.
    ratio = r.uniform(0.3, 0.7)
    lead = int(r.sign()) * se * (1.5 * f / (1 - ratio + ratio**2)) ** 0.5
    effect, growth = r.uniform(1.5, 3), r.uniform(0.5, 1.2)
    lags = [int(r.story.sign) * (effect + growth * year + r.uniform(-0.2, 0.2)) for year in range(3)]
    start, end = r.choice([(-3, 1), (-3, 2), (-2, 1), (-2, 2), (0, 2)])
    b = [printed(value, 2) for value in (lead, lead * ratio, *lags)]
    return {"b": b, "f": printed(f, 2), "level": level, "start": start, "end": end}


def solve(q: Draft, b: Column, f: Positive, level: Level, start: Whole, end: Whole) -> None:
    q.require(len(b) == len(YEARS), "b needs five coefficients")
    q.require(int(start) in YEARS and int(end) in YEARS, "start and end are among -3, -2, 0, 1 and 2")
    q.require(start < end, "start must come before end")
    early, late = YEARS.index(int(start)), YEARS.index(int(end))
    first, last = b[early], b[late]
    q.ask(
        "growth",
        last - first,
        from_base=last,
        added=last + first,
        cumulated=total(b[early + 1 : late + 1]),
        reversed=first - last,
        per_year=(last - first) / (end - start),
    )
    q.hypothesis(
        "null",
        "b1 = 0, b2 = 0",
        symbols=coefficients(5),
        equal_leads="b1 = b2",
        lags="b3 = 0, b4 = 0, b5 = 0",
        everything="b1 = b2 = b3 = b4 = b5 = 0",
        equal_lags="b3 = b4 = b5",
        all_equal="b1 = b2 = b3 = b4 = b5",
    )
    columns: dict[str, list[str] | Column] = {
        "Year": [f"${year}$" for year in YEARS],
        "Coefficient": [rf"$\beta_{place}$" for place in range(1, 6)],
        "Estimate": b,
    }
    q.show(estimates=table(columns, across=True), first=first, last=last)
    q.show(reject=decide_f(q, "decision", f, 2, None, level))
