from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    ask_joint_f,
    ask_null,
    ask_t,
    coefficients,
    decide_f,
    decide_t,
)
from quizgen.engine.study import Data, Model, fit, results

LABELS = {"price": "Price", "size": "Size", "old": "Old", "both": r"Old $\times$ Size"}


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(120, 200, step=20))
    size, old = g.integers(60, 201, n), g.random(n) < 0.4
    # The gap is the one at 130 m².
    gap, tilt = r.choice([(0, 0.15), (4, 0.25), (8, 0.55), (22, 0.2), (6, 0.5), (5, 0.1), (0, 0.2)])
    premium = r.sign() * gap + r.sign() * tilt * (size - 130)
    price = r.uniform(60, 100) + r.uniform(2.2, 3.2) * size + premium * old + g.normal(0, 50, n)
    return {"price": price, "size": size, "old": old, "both": old * size}


def draw(r: Random) -> Givens:
    data = simulate(r)
    return {
        "m1": fit(data, "price", "size"),
        "m2": fit(data, "price", "size", "old"),
        "m3": fit(data, "price", "size", "old", "both"),
        "more": r.choice([15, 20, 25, 30]),
        "area": r.choice([70, 80, 90, 160, 170, 180]),
        "asked": r.choice(["old", "size"]),
        "level": r.choice([0.10, 0.05]),
    }


def solve(
    q: Draft, m1: Model, m2: Model, m3: Model, more: Positive, area: Number, asked: str, level: Number
) -> None:
    base, slope, shift, tilt = (m3.b[name] for name in ("const", "size", "old", "both"))
    q.choose("reading", "gap-at-zero" if asked == "old" else "newer-slope")
    old_slope = q.step("old_slope", slope + tilt)
    q.ask(
        "extra",
        more * old_slope,
        places=1,
        unit="thousands of euros",
        newer_slope=more * slope,
        product_alone=more * tilt,
        product_subtracted=more * (slope - tilt),
        dummy_included=more * (slope + tilt) + shift,
        one_metre=slope + tilt,
        price_level=base + shift + more * (slope + tilt),
    )
    from_size = q.step("from_size", tilt * area, 1)
    newer = q.step("newer_price", base + q.step("newer_size", slope * area, 1), 1)
    older = q.step("old_price", base + shift + q.step("old_size", old_slope * area, 1), 1)
    q.ask(
        "gap",
        shift + from_size,
        also=[older - newer],
        places=1,
        unit="thousands of euros",
        dummy_alone=shift,
        product_alone=tilt,
        parallel_lines=m2.b["old"],
        dummy_left_out=tilt * area,
        whole_slope=shift + (slope + tilt) * area,
        order_reversed=-shift - tilt * area,
        product_subtracted=shift - tilt * area,
    )
    ask_null(q, "parallel", m3, "both", slopes_equated="b1 = b3", dummy_tested="b2 = 0")
    decide_t(q, "slopes", ask_t(q, "t", m3, "both"), m3.df, level)
    q.hypothesis(
        "null",
        "b2 = 0, b3 = 0",
        symbols=coefficients(3),
        slopes_only="b3 = 0",
        intercepts_only="b2 = 0",
        all_slopes="b1 = 0, b2 = 0, b3 = 0",
        sum_zero="b2 + b3 = 0",
        slopes_equated="b2 = 0, b1 = b3",
    )
    f = ask_joint_f(q, "f", m1, m3)
    q.prefer(f > 1.2, "F is too far below the critical value to need the table")
    decide_f(q, "lines", f, 2, m3.df)
    q.show(table=results([m1, m2, m3], LABELS, rows=["n", "ssr"], stars=False), crossing=-shift / tilt)
