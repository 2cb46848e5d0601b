"""Quadratics, and simulated data for polynomial regressions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from quizgen.engine import Number, Random, sqrt

if TYPE_CHECKING:
    from numpy.random import Generator

POWERS = ("x", "x2", "x3", "x4")
LABELS = {"y": r"$\y$", "x": r"$\x$", "x2": r"$\x^2$", "x3": r"$\x^3$", "x4": r"$\x^4$"}


def coefficients(r: Random) -> dict[str, Number]:
    """b0, b1 and b2, from the story's ranges."""
    ranges = {"b0": r.story.b0, "b1": r.story.b1, "b2": r.story.b2}
    return {name: r.decimal(low, high, places=places) for name, (low, high, places) in ranges.items()}


def quadratic(b0: Number, b1: Number, b2: Number, x: Number) -> Number:
    return b0 + b1 * x + b2 * x**2


def change_slips(b0: Number, b1: Number, b2: Number, start: Number, end: Number) -> dict[str, Number | None]:
    """Wrong values for the change in a quadratic as x moves from start to end."""
    step, squares = end - start, end**2 - start**2
    first = start + step / abs(step)
    return {
        "linear_term_only": b1 * step,
        "square_term_only": b2 * squares,
        "change_squared": b1 * step + b2 * step**2,
        "slope_at_start": (b1 + 2 * b2 * start) * step,
        "slope_at_end": (b1 + 2 * b2 * end) * step,
        "level_reported": quadratic(b0, b1, b2, end),
        "old_square_kept": b1 * step + b2 * end**2,
        "square_sign_flipped": b1 * step - b2 * squares,
        "old_minus_new": -b1 * step - b2 * squares,
        "first_step_repeated": (b1 + b2 * (start + first)) * step if abs(step) > 1 else None,
    }


def turning_slips(b1: Number, b2: Number) -> dict[str, Number | None]:
    """Wrong values for the x at which a quadratic turns. Their feedback is in mistakes/common.toml."""
    turn = -b1 / (2 * b2)
    return {
        "turn_without_two": 2 * turn,
        "turn_two_above": 4 * turn,
        "turn_halved_twice": turn / 2,
        "turn_sign_lost": -turn,
        "turn_rooted": sqrt(abs(turn)),
    }


def quadratic_sample(g: "Generator", story: Any, n: int) -> dict[str, Any]:
    """Data around the middle one of a story's quadratics."""
    b0, b1, b2 = (float(low + high) / 2 for low, high, _ in (story.b0, story.b1, story.b2))
    x = g.uniform(float(story.span[0]), float(story.span[1]), n)
    return {"y": b0 + b1 * x + b2 * x**2 + g.normal(0, float(story.noise), n), "x": x, "x2": x**2}


def polynomial_sample(g: "Generator", story: Any, n: int, t: Sequence[float]) -> dict[str, Any]:
    """Data around a story's trend. Added in turn, the square, the cube and so on have about these t statistics."""
    import numpy as np  # here, so that the templates without simulated data do not load it

    x = g.uniform(float(story.span[0]), float(story.span[1]), n)
    basis, triangle = np.linalg.qr(np.vander(x - x.mean(), len(t) + 2, increasing=True))
    bends = (basis * np.sign(np.diag(triangle)))[:, 2:]
    errors = g.normal(size=n)
    errors += bends @ (np.array(t) * errors.std() - errors @ bends)
    y = float(story.b0) + float(story.b1) * x + float(story.noise) * errors
    return {"y": y} | {name: x**power for power, name in enumerate(POWERS, 1)}
