from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Positive,
    Quadratic,
    Random,
    ask_alternative,
    ask_null,
    ask_t,
    decide_t,
    negated,
)
from quizgen.engine.study import Data, Model, equation, fit

SYMBOLS = {
    "sales": r"\text{sales}",
    "ads": r"\text{ads}",
    "ads2": r"\text{ads}^2",
    "rivals": r"\text{rivals}",
}
LEAST = 2


def simulate(r: Random, most: Number) -> Data:
    g, n = r.numpy, int(r.integer(104, 164, step=20))
    ads, rivals = g.uniform(LEAST, int(most), n), g.integers(0, 6, n)
    ads[:2] = LEAST, int(most)  # the range that the stem states
    peak = int(most) * r.choice([r.uniform(0.75, 0.9), r.uniform(1.2, 1.4), r.uniform(1.2, 1.4)])
    lift = r.uniform(6, 8.5) * ads * (1 - ads / (2 * peak))
    noise = g.normal(0, r.uniform(36, 52), n) * (0.75 + ads / 60)
    sales = float(r.story.base) + lift - r.uniform(8, 13) * rivals + noise
    return {"sales": sales, "ads": ads, "ads2": ads**2, "rivals": rivals}


def draw(r: Random) -> Givens:
    most, start = r.integer(26, 32, step=2), r.integer(5, 12)
    end = start + r.integer(3, 5)
    tests = {"change": [{"ads": 1, "ads2": float(start + end)}]}
    return {
        "m": fit(simulate(r, most), "sales", "ads", "ads2", "rivals", robust=True, tests=tests),
        # These are grouped so that --set cannot change them, as the data and the test depend on them.
        "design": {"least": LEAST, "most": most, "start": start, "end": end},
        "level": r.choice([0.05, 0.01]),
        "margin": r.choice([40, 50]),
    }


def solve(q: Draft, m: Model, design: dict[str, Number], level: Number, margin: Positive) -> None:
    most, start, end = design["most"], design["start"], design["end"]
    curve, unit = Quadratic(q, m, "ads", "ads2", start, end), "thousands of euros"
    q.prefer(curve.linear > 0 and curve.square < -m.se["ads2"], "the curve hardly bends")
    curve.ask_error("se", curve.ask_change("change", 1, unit), m.tests["change"], 2, unit)
    ask_null(q, "null", m, "ads2", 0, "below")
    ask_alternative(q, "alternative", m, "ads2", 0, "below")
    decide_t(q, "returns", ask_t(q, "t", m, "ads2"), m.df, level, "below")
    peak = curve.ask_turn("peak", unit, least=0)
    q.prefer(end + 2 < peak < 2 * most and abs(peak - most) >= 1.5, "the peak is far out, or at the edge")
    beyond = peak > most
    q.choose("range", beyond=beyond, inside=negated(beyond))
    best = (100 / margin - curve.linear) / (2 * curve.square)
    q.prefer(LEAST < best < most, "the most profitable budget lies outside the data")
    q.show(equation=equation(m, SYMBOLS), step=curve.step, best=best, **design)
