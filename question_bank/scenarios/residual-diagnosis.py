from typing import NamedTuple

import numpy as np

from quizgen.engine import (
    Column,
    Draft,
    Givens,
    Positive,
    Random,
    change_mistakes,
    coefficients,
    line,
    points,
    printed,
)
from quizgen.engine.study import Model, ask_t, decide_t, fit, least_squares, results

BEND = {"concave": -1, "convex": 1, "fan": 0, "sound": 0}
SEEN = {
    "concave": "are mostly negative at both ends and positive in the middle",
    "convex": "are mostly positive at both ends and negative in the middle",
    "fan": "stay centred on zero, but spread out from left to right",
    "sound": "stay centred on zero, with about the same spread throughout",
}
MEANING = {
    "concave": "the relation is concave and not straight, with about the same error variance throughout",
    "convex": "the relation is convex and not straight, with about the same error variance throughout",
    "fan": "a straight line suits the mean, but the errors are heteroskedastic",
    "sound": "a straight line suits the mean, and there is no sign of heteroskedasticity",
}


class Residuals(NamedTuple):
    pattern: str
    x: Column
    values: Column


def draw(r: Random) -> Givens:
    g, n, pattern = r.numpy, 63, r.choice(list(BEND))
    x = np.linspace(10, 50, n) + g.uniform(-0.3, 0.3, n)
    # Bounded errors keep a stray point from looking like a pattern.
    errors = g.uniform(-1, 1, n) * ((x - 8) / 3 if pattern == "fan" else 4)
    # Set the square's t statistic, so that a curve is plain to see and chance does not bend a straight relation.
    t = BEND[pattern] * r.uniform(9, 12) if BEND[pattern] else int(r.sign()) * r.uniform(0.6, 1.4)
    chance = least_squares(errors, [x, x**2], robust=True)
    bend = t * chance.se[2] - chance.b[2]
    y = r.uniform(14, 24) + r.uniform(1.8, 2.4) * x + bend * (x - 30) ** 2 + errors
    data, (intercept, slope) = {"y": y, "x": x, "x2": x**2}, least_squares(y, [x]).b
    residuals = [printed(value, 1) for value in y - intercept - slope * x]
    start = r.choice([15, 20, 35])
    return {
        "m1": fit(data, "y", "x"),
        "m2": fit(data, "y", "x", robust=True),
        "m3": fit(data, "y", "x", "x2", robust=True),
        "residuals": Residuals(pattern, [printed(value, 1) for value in x], residuals),
        "start": start,
        "stop": start + r.choice([5, 8]),
        "rival": r.choice(["log-log", "level-log", "log-level"]),
    }


def ask_pattern(q: Draft, residuals: Residuals) -> None:
    pattern, x, values = residuals
    thirds = [values[start : start + len(values) // 3] for start in range(0, len(values), len(values) // 3)]
    ranges = "; ".join(f"{min(third)} to {max(third)}" for third in thirds)
    q.plot(
        points(x, values),
        line([min(x), max(x)], [0, 0]),
        alt=f"Residuals against {q.story.x}. In the left, middle and right thirds they run from: {ranges}.",
        x=q.story.axis,
        y="Residual from column (1)",
    )
    q.choose("pattern", pattern)
    q.show(pattern_id=pattern, seen=SEEN[pattern], meaning=MEANING[pattern])


def ask_rival(q: Draft, rival: str) -> None:
    y, x = q.story.y, q.story.x
    forms = {
        "log-log": f"log({y}) = b0 + b1*log({x}) + u",
        "level-log": f"{y} = b0 + b1*log({x}) + u",
        "log-level": f"log({y}) = b0 + b1*{x} + u",
    }
    q.model(
        "specification",
        forms[rival],
        variables=[y, x],
        both_levels=f"{y} = b0 + b1*{x} + u",
        both_logs=forms["log-log"],
        regressor_logged=forms["level-log"],
        outcome_logged=forms["log-level"],
    )


def solve(
    q: Draft,
    m1: Model,
    m2: Model,
    m3: Model,
    residuals: Residuals,
    start: Positive,
    stop: Positive,
    rival: str,
) -> None:
    q.require(stop > start, "stop must exceed start")
    ask_pattern(q, residuals)
    q.hypothesis(
        "null",
        "b2 = 0",
        symbols=coefficients(2),
        flat_line="b1 = 0, b2 = 0",
        wrong_term="b1 = 0",
        curve_in_null="b2 != 0",
        no_intercept="b0 = 0",
        equal_slopes="b1 = b2",
    )
    t = ask_t(q, "t", m3, "x2", linear_term=m3.t("x"), other_error=m3.b["x2"] / m3.se["x"])
    reject = decide_t(q, "verdict", t, m3.df)
    b0, b1, b2 = m3.b["const"], m3.b["x"], m3.b["x2"]
    q.ask(
        "change",
        b1 * (stop - start) + b2 * (stop**2 - start**2),
        change_mistakes(b0, b1, b2, start, stop),
        unit=q.story.unit,
        may_coincide=True,
    )
    ask_rival(q, rival)
    labels = {"y": f"`{q.story.y}`", "x": f"`{q.story.x}`", "x2": f"`{q.story.x}` squared"}
    q.show(table=results([m1, m2, m3], labels, stars=False), reject=reject)
