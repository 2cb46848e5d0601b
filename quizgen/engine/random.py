"""The random stream that a template draws from."""

import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from quizgen.exact import Number, Numeric, number
from quizgen.rational import Ratio

if TYPE_CHECKING:
    from numpy.random import Generator

T = TypeVar("T")


class Random:
    """Ranges include both ends."""

    def __init__(self, *keys: object) -> None:
        self._stream = random.Random(repr(keys))
        self.story: Any = None

    def integer(self, low: Numeric, high: Numeric, *, step: Numeric = 1) -> Number:
        return number(self._stream.randrange(int(low), int(high) + 1, int(step)))

    def decimal(self, low: Numeric, high: Numeric, *, places: Numeric = 2) -> Number:
        """A number that prints with this many decimals."""
        scale = 10 ** int(places)
        units = self._stream.randint(round(float(low) * scale), round(float(high) * scale))
        return Number(Ratio(units, scale), int(places))

    def integers(self, low: Numeric, high: Numeric, *, size: Numeric) -> list[Number]:
        return [self.integer(low, high) for _ in range(int(size))]

    def distinct(self, low: Numeric, high: Numeric, *, size: Numeric) -> list[Number]:
        """Different whole numbers, in rising order."""
        return [number(value) for value in sorted(self.sample(range(int(low), int(high) + 1), size))]

    def choice(self, values: Sequence[T]) -> T:
        return self._stream.choice(values)

    def sample(self, values: Sequence[T], size: Numeric) -> list[T]:
        return self._stream.sample(values, int(size))

    def shuffled(self, values: Iterable[T]) -> list[T]:
        result = list(values)
        self._stream.shuffle(result)
        return result

    def chance(self, probability: float = 0.5) -> bool:
        return self._stream.random() < probability

    def sign(self) -> int:
        return self.choice((-1, 1))

    def uniform(self, low: Numeric, high: Numeric) -> float:
        """A float for the draw's own use; `printed` makes a given of it."""
        return self._stream.uniform(float(low), float(high))

    def normal(self, mean: Numeric = 0, sd: Numeric = 1) -> float:
        return self._stream.gauss(float(mean), float(sd))

    @cached_property
    def numpy(self) -> "Generator":
        """For simulated data. numpy is loaded only if a template asks for it."""
        from numpy.random import default_rng

        return default_rng(self._stream.getrandbits(128))
