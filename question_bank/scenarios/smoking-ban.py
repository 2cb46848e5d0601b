import numpy as np

from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Random,
    Whole,
    ask_alternative,
    ask_null,
    ask_t,
    decide_t,
    number,
)
from quizgen.engine.study import Data, Model, fit, results

LABELS = {"rate": "admission rate", "ban": "Ban", "after": "After", "both": r"Ban $\times$ After"}
DISTRICTS = 6  # in each region


def simulate(r: Random, regions: int) -> Data:
    g, n = r.numpy, 2 * DISTRICTS * regions
    cell = np.arange(n) // DISTRICTS  # a region in one year
    region, after = cell // 2, cell % 2
    ban = region < regions // 2
    # Shocks that a region's districts share in a year are what makes clustering matter.
    shared = g.normal(0, 6, regions)[region] + g.normal(0, 13, 2 * regions)[cell]
    rate = r.uniform(210, 260) + r.sign() * r.uniform(14, 26) * ban - r.uniform(10, 20) * after
    rate = rate - r.uniform(8, 20) * ban * after + shared + g.normal(0, 14, n)
    return {"rate": rate, "ban": ban, "after": after, "both": ban * after, "region": region}


def draw(r: Random) -> Givens:
    regions = r.choice([30, 36, 42, 50])
    data = simulate(r, int(regions))
    m2 = fit(data, "rate", "ban", "after", "both", cluster="region")
    return {
        "m1": fit(data, "rate", "ban", "after", "both", robust=True),
        "m2": m2,
        "regions": regions,
        # From the printed coefficients, so that the mean agrees with the table.
        "later": sum(m2.b.values(), number(0)).round(2),
        "asked": r.choice(["ban", "after"]),
        "level": r.choice([0.05, 0.01]),
        "threat": r.choice(["screening", "ageing"]),
    }


def solve(q: Draft, m1: Model, m2: Model, regions: Whole, later: Number, asked: str, level: Number) -> None:
    base, gap, trend = m2.b["const"], m2.b["ban"], m2.b["after"]
    q.require(regions == m2.n / (2 * DISTRICTS), "the number of regions must match the table")
    q.prefer(m1.b == m2.b, "the columns are rounded differently")
    q.prefer(m2.se["both"] > 1.2 * m1.se["both"], "clustering makes little difference")
    q.choose("reading", "gap-before" if asked == "ban" else "control-change")
    without = q.ask(
        "without",
        base + gap + trend,
        unit="admissions per 100,000",
        bounds=(0, None),
        no_trend=base + gap,
        no_gap=base + trend,
        intercept_alone=base,
        actual_mean=later,
        trend_subtracted=base + gap - trend,
        gap_subtracted=base - gap + trend,
        both_subtracted=base - gap - trend,
    )
    effect = q.ask(
        "effect",
        later - without,
        unit="admissions per 100,000",
        own_change=later - base - gap,
        later_gap=later - base - trend,
        against_intercept=later - base,
        changes_added=later - base - gap + trend,
        order_reversed=without - later,
        trend_reported=trend,
    )
    q.prefer(effect < -2, "the ban does not seem to lower admissions")
    ask_null(q, "null", m2, "both", 0, "below")
    ask_alternative(q, "alternative", m2, "both", 0, "below", group_tested="b1 < 0", year_tested="b2 < 0")
    t = ask_t(q, "t", m2._replace(b=m2.b | {"both": effect}), "both")
    decide_t(q, "verdict", t, regions - 1, level, "below")
    table = results([m1, m2], LABELS, stars=False, blank=[(1, "both"), (2, "both")])
    q.show(table=table, districts=DISTRICTS)
