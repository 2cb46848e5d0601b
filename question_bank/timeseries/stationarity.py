from itertools import accumulate, pairwise
from statistics import correlation, fmean, linear_regression

from quizgen.engine import Column, Draft, Givens, Random, line, printed

QUARTERS = 72
LOOKS = {
    "stationary": "keeps crossing one level, with a steady spread and no yearly pattern",
    "trend": "moves steadily along a sloping line, and returns to it soon after each shock",
    "seasonal": "repeats its pattern every four quarters, around a constant level",
    "walk": "wanders in long, irregular swings, and is not drawn back to a level or a line",
}
# The dependent variable and the trend terms for each kind of growth.
TRENDS = {"linear": ("y", ["t"]), "exponential": ("log(y)", ["t"]), "quadratic": ("y", ["t", "t^2"])}


def _simulate(r: Random, kind: str) -> list[float]:
    noise = [r.normal() for _ in range(QUARTERS)]
    if kind == "walk":
        return list(accumulate(0.4 * e for e in noise))
    if kind == "trend":
        slope = r.sign() * r.uniform(0.06, 0.09)
        return [slope * (t - QUARTERS / 2) + 0.4 * e for t, e in enumerate(noise)]
    if kind == "seasonal":
        pattern = r.shuffled([2, -1.6, r.uniform(0, 0.6), r.uniform(-0.8, 0)])
        return [pattern[t % 4] + 0.25 * e for t, e in enumerate(noise)]
    return noise


def _kind(y: list[float]) -> str:
    """The one description that is unmistakable, or an empty string."""
    time = [float(t) for t in range(len(y))]
    slope, level = linear_regression(time, y)
    rest = [value - level - slope * t for t, value in zip(time, y, strict=True)]
    if max(map(abs, rest)) < 1e-6:
        return ""
    trend = abs(correlation(time, y))
    memory, yearly = correlation(rest[1:], rest[:-1]), correlation(rest[4:], rest[:-4])
    if abs(memory) < 0.25 and abs(yearly) < 0.2:
        return "stationary" if trend < 0.12 else "trend" if trend > 0.93 else ""
    if yearly > 0.9 and memory < 0.3 and trend < 0.12:
        return "seasonal"
    middle = fmean(y)
    crossings = sum((a > middle) != (b > middle) for a, b in pairwise(y))
    # A series that starts steeply can look like a random walk although it reverts to a level or a trend. Its
    # AR(1) slope, with or without the trend, shows that.
    persistence = min(linear_regression(each[:-1], each[1:]).slope for each in (y, rest))
    return "walk" if min(memory, persistence) > 0.9 and trend < 0.6 and crossings <= 6 else ""


def draw(r: Random) -> Givens:
    kind = r.choice(["stationary", "trend", "seasonal", "walk"])
    # Many random walks look like trends. Trying again here keeps the four answers equally common.
    for _ in range(100):
        y = _simulate(r, kind)
        if _kind(y) == kind:
            break
    centre = fmean(y)
    return {
        "y": [printed(float(r.story.level) + float(r.story.size) * (v - centre), 1) for v in y],
        "growth": r.choice(list(TRENDS)),
    }


def _regression(left: str, terms: list[str]) -> str:
    return f"{left} = b0 + {' + '.join(f'b{j}*{term}' for j, term in enumerate(terms, 1))} + u"


def _ask_specification(q: Draft, growth: str) -> None:
    quarters = ["q1", "q2", "q3", "q4"]
    models = {name: _regression(left, trend + quarters[1:]) for name, (left, trend) in TRENDS.items()}
    left, trend = TRENDS[growth]
    q.model(
        "specification",
        models[growth],
        variables=["y", "t"],
        categories=[quarters],
        dummy_trap=_regression(left, trend + quarters),
        other_scale_trap=_regression("log(y)" if left == "y" else "y", trend + quarters),
        no_trend=_regression(left, quarters[1:]),
        **models,
    )


def solve(q: Draft, y: Column, growth: str) -> None:
    values = [float(value) for value in y]
    q.require(len(y) >= 40 and len(set(values)) >= 20, "y needs at least 40 values, 20 of them different")
    kind = _kind(values)
    q.require(kind, "the series shows no single clear pattern")
    q.choose("diagnosis", kind)
    first = ", ".join(f"{value:.0f}" for value in values[:12])
    years = ", ".join(f"{fmean(values[t : t + 4]):.0f}" for t in range(0, len(y) - 3, 4))
    q.plot(
        line(range(1, len(y) + 1), values),
        alt=f"A line through {len(y)} quarterly values. The first twelve are {first}. The yearly averages"
        f" are {years}.",
        x="Quarter",
        y=q.story.axis,
    )
    _ask_specification(q, growth)
    q.show(n=len(y), kind=kind, looks=LOOKS[kind])
