import numpy as np

from quizgen.engine import Column, Draft, Givens, Random, Scatter, printed

# Each run of six neighbouring points takes these six gaps from the mean, in random order. So the spread is
# even, and no fan appears by chance.
GAPS, RUNS = (-1, -0.6, -0.2, 0.2, 0.6, 1), 9


def _sample(r: Random, shape: str) -> tuple[Column, Column]:
    gaps = np.array([r.numpy.permutation(GAPS) for _ in range(RUNS)]).ravel()
    gaps += r.numpy.uniform(-0.12, 0.12, gaps.size)
    along = (np.arange(gaps.size) + r.numpy.uniform(0.1, 0.9, gaps.size)) / gaps.size
    x = 0.5 + 9.2 * along
    mean = 72 - 0.75 * (x - 7.5) ** 2 if shape == "curved" else 50 + r.uniform(2.5, 4) * (x - 5)
    spread = {"widens": 1 + 25 * along, "narrows": 26 - 25 * along, "wide": 20, "tight": 5, "curved": 9}
    y = mean + spread[shape] * gaps
    return [printed(value, 2) for value in x.tolist()], [printed(value, 1) for value in y.tolist()]


def draw(r: Random) -> Givens:
    shapes = r.shuffled(["wide", "tight", "curved"])
    if r.chance(0.75):
        shapes[int(r.integer(0, 2))] = r.choice(["widens", "narrows"])
    givens: Givens = {}
    for name, shape in zip("123", shapes, strict=True):
        givens[f"x_{name}"], givens[f"y_{name}"] = _sample(r, shape)
    return givens


def _plot(q: Draft, name: str, x_given: Column, y_given: Column) -> tuple[bool, str]:
    """Draws a sample. Returns whether it fans out, and a note on what it shows."""
    q.require(len(x_given) == len(y_given), "each y needs as many values as its x")
    x, y = np.array(sorted(zip(map(float, x_given), map(float, y_given), strict=True))).T
    q.require(len(set(x)) >= 30, "each x needs at least 30 different values")
    trend = np.polyfit(x, y, 2)
    left, middle, right = (float(third.std()) for third in np.array_split(y - np.polyval(trend, x), 3))
    least, most = min(left, middle, right), max(left, middle, right)
    fans = max(left, right) > 2.8 * min(left, right)
    q.require(least > 1 and (fans or most < 1.2 * least), f"the spread in sample {name} is too unclear")
    heights = [f"{height:.0f}" for height in np.polyval(trend, [x[0], (x[0] + x[-1]) / 2, x[-1]])]
    alt = (
        f"Scatter plot {name}, of {len(x)} {q.story.many}. From left to right, the centre of the cloud"
        f" passes through heights of {heights[0]}, {heights[1]} and {heights[2]}. A typical point lies"
        f" {left:.0f} from it in the left third, {middle:.0f} in the middle and {right:.0f} on the right."
    )
    Scatter(x, y).plot(q, alt=alt, title=f"Sample {name}", width=10, height=100)
    if fans:
        change = "widens" if right > left else "narrows"
        return True, f"In sample {name} the band {change} from left to right: heteroskedasticity."
    if abs(trend[0]) > 0.55 and most < 8:
        return False, f"In sample {name} the mean is curved, but the spread around it stays the same."
    width = "wide" if most > 8 else "narrow"
    return False, f"In sample {name} the band of points is {width}, but equally so from left to right."


def solve(q: Draft, x_1: Column, y_1: Column, x_2: Column, y_2: Column, x_3: Column, y_3: Column) -> None:
    seen = [_plot(q, "1", x_1, y_1), _plot(q, "2", x_2, y_2), _plot(q, "3", x_3, y_3)]
    fans = [f"sample-{place}" for place, (fan, _) in enumerate(seen, 1) if fan]
    q.require(len(fans) <= 1, "at most one sample may be heteroskedastic")
    q.choose("figure", fans[0] if fans else "none")
    q.show(notes=[note for _, note in seen])
