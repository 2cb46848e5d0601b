"""Simple regression and measures of fit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quizgen.numbers.exact import Number, Numeric, number


def total(values: Iterable[Numeric]) -> Number:
    return number(sum(values, number(0)))


def mean(values: Sequence[Numeric]) -> Number:
    """The mean. One with at most two decimals, such as 3.25, counts as a given.

    A student writes such a mean down exactly, so its working must not widen the tolerance of later answers.
    """
    result = total(values) / len(values)
    return result.as_given() if not result.uses_steps and result == result.round(2) else result


def dot(a: Iterable[Number], b: Iterable[Number]) -> Number:
    """The sum of products."""
    return total(p * q for p, q in zip(a, b, strict=True))


class Moments(NamedTuple):
    """Two variables' means, their deviations from them, and the deviations' sums of products."""

    mean_x: Number
    mean_y: Number
    dx: list[Number]
    dy: list[Number]
    sxx: Number
    sxy: Number
    syy: Number

    @property
    def slope(self) -> Number:
        return self.sxy / self.sxx

    @property
    def intercept(self) -> Number:
        return self.mean_y - self.slope * self.mean_x

    @property
    def residuals(self) -> list[Number]:
        slope = self.slope
        return [dy - slope * dx for dx, dy in zip(self.dx, self.dy, strict=True)]


def moments(x: Sequence[Number], y: Sequence[Number]) -> Moments:
    mean_x, mean_y = mean(x), mean(y)
    dx, dy = [value - mean_x for value in x], [value - mean_y for value in y]
    return Moments(mean_x, mean_y, dx, dy, dot(dx, dx), dot(dx, dy), dot(dy, dy))


def residual_df(n: Numeric, k: Numeric) -> Number:
    """The residual degrees of freedom of a regression with k slopes and an intercept."""
    return number(n) - k - 1
