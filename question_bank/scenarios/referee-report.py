from quizgen.engine import Draft, End, Givens, Positive, Random, coefficients, percent_change
from quizgen.engine.study import Data, Model, ask_interval, ask_joint_f, decide_f, fit, results

NOISE = 0.25


def simulate(r: Random) -> Data:
    g, n = r.numpy, r.choice([124, 204])
    x, common = g.integers(0, int(r.story.most), n), g.normal(0, 1, n)
    first, second = (
        float(r.story.centre) + float(r.story.spread) * (common + g.normal(0, 0.35, n)) for _ in range(2)
    )
    together = r.choice([1.5, 3.0]) * NOISE / n**0.5
    y = float(r.story.level) + r.uniform(0.017, 0.026) * x + together * common + g.normal(0, NOISE, n)
    return {"y": y, "x": x, "first": first, "second": second}


def draw(r: Random) -> Givens:
    data = simulate(r)
    return {
        "m1": fit(data, "y", "x"),
        "m2": fit(data, "y", "x", "first", "second"),
        "shift": r.integer(5, 7),
        "slip": r.choice(["scale", "unit"]),
        "end": r.choice(["lower", "upper"]),
        "flaw": r.choice(["r2", "p", "residuals", "ssr"]),
    }


def solve(q: Draft, m1: Model, m2: Model, shift: Positive, slip: str, end: End) -> None:
    # The report's facts must be true: only its reasoning is wrong.
    q.require(max(abs(m2.t("first")), abs(m2.t("second"))) < 1.9, "neither control may be significant")
    q.require(m2.t("x") > 2.8 and m2.r2 < 0.5, "the slope must be significant at 1%, and the fit loose")
    q.require(shift > 1, "shift must exceed 1")
    b, se = m2.b["x"], m2.se["x"]
    q.ask(
        "effect",
        100 * b * shift,
        unit="%",
        also=[percent_change(b * shift)],
        not_times_100=b * shift,
        one_unit=100 * b,
        error_for_estimate=100 * se * shift,
        factor_reported=100 + 100 * b * shift,
        times_100_twice=10000 * b * shift,
    )
    ask_interval(q, "limit", b, se, m2.df, end, places=4)
    q.hypothesis(
        "null",
        "b2 = 0, b3 = 0",
        symbols=coefficients(3),
        zero_all_slopes="b1 = 0, b2 = 0, b3 = 0",
        zero_other_slopes="b1 = 0",
        zero_sum="b2 + b3 = 0",
        equal_not_zero="b2 = b3",
        all_slopes_summed="b1 + b2 + b3 = 0",
        all_slopes_equal="b1 = b2, b2 = b3",
    )
    f = ask_joint_f(q, "f", m1, m2, shown=["ssr", "r2"])
    q.prefer(f > 0.8, "F is too small to need the table")
    reject = decide_f(q, "joint", f, 2, m2.df)
    labels = {
        "y": f"the natural log of the {q.story.y}",
        "x": q.story.x,
        "first": q.story.first,
        "second": q.story.second,
    }
    q.show(
        table=results([m1, m2], labels, rows=["n", "r2", "ssr"], stars=False),
        misread=b * shift if slip == "scale" else 100 * b,
        reported=[b - se, b + se],
        reject=reject,
    )
