from typing import Literal

from quizgen.engine import Draft, Givens, Number, Random, Whole, ask_interval, decide_t, printed, sqrt


def draw(r: Random) -> Givens:
    n, s = r.choice([16, 20, 24, 25, 25, 28, 30, 41, 51, 61]), r.integer(*r.story.s)
    null = r.integer(*r.story.null, step=5)
    t = r.sign() * (r.uniform(2.25, 3.2) if r.chance() else r.uniform(1.1, 1.85))
    return {
        "n": n,
        "mean": printed(float(null) + t * float(s) / n**0.5, 1),
        "s": s,
        "stated": r.choice(["sd", "variance"]),
        "null": null,
        "confidence": r.choice([90, 95, 95, 99]),
        "end": r.choice(["lower", "upper"]),
    }


def solve(
    q: Draft,
    n: Whole,
    mean: Number,
    s: Number,
    null: Number,
    confidence: Whole,
    end: Literal["lower", "upper"],
) -> None:
    q.require(n >= 2, "n must be at least 2")
    q.require(s > 0, "s must be positive")
    q.require(int(confidence) in (80, 90, 95, 98, 99), "confidence is 80, 90, 95, 98 or 99, as in the table")
    root_n = q.step("root_n", sqrt(n))
    se = q.ask(
        "se",
        s / root_n,
        unit=q.story.unit,
        bounds=(0, None),
        over_n=s / n,
        root_n_omitted=s,
        variance_for_sd=s**2 / sqrt(n),
        no_square_root=s**2 / n,
        sd_rooted=sqrt(s / n),
        inverted=sqrt(n) / s,
    )
    gap = mean - null
    t = q.ask(
        "t",
        gap / se,
        root_n_omitted=gap / s,
        over_n=gap * n / s,
        variance_for_se=gap / se**2,
        reversed=-gap / se,
        not_divided=gap,
        t_inverted=se / gap,
        se_rooted=gap / sqrt(se),
        null_ignored=mean / se,
    )
    q.show(reject=decide_t(q, "verdict", t, n - 1))
    ask_interval(q, "limit", mean, se, n - 1, end, level=1 - confidence / 100, places=1, unit=q.story.unit)
