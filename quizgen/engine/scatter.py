"""A cloud of points that students read by eye: what can be seen in it, and its figure."""

from collections.abc import Iterable
from statistics import correlation, fmean, linear_regression
from typing import SupportsFloat

from quizgen.engine.draft import Draft
from quizgen.model.question import Series
from quizgen.pipeline.plots import points


class Scatter:
    """The points (x, y), as floats: they decide which pattern a figure shows, and never a number's key."""

    def __init__(self, x: Iterable[SupportsFloat], y: Iterable[SupportsFloat]) -> None:
        self.x, self.y = [float(value) for value in x], [float(value) for value in y]

    @property
    def slope(self) -> float:
        """That of the OLS line."""
        return linear_regression(self.x, self.y).slope

    @property
    def residuals(self) -> list[float]:
        """The gaps from the OLS line."""
        slope, intercept = linear_regression(self.x, self.y)
        return [y - intercept - slope * x for x, y in zip(self.x, self.y, strict=True)]

    @property
    def correlation(self) -> float:
        return correlation(self.x, self.y)

    @property
    def bend(self) -> float:
        """Near 1 for a U or an arch, and near 0 for a straight band.

        It is the size of the correlation of y with the squared deviations of x.
        """
        centre = fmean(self.x)
        return abs(correlation([(x - centre) ** 2 for x in self.x], self.y))

    def bands(self, count: int) -> list[list[float]]:
        """The values of y from left to right, cut into `count` groups of about the same size."""
        heights = [y for _, y in sorted(zip(self.x, self.y, strict=True))]
        return [heights[len(heights) * i // count : len(heights) * (i + 1) // count] for i in range(count)]

    def plot(self, q: Draft, *others: Series, alt: str, title: str = "", width: int, height: int) -> None:
        """A figure of the points and any other series. Its axes run from 0 to `width` and from 0 to `height`,
        and are named by the story's `x` and `y`. The points must lie within them."""
        q.require(all(0 <= x <= width for x in self.x), f"x must lie between 0 and {width}")
        q.require(all(0 <= y <= height for y in self.y), f"y must lie between 0 and {height}")
        q.plot(
            points(self.x, self.y),
            *others,
            alt=alt,
            title=title,
            x=q.story.x.capitalize(),
            y=q.story.y.capitalize(),
            x_range=(0, width),
            y_range=(0, height),
        )
