"""Simulated data for polynomial regressions."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator

POWERS = ("x", "x2", "x3", "x4")
POLYNOMIAL_LABELS = {"y": r"$\y$", "x": r"$\x$", "x2": r"$\x^2$", "x3": r"$\x^3$", "x4": r"$\x^4$"}


def quadratic_sample(g: Generator, story: Any, n: int) -> dict[str, Any]:
    """Data round the quadratic whose coefficients are the midpoints of the story's ranges."""
    b0, b1, b2 = (float(low + high) / 2 for low, high, _ in (story.b0, story.b1, story.b2))
    x = g.uniform(float(story.span[0]), float(story.span[1]), n)
    return {"y": b0 + b1 * x + b2 * x**2 + g.normal(0, float(story.noise), n), "x": x, "x2": x**2}


def polynomial_sample(g: Generator, story: Any, n: int, t: Sequence[float]) -> dict[str, Any]:
    """Data around a story's trend. Added in turn, the square, the cube and so on have about these t statistics."""
    x = g.uniform(float(story.span[0]), float(story.span[1]), n)
    # `bends` holds the orthonormal polynomials of degree 2 and up. The errors' component along each is then
    # replaced by one that gives the wanted t statistic.
    basis, triangle = np.linalg.qr(np.vander(x - x.mean(), len(t) + 2, increasing=True))
    bends = (basis * np.sign(np.diag(triangle)))[:, 2:]
    errors = g.normal(size=n)
    errors += bends @ (np.array(t) * errors.std() - errors @ bends)
    y = float(story.b0) + float(story.b1) * x + float(story.noise) * errors
    return {"y": y} | {name: x**power for power, name in enumerate(POWERS, 1)}
