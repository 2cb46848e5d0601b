"""The logic of linear restrictions: whether one hypothesis implies another. All of it is exact."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from quizgen.numbers.rational import Ratio

_OPPOSITE = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class Restriction(NamedTuple):
    """Weights × coefficients, a sign and a constant: b1 + b2 = 1 has the row (1, 1, 1)."""

    row: tuple[Ratio, ...]
    sign: str

    @property
    def is_inequality(self) -> bool:
        return self.sign not in ("=", "!=")

    def with_sign(self, sign: str) -> "Restriction":
        return Restriction(self.row, sign)


class Hypothesis(NamedTuple):
    restrictions: tuple[Restriction, ...]
    either: bool = False  # at least one of them holds, in place of all

    def negated(self) -> "Hypothesis":
        opposites = tuple(each.with_sign(_OPPOSITE[each.sign]) for each in self.restrictions)
        return Hypothesis(opposites, not self.either)

    def cases(self) -> list[tuple[Restriction, ...]]:
        """It holds if all the restrictions of any one case do."""
        return [(each,) for each in self.restrictions] if self.either else [self.restrictions]

    def boundary(self) -> "Hypothesis":
        """With = for every sign."""
        return Hypothesis(tuple(each.with_sign("=") for each in self.restrictions))


@lru_cache(maxsize=4096)  # variants of a question share most of their hypotheses
def implies(first: Hypothesis, second: Hypothesis) -> bool:
    return not any(can_hold(ours + theirs) for ours in first.cases() for theirs in second.negated().cases())


def equivalent(first: Hypothesis, second: Hypothesis) -> bool:
    """For equations, this says that their rows span the same space."""
    return implies(first, second) and implies(second, first)


def needed(hypothesis: Hypothesis) -> int:
    """How many restrictions are left once those that add nothing are dropped."""
    kept = hypothesis.restrictions
    for index in reversed(range(len(kept))):
        others = kept[:index] + kept[index + 1 :]
        if equivalent(Hypothesis(others, hypothesis.either), hypothesis):
            kept = others
    return len(kept)


def constant_like(restriction: Restriction, pattern: Restriction) -> Ratio | None:
    """Its constant once it is scaled to the pattern's weights; None if no scale gives those."""
    pairs = list(zip(restriction.row[:-1], pattern.row[:-1], strict=True))
    scale = next((theirs / ours for ours, theirs in pairs if ours), 0)
    return (
        restriction.row[-1] * scale
        if scale and all(ours * scale == theirs for ours, theirs in pairs)
        else None
    )


def can_hold(restrictions: Sequence[Restriction]) -> bool:
    """Whether some values of the coefficients meet all the restrictions."""
    rest = [each for each in restrictions if each.sign != "!="]
    # A convex set that lies in none of some planes is not covered by all of them together.
    return _solvable(rest) and all(
        _solvable([*rest, each.with_sign("<")]) or _solvable([*rest, each.with_sign(">")])
        for each in restrictions
        if each.sign == "!="
    )


def _solvable(restrictions: Sequence[Restriction]) -> bool:
    """Eliminates one coefficient after another: by an equation if one has it, or else as Fourier did."""
    rest = [
        Restriction(tuple(-value for value in row), sign.replace(">", "<"))
        if ">" in sign
        else Restriction(row, sign)
        for row, sign in restrictions
    ]
    for place in range(len(rest[0].row) - 1 if rest else 0):
        using = [each for each in rest if each.row[place]]
        rest = [each for each in rest if not each.row[place]]
        if equation := next((each for each in using if each.sign == "="), None):
            rest += [_eliminated(each, equation, place) for each in using if each is not equation]
        else:
            rest += [
                _eliminated(a, b, place) for a in using for b in using if a.row[place] > 0 > b.row[place]
            ]
    return all({"=": row[-1] == 0, "<": row[-1] > 0, "<=": row[-1] >= 0}[sign] for row, sign in rest)


def _eliminated(first: Restriction, second: Restriction, place: int) -> Restriction:
    """The first, plus the multiple of the second that removes one coefficient."""
    times = first.row[place] / second.row[place]
    row = tuple(ours - times * theirs for ours, theirs in zip(first.row, second.row, strict=True))
    return Restriction(row, "<" if second.sign == "<" else first.sign)
