import numpy as np

from quizgen.engine import Draft, Givens, Number, Random, Side, ask_alternative, ask_t, decide_t, printed
from quizgen.engine.study import Data, Model, Output, Regression, output, regression

LECTURES = 24


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(200, 360, step=40))
    entry, job = np.clip(g.normal(70, 8, n), 50, 98).round(), g.random(n) < 0.4
    attend = np.clip(g.normal(16 + 0.12 * (entry - 70) - job, 4.5), 0, LECTURES).round()
    cost = r.uniform(0.037, 0.05) * 1000 / n**0.5  # keeps the p-value of job near the usual levels
    mark = 12 + r.uniform(0.8, 1.2) * attend + 0.45 * entry - cost * job + g.normal(0, 9.5, n)
    return {"mark": np.clip(mark, 0, 100).round(), "attend": attend, "entry": entry, "job": job}


def draw(r: Random) -> Givens:
    m, sign = regression(simulate(r), "mark", "attend", "entry", "job"), r.sign()
    # The last choice, t = -2.6, is large but on the side that does not support the claim.
    t = r.choice([r.uniform(2.5, 3.4), r.uniform(1.8, 3.2), r.uniform(1.2, 3), r.uniform(0.6, 1.5), -2.6])
    return {
        "full": m,
        "hidden": r.choice(["se", "coefficient"]),
        "side": "above" if sign > 0 else "below",
        "null": printed(float(m.b["attend"]) - sign * t * float(m.se["attend"]), 2),
        "level": r.choice([0.05, 0.01]),
        "lectures": r.choice([6, 8, 9, 15, 17, 18, 20, 21]),
        "grade": r.integer(60, 84),
        "works": r.chance(),
        "mark": r.integer(44, 76),
    }


def recover(q: Draft, out: Output, hidden: str) -> Model:
    """The model with the student's own value in the unreadable cell, so that later parts follow it."""
    m, t = out.model, out["t:attend"]
    b, se = m.b["attend"], m.se["attend"]
    q.show(printed_t=t, output=out.text, m=m)
    if hidden == "se":
        mistakes = {"multiplied": b * t, "upside_down": t / b, "critical_value": b / 1.96}
        mistakes |= {"variance": (b / t) ** 2, "t_squared": b / t**2}
        return m._replace(se=m.se | {"attend": q.ask("cell", b / t, mistakes, places=3, bounds=(0, None))})
    mistakes = {"divided": se / t, "upside_down": t / se, "critical_value": 1.96 * se}
    mistakes |= {"variance": t * se**2, "t_squared": t**2 * se}
    return m._replace(b=m.b | {"attend": q.ask("cell", t * se, mistakes, places=3)})


def solve(
    q: Draft,
    full: Regression,
    hidden: str,
    side: Side,
    null: Number,
    level: Number,
    lectures: Number,
    grade: Number,
    works: bool,
    mark: Number,
) -> None:
    cell = "se:attend" if hidden == "se" else "attend"
    out = output(q, full, blank=[cell, "lower:attend", "upper:attend"], need=["ser"])
    m, p = out.model, out["p:job"]
    q.require(0 <= lectures <= LECTURES, f"the course has {LECTURES} lectures")
    q.require(p != 0.01 and p != 0.05, "the printed p-value equals a level")
    q.prefer(null > 0 and m.b["job"] < -1, "the claim or the effect of a job is implausible")
    band = "one" if p < 0.01 else "five" if p < 0.05 else "neither"
    q.choose("job", band)

    ask_alternative(q, "alternative", m, "attend", null, side)
    own = recover(q, out, hidden)
    decide_t(q, "verdict", ask_t(q, "t", own, "attend", null), m.df, level, side)

    b = own.b
    value = (
        b["const"]
        + q.step("from_lectures", b["attend"] * lectures)
        + q.step("from_grade", b["entry"] * grade)
        + b["job"] * int(works)
    )
    predicted = q.ask(
        "predicted",
        value,
        places=1,
        bounds=(0, 100),
        no_intercept=value - b["const"],
        job_switched=value + b["job"] * (-1 if works else 1),
        missed_lectures=value + b["attend"] * (LECTURES - 2 * lectures),
        all_lectures=value + b["attend"] * (LECTURES - lectures),
        no_attendance=value - b["attend"] * lectures,
    )
    miss = mark - predicted
    q.ask(
        "residual",
        miss,
        places=1,
        reversed=-miss,
        squared=miss**2,
        standardised=miss / m.ser,
        intercept_only=mark - b["const"],
    )
    q.show(p=p, band=band, slope=b["attend"], explained=100 * m.r2)
