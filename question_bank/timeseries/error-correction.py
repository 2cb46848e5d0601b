from quizgen.engine import Count, Draft, Givens, Number, Random, Share, printed

# The large-sample 5% value for two series and a constant, from MacKinnon (2010).
ENGLE_GRANGER = -3.34


def draw(r: Random) -> Givens:
    a, b = r.decimal(1.2, 2.4, places=1), r.choice([0.8, 0.85, 0.9, 0.95, 1.05, 1.1])
    x = r.decimal(*r.story.xs, places=1)
    return {
        "n": r.integer(240, 420, step=12),
        "statistic": r.decimal(-4.3, -3.5) if r.chance() else r.decimal(-3.25, -2.6),
        "a": a,
        "b": b,
        "x": x,
        "y": printed(float(a + b * x) + r.sign() * r.uniform(0.4, 1.1), 1),
        "impact": r.decimal(0.30, 0.60),
        "speed": r.decimal(0.08, 0.22),
        "rise": r.decimal(0.4, 0.9, places=1),
    }


def solve(
    q: Draft,
    n: Count,
    statistic: Number,
    a: Number,
    b: Number,
    x: Number,
    y: Number,
    impact: Number,
    speed: Share,
    rise: Number,
) -> None:
    q.require(n >= 200, "n must be at least 200, as the critical values are for large samples")
    q.choose("decision", "reject" if statistic < ENGLE_GRANGER else "fail-to-reject")
    gap = q.ask(
        "gap",
        y - a - b * x,
        places=3,
        unit=q.story.unit,
        reversed=a + b * x - y,
        no_intercept=y - b * x,
        raw_gap=y - x,
        intercept_sign=y + a - b * x,
        raw_gap_reversed=x - y,
        reversed_no_intercept=b * x - y,
        long_run_value=a + b * x,
    )
    q.prefer(abs(impact * rise - speed * gap) > 0.05, "the two effects almost cancel")
    q.ask(
        "change",
        impact * rise - speed * gap,
        places=3,
        unit=q.story.unit,
        no_correction=impact * rise,
        correction_only=-speed * gap,
        wrong_way=impact * rise + speed * gap,
        long_run_slope=b * rise - speed * gap,
        whole_gap=impact * rise - gap,
    )
