import numpy as np

from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Random,
    ask_alternative,
    ask_null,
    ask_percent,
    ask_t,
    decide_t,
)
from quizgen.engine.study import Data, Model, fit, results

LABELS = {
    "crime": r"$\ln(\text{crime})$",
    "police": r"$\ln(\text{police})$",
    "jobless": "Unemployment",
    "later": "Later year",
    "d_crime": r"$\Delta\ln(\text{crime})$",
    "d_police": r"$\Delta\ln(\text{police})$",
    "d_jobless": r"$\Delta$ Unemployment",
}


def simulate(r: Random, way: int) -> tuple[Data, Data]:
    """The two years stacked, and each city's changes. `way` is 1 if crime tends to rise, and -1 if not."""
    g, n = r.numpy, int(r.integer(90, 150, step=20))
    shape, later = (2, n), np.array([[0], [1]])
    staffing = g.normal(0, 0.25, n)
    lasting = float(r.choice([0.8, -0.5])) * staffing + g.normal(0, 0.22, n)  # the city effect
    police = 5.5 + staffing + g.normal(0, 0.08, shape)
    jobless = g.uniform(4, 10, n) + g.normal(0, 1, shape)
    trend = way * r.uniform(0.08, 0.15)
    crime = 3.5 - r.uniform(0.1, 0.3) * (police - 5.5) + 0.03 * jobless + trend * later
    panel = {"crime": crime + lasting + g.normal(0, 0.09, shape), "police": police, "jobless": jobless}
    stacked = {name: values.ravel() for name, values in panel.items()}
    stacked |= {"later": np.repeat([0, 1], n), "city": np.tile(np.arange(n), 2)}
    return stacked, {f"d_{name}": values[1] - values[0] for name, values in panel.items()}


def draw(r: Random) -> Givens:
    way, start = r.choice([-1, 1]), r.decimal(6, 8, places=1)
    stacked, changes = simulate(r, int(way))
    return {
        "pooled": fit(stacked, "crime", "police", "jobless", "later", cluster="city"),
        "changes": fit(changes, "d_crime", "d_police", "d_jobless", robust=True),
        "hired": r.choice([0.12, 0.15, 0.18, 0.22]),
        "start": start,
        "finish": (start + way * r.choice([1.5, 2, 2.5])).round(1),
        "level": r.choice([0.05, 0.01]),
        "feedback": r.choice(["hiring", "budget"]),
    }


def solve(
    q: Draft, pooled: Model, changes: Model, hired: Number, start: Number, finish: Number, level: Number
) -> None:
    trend, slope, jobless = (changes.b[name] for name in ("const", "d_police", "d_jobless"))
    q.prefer(slope < -0.04 and jobless > 0.005, "a coefficient has an implausible sign or size")
    moved = finish - start
    exact = trend + slope * hired + jobless * moved
    change = q.ask(
        "change",
        trend + q.step("from_police", slope * hired, 3) + q.step("from_jobless", jobless * moved, 3),
        places=3,
        intercept_left_out=exact - trend,
        level_for_change=exact + jobless * start,
        difference_reversed=exact - 2 * jobless * moved,
        police_alone=slope * hired,
        police_in_percent=exact + 99 * slope * hired,
        police_change_left_out=trend + slope + jobless * moved,
    )
    ask_percent(q, "percent", change)
    ask_null(q, "null", changes, "d_police", 0, "below")
    ask_alternative(q, "alternative", changes, "d_police", 0, "below")
    decide_t(q, "verdict", ask_t(q, "t", changes, "d_police"), changes.df, level, "below")
    bias = pooled.b["police"] - slope
    q.prefer(abs(bias) > 1.5 * (pooled.se["police"] + changes.se["d_police"]), "the columns hardly differ")
    q.choose("sorting", more=bias > 0, fewer=bias < 0)
    q.show(table=results([pooled, changes], LABELS, stars=False))
