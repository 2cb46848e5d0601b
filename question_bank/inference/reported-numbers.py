import numpy as np

from quizgen.engine import Column, Draft, Givens, Positive, Random, Share, printed
from quizgen.engine.study import least_squares

# A multi shows five options, so it asks about the first five slopes. The written form asks about all seven.
IDS = ["count", "trend", "second", "third", "fourth"]
# About the standard error of each slope, where the error's standard deviation is 1.
SCALES = np.array([0.03, 0.007, 0.25, 0.25, 0.25, 0.21, 0.21])


def draw(r: Random) -> Givens:
    quarter, unit = np.tile(np.arange(44), 3), np.repeat(np.arange(3), 44)
    dummies = [quarter % 4 == 1, quarter % 4 == 2, quarter % 4 == 3, unit == 1, unit == 2]
    columns = [each.astype(float) for each in (r.numpy.poisson(9, 132), quarter + 1, *dummies)]
    t = r.numpy.choice([0.8, 4.0], 7) * [1, *r.numpy.choice([-1, 1], 6)]
    y = r.uniform(12, 30) * (15 + (t * SCALES) @ columns + r.numpy.normal(size=132))
    model = least_squares(y, columns)
    return {
        "b": [printed(each, 2) for each in model.b],
        "se": [printed(each, 2) for each in model.se],
        "adjusted": printed(1 - (1 - model.r2) * 131 / model.df, 2),
        "rmse": printed((model.ssr / model.df) ** 0.5, 1),
    }


def solve(q: Draft, b: Column, se: Column, adjusted: Share, rmse: Positive) -> None:
    q.require(len(b) == len(se) == 8, "b and se need eight values each")
    q.require(all(each > 0 for each in se), "se must be positive")
    q.require(all(each != 0 for each in b), "no coefficient may be zero")
    t = [estimate / error for estimate, error in zip(b, se, strict=True)]
    q.require(all(abs(abs(each) - 1.98) > 0.05 for each in t), "a t statistic is too near the critical value")
    weak = [bool(abs(each) < 1.98) for each in t[1:]]
    q.require(1 <= sum(weak[:5]) <= 4, "one to four of the first five slopes must be insignificant")
    q.choose("insignificant", **dict(zip(IDS, weak[:5], strict=True)))
    one = q.story.one
    names = [q.story.x.lower(), "trend", "second quarter", "third quarter", "fourth quarter"]
    names += [f"{one} B", f"{one} C"]
    q.show(
        t=[each.round(2) for each in t],
        listed=", ".join(name for name, is_weak in zip(names, weak, strict=True) if is_weak),
        way=["higher" if each > 0 else "lower" for each in b],
        moves="rises" if b[2] > 0 else "falls",
    )
