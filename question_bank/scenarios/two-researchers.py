from typing import NamedTuple

import numpy as np

from quizgen.engine import Column, Draft, Givens, Positive, Random, coefficients, line, points, printed
from quizgen.engine.study import Model, fit, results

# The lines cross near 16, and each researcher is right on one side. So the range of x decides who describes the data.
RANGES = {"ana": (3, 12), "ben": (20, 30), "each": (6, 28)}
WIDTH = 30


class Sample(NamedTuple):
    x: Column
    y: Column


def draw(r: Random) -> Givens:
    g, n = r.numpy, 36
    x, dummy = g.uniform(*RANGES[r.choice(list(RANGES))], n), np.arange(n) % 2
    extra = r.uniform(2.2, 3)
    y = (
        r.uniform(75, 95)
        + r.uniform(1.2, 1.8) * x
        + extra * (x - r.uniform(15.5, 16.5)) * dummy
        + g.normal(0, 2, n)
    )
    return {
        "m": fit({"y": y, "x": x, "dummy": dummy, "product": x * dummy}, "y", "x", "dummy", "product"),
        "observed": Sample([printed(value, 1) for value in x], [printed(value, 1) for value in y]),
        "centre": r.choice([20, 22, 24, 25]),
    }


def plot(q: Draft, m: Model, observed: Sample) -> None:
    ends, (ones, zeros) = [0, WIDTH], q.story.names
    base = [m.b["const"] + m.b["x"] * x for x in ends]
    other = [y + m.b["dummy"] + m.b["product"] * x for x, y in zip(ends, base, strict=True)]
    q.plot(
        line(ends, other, ones),
        line(ends, base, zeros),
        points(observed.x, observed.y),
        alt=f"Two fitted lines that cross, drawn from 0 to {WIDTH}. The observations are spread from"
        f" {min(observed.x)} to {max(observed.x)} on the horizontal axis.",
        x=q.story.axis,
        y=q.story.y_axis,
    )


def solve(q: Draft, m: Model, observed: Sample, centre: Positive) -> None:
    base, shift, extra, factor = m.b["x"], m.b["dummy"], m.b["product"], q.story.factor
    meet = -shift / extra
    q.require(0 < meet < centre - 1, "the lines must cross between 0 and centre")
    q.ask(
        "slope",
        factor * (base + extra),
        base_kept=factor * base,
        units_kept=base + extra,
        units_divided=(base + extra) / factor,
        product_only=factor * extra,
        times_centre=factor * (base + extra) * centre,
        product_at_centre=factor * (base + extra * centre),
        dummy_added=factor * (base + shift),
    )
    at_centre = q.step("at_centre", shift + extra * centre)
    q.ask(
        "gap",
        -factor * at_centre,
        places=1,
        base_kept=factor * at_centre,
        not_centred=-factor * shift,
        units_kept=-at_centre,
        product_only=-factor * extra * centre,
        centre_subtracted=-factor * (shift - extra * centre),
        only_rescaled=factor * shift,
    )
    q.hypothesis(
        "null",
        f"b2 + {centre}*b3 = 0",
        symbols=coefficients(3),
        gap_at_zero="b2 = 0",
        same_lines="b2 = 0, b3 = 0",
        same_slopes="b3 = 0",
        level_for_gap=f"b0 + {centre}*b1 + b2 + {centre}*b3 = 0",
        slope_for_dummy=f"b1 + {centre}*b3 = 0",
        gap_at_one="b2 + b3 = 0",
        centre_subtracted=f"b2 - {centre}*b3 = 0",
    )
    crossing = q.ask(
        "crossing",
        meet,
        sign_lost=-meet,
        base_slope=-shift / base,
        own_slope=-shift / (base + extra),
        intercept_used=m.b["const"] / extra,
        own_intercept=(m.b["const"] + shift) / extra,
        as_turning_point=meet / 2,
    )
    low, high = min(observed.x), max(observed.x)
    q.prefer(min(abs(meet - low), abs(meet - high)) > 2, "the lines cross too near the edge of the data")
    q.choose("sample", ana=crossing > high, ben=crossing < low, each=(crossing >= low) & (crossing <= high))
    plot(q, m, observed)
    x, dummy = f"`{q.story.x}`", f"`{q.story.dummy}`"
    labels = {"y": f"`{q.story.y}`", "x": x, "dummy": dummy, "product": f"{x} × {dummy}"}
    q.show(table=results([m], labels, stars=False))
