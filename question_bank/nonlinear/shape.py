import numpy as np

from quizgen.engine import Column, Draft, Givens, Random, Scatter, curve, printed

POINTS, WIDTH = 30, 20


def draw(r: Random) -> Givens:
    # The slope at the right edge, as a multiple of the slope at zero: steeper, flat or reversed.
    ratio = r.uniform(3.2, 3.8) if r.chance(0.55) else r.uniform(-1.2, 0.05)
    x = [printed(WIDTH * (i + r.uniform(0.1, 0.9)) / POINTS, 1) for i in range(POINTS)]
    share = np.array([float(value) for value in x]) / WIDTH
    path = float(r.sign()) * (share + (ratio - 1) * share**2 / 2)
    heights = 13 + r.uniform(70, 76) * (path - path.min()) / np.ptp(path)
    return {"x": x, "y": [printed(height + r.uniform(-5, 5), 1) for height in heights.tolist()]}


def solve(q: Draft, x: Column, y: Column) -> None:
    q.require(len(x) == len(y) and len(set(x)) >= 5, "x and y need the same length, and 5 different x")
    scatter = Scatter(x, y)
    b2, b1, b0 = np.polyfit(scatter.x, scatter.y, 2).tolist()
    q.require(abs(b1) >= 1.2, "the slope at zero is too gentle to read by eye")
    q.require(abs(b2) >= 0.085, "the bend is too slight to read by eye")

    def fitted(value: float) -> float:
        return float(b0 + b1 * value + b2 * value**2)

    stops = (0, 5, 10, 15, WIDTH)
    q.prefer(all(2 < fitted(stop) < 98 for stop in stops), "the curve leaves the figure")
    heights = ", ".join(f"{fitted(stop):.0f} at {stop}" for stop in stops)
    alt = f"A scatter plot of {len(x)} {q.story.many} with a fitted curve, whose height is {heights}."
    scatter.plot(q, curve(fitted, 0, WIDTH), alt=alt, width=WIDTH, height=100)
    q.choose("signs", f"{'up' if b1 > 0 else 'down'}-{'convex' if b2 > 0 else 'concave'}")
    q.show(up=b1 > 0, convex=b2 > 0)
