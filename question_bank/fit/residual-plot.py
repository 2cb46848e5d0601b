from itertools import groupby
from math import pi, sin
from statistics import correlation, fmean

from quizgen.engine import Column, Draft, Givens, Random, Scatter, line, points, printed

WEEKS = 48
CHANCE_RUN = 5  # more weeks than this on one side of zero begin to look like a wave
SEEN = {
    "curve": "the residuals have one sign at both ends of the regressor's range, and the other in the middle",
    "outlier": "one residual is several times as large as any other, and the rest form an even band",
    "runs": "the residuals stay on one side of zero for many weeks at a stretch",
    "fan": "the residuals stay centred on zero, but spread out as the regressor grows",
    "clean": "the residuals form an even band around zero, against both the regressor and time",
}


def _errors(r: Random, shape: str, places: list[float]) -> list[float]:
    """One pattern. `places` says where each week's x lies in its range, from 0 to 1."""
    sign = r.sign()
    noise = [r.uniform(-1, 1) for _ in places]
    if shape == "curve":
        return [sign * 10 * (at - 0.5) ** 2 + 0.4 * e for at, e in zip(places, noise, strict=True)]
    if shape == "fan":
        return [(0.1 + 2.4 * at**1.5) * e for at, e in zip(places, noise, strict=True)]
    if shape == "runs":
        period, phase = r.uniform(17, 26), r.uniform(0, 2 * pi)
        return [1.2 * sin(2 * pi * week / period + phase) + 0.35 * e for week, e in enumerate(noise)]
    if shape == "outlier":
        # The outlier lies near the middle of x, where it has too little leverage to tilt the other residuals.
        noise[r.choice([week for week, at in enumerate(places) if 0.4 < at < 0.6])] = sign * r.uniform(4.5, 6)
    return noise


def _longest_run(residuals: list[float]) -> int:
    return max(len(list(run)) for _, run in groupby(e > 0 for e in residuals))


def draw(r: Random) -> Givens:
    low, high = map(float, r.story.x_range)
    shape = r.choice(["curve", "outlier", "runs", "fan", "clean"])
    places = r.shuffled([(i + r.uniform(0.1, 0.9)) / WEEKS for i in range(WEEKS)])
    weeks = list(zip(places, Scatter(places, _errors(r, shape, places)).residuals, strict=True))
    # A long run that arose by chance is broken up by shuffling the weeks. A redraw would make some of the
    # five patterns rarer than others.
    for _ in range(20):
        if shape == "runs" or _longest_run([e for _, e in weeks]) <= CHANCE_RUN:
            break
        weeks = r.shuffled(weeks)
    return {
        "x": [printed(low + (high - low) * at, 2) for at, _ in weeks],
        "residuals": [printed(float(r.story.size) * e, 1) for _, e in weeks],
    }


def _shape(q: Draft, x: list[float], e: list[float]) -> str:
    """The one pattern that is unmistakable, while the others are absent."""
    second, first = sorted(map(abs, e))[-2:]
    if first > 3 * second:
        week = [abs(each) for each in e].index(first)
        x, e = x[:week] + x[week + 1 :], e[:week] + e[week + 1 :]
        q.show(week=week + 1)
    scatter = Scatter(x, e)
    bend, memory = scatter.bend, correlation(e[1:], e[:-1])
    left, middle, right = (max(third) - min(third) for third in scatter.bands(3))
    spreads = sorted([left, middle, right])
    signs = {  # whether each is clearly there, and whether it is clearly not
        "outlier": (first > 3 * second, first < 1.4 * second),
        "curve": (bend > 0.9, bend < 0.22),
        "runs": (memory > 0.8, abs(memory) < 0.25),
        "fan": (right > 3.5 * left and right > 1.4 * middle, bend > 0.9 or spreads[2] < 1.3 * spreads[0]),
    }
    found = [name for name, (there, _) in signs.items() if there]
    q.require(len(found) <= 1 and all(map(any, signs.values())), "the residuals show no single clear pattern")
    return found[0] if found else "clean"


def solve(q: Draft, x: Column, residuals: Column) -> None:
    across, e = [float(value) for value in x], [float(value) for value in residuals]
    q.require(len(x) == len(e) >= 24, "x and residuals need the same number of values, at least 24")
    q.require(min(len(set(across)), len(set(e))) >= 12, "x and residuals each need 12 different values")
    top = max(map(abs, e))
    q.require(
        abs(fmean(e)) < 0.02 * top and abs(correlation(across, e)) < 0.02,
        "OLS residuals average zero and are uncorrelated with x",
    )
    shape = _shape(q, across, e)
    q.prefer(shape == "runs" or _longest_run(e) <= CHANCE_RUN, "a chance run looks like a pattern")
    q.choose("diagnosis", shape)
    weeks = [float(week) for week in range(1, len(e) + 1)]
    for name, label, values, count in ((q.story.x, q.story.x_axis, across, 6), ("time", "Week", weeks, 12)):
        bands = Scatter(values, e).bands(count)
        spans = "; ".join(f"{round(min(band))} to {round(max(band))}" for band in bands)
        q.plot(
            points(values, e),
            line([min(values), max(values)], [0, 0]),
            alt=f"{len(e)} residuals against {name}, with a line at zero. In {count} groups from left to"
            f" right, they range over: {spans}.",
            title=f"Residuals against {name}",
            x=label,
            y=f"Residual ({q.story.unit})",
            y_range=(-1.15 * top, 1.15 * top),
        )
    q.show(n=len(e), shape=shape, seen=SEEN[shape])
