from quizgen.engine import (
    Draft,
    End,
    Givens,
    Number,
    Random,
    ask_scaled_limit,
    ask_zero_slopes,
    ln,
    negated,
    printed,
    t_critical,
)
from quizgen.engine.study import Data, Model, decide_f, fit, results

LABELS = {
    "score": "mean test score",
    "size": "Class size",
    "share": "",  # named by the story
    "income": r"$\ln(\text{income})$",
    "exper": "Teacher experience",
    "masters": "Master's degrees",
}


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(300, 500, step=50))
    share = 100 * g.beta(2.5, 6, n)
    advantage = float(r.story.effect) * (share - 30)
    size = 24 + r.sign() * r.uniform(0.04, 0.06) * (share - 30) + g.normal(0, 3.2, n)
    income = 3.7 + 0.02 * advantage + g.normal(0, 0.25, n)
    exper, masters = g.uniform(6, 22, n), 100 * g.beta(3, 6, n)
    teaching = r.choice([0.0, 0.3, 1.0, 1.2]) * (0.13 * exper + 0.03 * masters)
    noise = g.normal(0, 1, n) * (3 + share / 20)
    score = 52 - r.uniform(0.3, 0.5) * size + advantage + r.uniform(4, 6) * income + teaching + noise
    return {
        "score": score,
        "size": size,
        "share": share,
        "income": income,
        "exper": exper,
        "masters": masters,
    }


def draw(r: Random) -> Givens:
    data, tests = simulate(r), {"teachers": [{"exper": 1}, {"masters": 1}]}
    m3 = fit(data, "score", "size", "share", "income", "exper", "masters", robust=True, tests=tests)
    before, shift = r.integer(23, 26), r.sign() * r.integer(3, 6)
    distance = r.choice([r.uniform(0.7, 1.6), r.uniform(2.4, 3.4)]) * float(m3.se["size"])
    return {
        "m1": fit(data, "score", "size", robust=True),
        "m2": fit(data, "score", "size", "share", robust=True),
        "m3": m3,
        "before": before,
        "after": before + shift,
        "believed": printed(float(m3.b["size"]) + r.sign() * distance, 2),
        "richer": r.choice([4, 5, 6, 8]),
        "level": r.choice([0.05, 0.01]),
        "pupil_sd": r.choice([14, 16, 18]),
    }


def solve(
    q: Draft,
    m1: Model,
    m2: Model,
    m3: Model,
    before: Number,
    after: Number,
    believed: Number,
    richer: Number,
    level: Number,
) -> None:
    b, se, shift = m3.b["size"], m3.se["size"], after - before
    q.require(shift != 0, "class size must change")
    q.require(0 < richer <= 10, "the gap in income must be positive and at most 10%")
    q.prefer(b < -2 * se, "smaller classes do not go with higher scores")
    change = q.ask(
        "change",
        b * shift,
        unit="points",
        wrong_direction=-b * shift,
        one_pupil=b * shift / abs(shift),
        first_column=m1.b["size"] * shift,
        new_size=b * after,
        old_size=b * before,
    )

    # The limit asked for is the one that settles the adviser's claim.
    implied = believed * shift
    side = 1 if implied > change else -1
    end: End = "upper" if side > 0 else "lower"
    too_wide = change + side * t_critical(int(m3.df), 0.05).round(3) * se * shift**2
    limit = ask_scaled_limit(q, change, m3, "size", shift, end, "points", se_times_square=too_wide)
    outside = side * (implied - limit) > 0
    q.choose("claim", reject=outside, fail_to_reject=negated(outside))

    gap = m1.b["size"] - m2.b["size"]
    q.prefer(abs(gap) >= 0.08 and m1.b["size"] < 0, "the slope hardly moves, or changes sign")
    q.choose(
        "movement", f"{'positive' if gap * m2.b['share'] > 0 else 'negative'}-{'up' if gap > 0 else 'down'}"
    )

    slope = m3.b["income"]
    q.prefer(slope > 2, "income hardly matters")
    q.ask(
        "income",
        slope * richer / 100,
        places=3,
        unit="points",
        also=[slope * ln(1 + richer / 100)],  # exact, where the key approximates
        not_over_100=slope * richer,
        coefficient=slope,
        one_percent=slope / 100,
        over_100_twice=slope * richer / 10000,
    )
    ask_zero_slopes(q, "null", list(m3.b)[1:], ["exper", "masters"])
    decide_f(q, "teachers", m3.tests["teachers"], 2, m3.df, level)
    table = results([m1, m2, m3], LABELS | {"share": q.story.label}, stars=False)
    q.show(table=table, shift=shift, implied=implied, end=end, outside=bool(outside), gap=gap)
