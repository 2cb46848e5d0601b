"""The test points at which typed algebra is compared with its key.

They look random, but are the same on every run, and on the practice page.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from math import prod

from quizgen.model.question import Variable
from quizgen.numbers.rational import Ratio

Point = dict[str, Ratio]

# The practice page takes these from here.
SIZES = {
    "seed": 20_240_229,
    "expression": 400,
    "small": 48,
    "rowsACell": 6,
    "fewestRows": 48,
    "mostRows": 240,
}


class _Stream:
    """Park and Miller's generator, which JavaScript can compute exactly."""

    def __init__(self) -> None:
        self._state = SIZES["seed"]

    def below(self, limit: int) -> int:
        self._state = self._state * 48_271 % 2_147_483_647
        return self._state % limit

    def size(self, least: int, most: int) -> Ratio:
        """About `least` to `most` ten-thousandths. The denominator is prime, so no size is a round number."""
        return Ratio(least + self.below(most - least), 10_007)


def expression_points(variables: Sequence[Variable]) -> Iterator[Point]:
    """Some have every value below 1, as a share needs, and some have negative values.

    Small values come first. The larger ones serve a key such as sqrt(n - k - 1), which is undefined at most
    small points.
    """
    stream = _Stream()

    def draw(index: int, variable: Variable) -> Ratio:
        size = stream.size(1000, 9000 if index % 4 == 0 else 30_000)
        size *= (1, 1, 10, 100)[stream.below(4)] if index >= SIZES["small"] else 1
        return -size if index % 2 and not variable.positive and stream.below(2) else size

    return ({each.name: draw(index, each) for each in variables} for index in range(SIZES["expression"]))


def logged_dummy(name: str) -> str:
    """The log of a dummy has no value. It is given one under this name, so that the mistake can be marked."""
    return f"ln {name}"


def data_set(variables: Sequence[Variable], *, shares: bool) -> list[Point]:
    """Made-up data on which no two different models agree.

    Quantities lie between 1 and 30, or with `shares` between 0 and 1. The rows go through every combination
    of the dummies and categories, or through a random pick if there are too many.
    """
    stream, numbers = _Stream(), count(-1, -1)
    groups: dict[int, list[str]] = {}
    for each in variables:
        if each.dummy:
            groups.setdefault(each.category or next(numbers), []).append(each.name)
    # A dummy on its own has a second category, in which it is 0.
    levels = [(names, max(len(names), 2)) for names in groups.values()]
    cells = prod(size for _, size in levels)

    def row(index: int) -> Point:
        point = {
            logged_dummy(each.name) if each.dummy else each.name: stream.size(
                *((500, 9500) if shares else (11_000, 300_000))
            )
            for each in variables
        }
        for names, size in levels:
            index, level = (
                divmod(index, size) if 2 * cells <= SIZES["mostRows"] else (index, stream.below(size))
            )
            point |= {name: Ratio(int(place == level)) for place, name in enumerate(names)}
        return point

    return [
        row(index)
        for index in range(min(max(SIZES["rowsACell"] * cells, SIZES["fewestRows"]), SIZES["mostRows"]))
    ]
