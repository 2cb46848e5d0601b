import numpy as np

from quizgen.engine import (
    Draft,
    End,
    Givens,
    Number,
    Positive,
    Random,
    ask_null,
    ask_zero_slopes,
    exp,
    printed,
)
from quizgen.engine.study import (
    Data,
    Model,
    ask_interval,
    ask_joint_f,
    ask_percent,
    ask_t,
    decide_f,
    decide_t,
    fit,
    results,
)

LABELS = {
    "wage": r"$\ln(\text{wage})$",
    "school": "Schooling",
    "exper": "Experience",
    "union": "Union member",
    "north": "North",
    "south": "South",
}


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(240, 400, step=40))
    school, region = g.integers(9, 19, n), g.integers(0, 3, n)
    exper = np.maximum(0, g.integers(22, 60, n) - school - 6)
    union, north, south = g.random(n) < 0.35, region == 1, region == 2
    regional = r.choice([0.0, 0.02, 0.08, 0.09]) * (north * 0.6 - south)
    wage = (
        1.5 + r.uniform(0.06, 0.09) * school + 0.012 * exper + 0.12 * union + regional + g.normal(0, 0.33, n)
    )
    return {"wage": wage, "school": school, "exper": exper, "union": union, "north": north, "south": south}


def draw(r: Random) -> Givens:
    data, tested = simulate(r), r.choice(["union", "school"])
    m2 = fit(data, "wage", "school", "exper", "union")
    return {
        "m1": fit(data, "wage", "school"),
        "m2": m2,
        "m3": fit(data, "wage", "school", "exper", "union", "north", "south"),
        "years": r.integer(3, 5),
        "tested": tested,
        "null": printed(float(m2.b[tested]) + r.uniform(0.9, 3.1) * float(m2.se[tested]), 2),
        "end": r.choice(["lower", "upper"]),
    }


def solve(
    q: Draft, m1: Model, m2: Model, m3: Model, years: Positive, tested: str, null: Number, end: End
) -> None:
    # Some students round the factor for one year, and then compound it.
    compounded = exp(m2.b["school"]).round(3) ** years
    ask_percent(q, "premium", q.step("log_gap", years * m2.b["school"], 3), also=[100 * (compounded - 1)])
    claim = ask_null(q, "claim", m2, tested, null)
    decide_t(q, "verdict", ask_t(q, "t", m2, tested, claim.value), m2.df)
    ask_interval(q, "limit", m2.b["exper"], m2.se["exper"], m2.df, end, places=4)
    ask_zero_slopes(q, "regions", list(m3.b)[1:], ["north", "south"])
    decide_f(q, "region", ask_joint_f(q, "f", m2, m3, shown=["ssr", "r2"]), 2, m3.df)
    q.show(table=results([m1, m2, m3], LABELS, rows=["n", "r2", "ssr"]))
