from math import sqrt
from statistics import stdev
from typing import NamedTuple

from quizgen.engine import Column, Draft, Givens, Number, Random, Scatter, printed

POINTS = 26
SEEN = {
    "positive": "rise from left to right",
    "negative": "fall from left to right",
    "curved": "follow a clear curve, with one half rising and the other falling",
    "unrelated": "form a shapeless cloud",
}


class Cloud(NamedTuple):
    slope: Number
    r: Number
    bend: float  # the correlation of y with the squared deviations of x


def _outcomes(r: Random, x: list[float], slope: float, noise: float, bend: float = 0) -> Column:
    """Points with just this OLS slope and this spread around the line, so that no draw is in doubt."""
    raw = [r.uniform(-1, 1) + bend * (value - 5) ** 2 for value in x]
    gaps = Scatter(x, raw).residuals
    scale = noise / stdev(gaps)
    return [printed(50 + slope * (value - 5) + scale * gap, 1) for value, gap in zip(x, gaps, strict=True)]


def draw(r: Random) -> Givens:
    x = [printed(0.4 + 9.2 * (i + r.uniform(0.1, 0.9)) / POINTS, 2) for i in range(POINTS)]
    floats = [float(value) for value in x]

    def linear(slope: float, size: float) -> Column:
        return _outcomes(r, floats, r.sign() * slope, slope * stdev(floats) * sqrt(1 - size**2) / size)

    slopes = r.shuffled([r.uniform(4.8, 5.4), r.uniform(1.8, 2.1)])
    sizes = r.shuffled([r.uniform(0.975, 0.99), r.uniform(0.62, 0.7)])
    if r.chance():
        third = linear(r.uniform(3.5, 5.5), r.uniform(0.8, 0.92))
    else:
        third = _outcomes(r, floats, 0, 16, r.choice([-0.35, 0, 0, 0.35]))
    return {"x": x, "y_a": linear(slopes[0], sizes[0]), "y_b": linear(slopes[1], sizes[1]), "y_c": third}


def _plot(q: Draft, name: str, x: Column, y: Column) -> Cloud:
    q.require(len(y) == len(x) and len(set(y)) > 1, "each y needs as many values as x, not all equal")
    scatter = Scatter(x, y)
    left, middle, right = (f"from {min(third):.0f} to {max(third):.0f}" for third in scatter.bands(3))
    alt = (
        f"Scatter plot {name}, of {len(x)} {q.story.many}. The heights run {left} in the left third of"
        f" the points, {middle} in the middle third and {right} in the right third."
    )
    scatter.plot(q, alt=alt, title=f"{q.story.group} {name}", width=10, height=100)
    return Cloud(printed(scatter.slope, 4), printed(scatter.correlation, 4), scatter.bend)


def solve(q: Draft, x: Column, y_a: Column, y_b: Column, y_c: Column) -> None:
    q.require(len(set(x)) >= 9, "x needs at least 9 different values")
    a, b, c = _plot(q, "A", x, y_a), _plot(q, "B", x, y_b), _plot(q, "C", x, y_c)
    gentle, steep = sorted([abs(a.slope), abs(b.slope)])
    q.require(steep > 2 * gentle, "the slopes of A and B are too alike to rank by eye")
    q.require(abs(abs(a.r) - abs(b.r)) > 0.25, "the correlations of A and B are too alike to rank by eye")
    steeper, tighter = "A" if abs(a.slope) == steep else "B", "A" if abs(a.r) > abs(b.r) else "B"
    q.choose("compare", f"{steeper.lower()}-{'both' if steeper == tighter else 'steeper'}")
    shapes = {
        "positive": c.r > 0.7,
        "negative": c.r < -0.7,
        "curved": abs(c.r) < 0.1 and c.bend > 0.9,
        "unrelated": abs(c.r) < 0.1 and c.bend < 0.25,
    }
    shape = next((name for name, holds in shapes.items() if holds), "")
    q.require(shape, "the pattern of C is not clear enough to read by eye")
    q.choose("pattern", shape)
    q.show(a=a, b=b, c=c, steeper=steeper, tighter=tighter, shape=shape, seen=SEEN[shape])
