import numpy as np

from quizgen.engine import Draft, Givens, Number, Random, ask_adjusted, ask_joint_f, ask_zero_slopes, decide_f
from quizgen.engine.study import Data, Model, fit, results

LABELS = {
    "weight": "birth weight in grams",
    "smoker": "Smoker",
    "school": "Schooling",
    "second": "Second child",
    "third": "Third child",
    "later": "Later child",
}
ORDERS = ("second", "third", "later")


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(280, 400, step=40))
    smoker, order = g.random(n) < 0.25, g.choice(4, n, p=[0.4, 0.3, 0.2, 0.1])
    school = np.clip(g.normal(13.5 - r.uniform(1.2, 2.2) * smoker, 2.4), 8, 20).round()
    siblings = r.choice([0, 0, 0, 0, 230, 260]) * np.array([0, 0.8, 0.9, 1])[order]
    weight = 2850 - r.uniform(170, 270) * smoker + 40 * school + siblings + g.normal(0, 440, n)
    dummies = {name: order == index for index, name in enumerate(ORDERS, 1)}
    return {"weight": weight, "smoker": smoker, "school": school, **dummies}


def draw(r: Random) -> Givens:
    data = simulate(r)
    return {
        "m1": fit(data, "weight", "smoker"),
        "m2": fit(data, "weight", "smoker", "school"),
        "m3": fit(data, "weight", "smoker", "school", *ORDERS),
        "column": r.integer(1, 2),
        "habit": r.choice(["alcohol", "diet"]),
    }


def solve(q: Draft, m1: Model, m2: Model, m3: Model, column: Number) -> None:
    short, long, school = m1.b["smoker"], m2.b["smoker"], m2.b["school"]
    q.require(column in (1, 2), "the column is 1 or 2")
    q.require(short < long < -80 and school > 15, "smoking and schooling must have their usual signs")
    q.choose("reading", "raw" if column == 1 else "adjusted")
    move = short - long
    q.ask(
        "schooling",
        move / school,
        unit="years",
        reversed=-move / school,
        not_divided=move,
        upside_down=school / move,
        whole_slope=short / school,
        relative_move=-move / long,
    )

    adjusted = ask_adjusted(
        q,
        "adjusted",
        m3,
        penalty_only=(1 - m3.r2) * m3.k / m3.df,
        second_r2=1 - (1 - m2.r2) * (m3.n - 1) / m3.df,
    )
    q.prefer(abs(adjusted - m2.adjusted) > 0.0015, "the two columns fit equally well as printed")
    q.choose("compare", second=adjusted < m2.adjusted, third=adjusted >= m2.adjusted)
    ask_zero_slopes(q, "null", ["smoker", "school", *ORDERS], ORDERS)
    decide_f(q, "order", ask_joint_f(q, "f", m2, m3, shown=["r2"]), len(ORDERS), m3.df)
    table = results([m1, m2, m3], LABELS, rows=["n", "r2", "adjusted"], stars=False, blank=[(3, "adjusted")])
    q.show(table=table, size=abs(short if column == 1 else long))
