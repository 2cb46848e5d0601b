"""Data for a story that lists its regressors, with the t statistics that a question needs."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from quizgen.engine.study.data import Data
from quizgen.numbers.exact import Numeric
from quizgen.pipeline.arguments import BadArgument, several, whole
from quizgen.pipeline.random import Random
from quizgen.solvers.least_squares import Array, least_squares


def _regressor(r: Random, n: int, x: dict[str, Any]) -> Array:
    if "sd" not in x:
        return (r.numpy.random(n) < float(x["mean"])).astype(float)
    return np.asarray(np.maximum(r.numpy.normal(float(x["mean"]), float(x["sd"]), n), 0).round())


def story_sample(r: Random, n: Numeric, t: Sequence[float], *, fanning: str = "") -> Data:
    """The story's `y` and its regressors `x`, whose slopes have about the t statistics `t`.

    Each regressor has a `name`, `sign`, `mean` and `sd`; one without `sd` is a dummy. The outcome has the
    story's `mean`, and errors of the size `noise`. A negative t gives a slope against the story's sign. With
    `fanning`, the errors spread out as that regressor rises, and `t` is for robust standard errors.
    """
    story, size = r.story, whole("n", n, 1)
    if len(several("t", t)) != len(story.x):
        raise BadArgument(f"Give one t statistic for each of the story's {len(story.x)} regressors.")
    data = {x["name"]: _regressor(r, size, x) for x in story.x}
    errors = r.numpy.normal(0, 1, size)
    if fanning:
        errors *= np.exp(0.6 * (data[fanning] - data[fanning].mean()) / data[fanning].std())
    errors *= float(story.noise) / errors.std()
    # Standard errors do not depend on the slopes, so a fit of the errors alone shows which slopes give `t`.
    by_chance = least_squares(errors, list(data.values()), robust=bool(fanning))
    slopes = np.array([float(x["sign"]) for x in story.x]) * np.array(t, dtype=float) * by_chance.se[1:]
    y = errors + (slopes - by_chance.b[1:]) @ np.array([x - x.mean() for x in data.values()])
    return data | {story.y: (float(story.mean) + y).round(2)}
