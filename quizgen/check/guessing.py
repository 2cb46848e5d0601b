"""Measures how far guessing strategies beat chance."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import sqrt

from quizgen.markup.plain_text import to_text
from quizgen.model.question import LETTERS, Option
from quizgen.numbers.rational import ratio

BANK_LIMIT = 0.05
PART_LIMIT = 0.15
_ABSOLUTE = re.compile(r"\b(always|never|only)\b", re.IGNORECASE)


def noise(chance: float, count: float) -> float:
    """How far luck alone can move a hit rate: 3.5 standard errors, which a fair part hardly ever exceeds."""
    return 3.5 * sqrt(chance * (1 - chance) / count)


def _strategies(options: Sequence[Option]) -> Iterator[tuple[str, Sequence[Option]]]:
    """Each strategy, and the options among which it then picks at random."""

    def extreme(pick: Callable[[list[int]], int]) -> list[Option]:
        return [option for option, length in zip(options, lengths, strict=True) if length == pick(lengths)]

    lengths = [len(to_text(option.text)) for option in options]
    for letter, option in zip(LETTERS, options, strict=False):
        yield f"picking {letter}", [option]
    yield "picking the longest option", extreme(max)
    yield "picking the shortest option", extreme(min)
    if options[0].value:
        for rank, option in enumerate(sorted(options, key=lambda option: ratio(option.value)), 1):
            yield f"picking number {rank} by size", [option]
    if 0 < len(mild := [option for option in options if not _ABSOLUTE.search(option.text)]) < len(options):
        yield "avoiding “always”, “never” and “only”", mild


class Tally:
    """For each strategy: the times it applied, its hits, and the hits that chance would give."""

    def __init__(self) -> None:
        self._sums: dict[str, list[float]] = defaultdict(_zeros)

    def add(self, options: Sequence[Option]) -> None:
        """Pinned options are left out: their places are the author's choice."""
        options = [option for option in options if not option.pinned]
        if not any(option.correct for option in options):
            return
        for name, picks in _strategies(options):
            self._count(name, [1, sum(option.correct for option in picks) / len(picks), 1 / len(options)])

    def update(self, other: "Tally") -> None:
        for name, sums in other._sums.items():
            self._count(name, sums)

    def _count(self, name: str, amounts: list[float]) -> None:
        self._sums[name] = [a + b for a, b in zip(self._sums[name], amounts, strict=True)]

    def edges(self) -> dict[str, float]:
        """How far each strategy beats chance, where it applies."""
        return {name: (hits - chance) / count for name, (count, hits, chance) in self._sums.items()}

    def best(self) -> tuple[str, float] | None:
        return max(self.edges().items(), key=lambda item: item[1], default=None)

    def beyond(self, limit: float) -> list[str]:
        return [
            f"{name} finds the key {hits / count:.0%} of the time, against {chance / count:.0%} by chance"
            for name, (count, hits, chance) in self._sums.items()
            if (hits - chance) / count > limit + noise(chance / count, count)
        ]


def _zeros() -> list[float]:
    return [0, 0, 0]


def bank_faults(total: Tally) -> list[str]:
    return [f"Over all these templates, {cue}." for cue in total.beyond(BANK_LIMIT)]
