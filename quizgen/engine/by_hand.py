"""Small samples and probability tables that are worked by hand: drawing them, and showing their working."""

from collections.abc import Sequence
from itertools import pairwise

from quizgen.numbers.exact import Number, number
from quizgen.solvers.regression import Moments, total


def with_whole_mean(values: Sequence[Number]) -> list[Number]:
    """Adds 1 to the last few whole numbers until their mean is whole. Rising values stay distinct."""
    kept = len(values) - -int(total(values)) % len(values)
    return [*values[:kept], *(value + 1 for value in values[kept:])]


def deviation_columns(m: Moments) -> dict[str, list[Number]]:
    """The working for a slope or a covariance, as the columns of a table."""
    return {
        "$i$": [number(i + 1) for i in range(len(m.dx))],
        r"$\x_i - \bar\x$": m.dx,
        r"$\y_i - \bar\y$": m.dy,
        "product": [dx * dy for dx, dy in zip(m.dx, m.dy, strict=True)],
        r"$(\x_i - \bar\x)^2$": [dx**2 for dx in m.dx],
    }


def shares(cuts: Sequence[Number], whole: int) -> list[Number]:
    """The shares into which rising cuts divide a whole. It must divide 100, so that they add up to 1."""
    return [((high - low) / whole).round(2) for low, high in pairwise([number(0), *cuts, number(whole)])]


def is_distribution(probabilities: Sequence[Number]) -> bool:
    return bool(min(probabilities) >= 0 and total(probabilities) == 1)


def weighted_terms(values: Sequence[Number], weights: Sequence[Number]) -> str:
    """A weighted sum written out, in LaTeX."""
    return " + ".join(rf"{weight} \times {value}" for value, weight in zip(values, weights, strict=True))
