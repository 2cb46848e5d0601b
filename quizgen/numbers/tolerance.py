"""How far an answer can move when its formula is rearranged and worked to four significant digits.

Rounding to four digits changes a value by at most 0.05%. What that does to the answer depends on the
formula's *size*: its value once it is multiplied out and every term is taken as positive. For example,
(0.370 - 0.151)/3 is 0.073, but its size is 0.370/3 + 0.151/3 = 0.174, because a student may round those two
terms separately. The tolerance is 0.05% of the size, and another 0.05% of the answer itself if there is more
than one rounding. It is not a proof, as many roundings could all err the same way.
tests/bank/test_rearrangements.py tries it on the whole bank.

Floats are enough here, as this is a margin and never a key.
"""

from math import exp, log, pi, sqrt
from typing import NamedTuple

from quizgen.numbers.exact import Number

_PRECISION = 0.0005
_FOUR_DIGITS = 10_000
_MOST_ROUNDINGS = 2  # roundings that we assume to err in the same direction; further ones tend to cancel
_REPEATED_PRODUCTS = range(2, 7)  # powers that a student may multiply out
_MOST_DECIMALS = 6  # of a number that is printed in full


class _Worked(NamedTuple):
    """What the working behind one value can do to it."""

    magnitude: float
    size: float
    decimals: int | None  # the most that any of its terms has; None if they can run on, as in 1/3
    results: int  # how many values are computed on the way, itself included

    @property
    def hidden(self) -> float:
        """The part of the size that cancels: 0.370 - 0.151 has size 0.521 and magnitude 0.219, so 0.302."""
        return self.size - self.magnitude


def tolerance(key: Number, places: int, *, stop_at_steps: bool = False) -> float:
    """The most that correct working to four digits can move `key`, before it is rounded to `places` decimals.

    With `stop_at_steps`, each step counts as a given, so the formula is not rearranged across steps.
    """
    analysis = _Analysis(places, stop_at_steps)
    worked = analysis.of(key)
    roundings = worked.results - 1  # the last result is the answer itself
    if roundings < 1 or analysis.is_exact(worked):
        return 0
    by_digits = _PRECISION * (min(roundings, _MOST_ROUNDINGS) * worked.magnitude + worked.hidden)
    # Students are also told to keep the answer's decimals, which can be the tighter bound. Worked as 503/6 -
    # 500/6, each term of (503 - 500)/6 is one operation away from the givens, so rounding moves it by at most
    # half a unit of the last decimal. The same holds for each subtotal.
    if terms := analysis.simple_terms(key):
        return min(by_digits, (2 * terms - 2) * 0.5 / 10**places)
    return by_digits


def _decimals(denominator: int) -> int | None:
    return next((count for count in range(_MOST_DECIMALS + 1) if 10**count % denominator == 0), None)


class _Analysis:
    def __init__(self, places: int, stop_at_steps: bool) -> None:
        self._places, self._stop_at_steps = places, stop_at_steps
        self._known: dict[int, _Worked] = {}  # a mean, say, is used many times

    def is_exact(self, worked: _Worked) -> bool:
        """Whether no order of working has anything to round, as with small whole numbers."""
        if worked.decimals is None:
            return False
        return bool(worked.decimals <= self._places or worked.size * 10**worked.decimals < _FOUR_DIGITS)

    def of(self, value: Number) -> _Worked:
        if id(value) not in self._known:
            self._known[id(value)] = self._copied(value) if self._is_copied(value) else self._computed(value)
        return self._known[id(value)]

    def simple_terms(self, value: Number, *, in_bracket: bool = False) -> int:
        """How many terms the value has when it is multiplied out: 2 for (503 - 500)/6.

        The count is 0 unless every term is a given, or a product or quotient of two givens.
        """
        if self._is_copied(value):
            return 0 if self.of(value).results else 1
        if value.operation in ("+", "-", "neg"):
            counts = [self.simple_terms(operand, in_bracket=in_bracket) for operand in value.operands]
            return sum(counts) if all(counts) else 0
        if value.operation not in ("*", "/") or in_bracket:
            return 0
        first, last = (self.simple_terms(operand, in_bracket=True) for operand in value.operands)
        return first * last if last == 1 or (first == 1 and value.operation == "*") else 0

    def _is_copied(self, value: Number) -> bool:
        return not value.operands or (self._stop_at_steps and bool(value.step))

    def _copied(self, value: Number) -> _Worked:
        """A given, or a number from a program, which a student may shorten while copying it."""
        magnitude = abs(float(value))
        decimals = _decimals(value.value.denominator)
        is_shortened = decimals is None and not (
            self._stop_at_steps and value.step
        )  # a step has its own range
        return _Worked(magnitude, magnitude, decimals, results=1 if is_shortened else 0)

    def _computed(self, value: Number) -> _Worked:
        first, last = self.of(value.operands[0]), self.of(value.operands[-1])
        magnitude, results = abs(float(value)), first.results + last.results + 1
        match value.operation:
            case "neg" | "abs":
                return first
            case "+" | "-":
                size = first.size + last.size
            case "*":
                size = magnitude + first.hidden * last.magnitude + first.magnitude * last.hidden
            case "/":
                # A denominator cannot be multiplied out, so what cancels in it matters only if it is rounded.
                hidden = 0 if self.is_exact(last) else last.hidden
                size = (first.size + magnitude * hidden) / last.magnitude
            case "^" if (power := float(value.operands[1])) in _REPEATED_PRODUCTS:
                size = magnitude + power * first.magnitude ** (power - 1) * first.hidden
                results = int(power) * (first.results + 1) - 1
            case _:
                return self._function(value)
        return _Worked(magnitude, size, self._decimals_of(value, first, last), results)

    def _decimals_of(self, value: Number, first: _Worked, last: _Worked) -> int | None:
        if first.decimals is None or last.decimals is None:
            return None
        operations = {value.operation, *(operand.operation for operand in value.operands)}
        match value.operation:
            case "+" | "-":
                return max(first.decimals, last.decimals)
            case "^":
                return int(value.operands[1]) * first.decimals
            case _ if operations >= {"*", "/"} or value.operands[1].operation == "/":
                return None  # 6 × 3 / 2 can also be worked as 6 / (2/3)
            case "*":
                return first.decimals + last.decimals
        more = _decimals(abs(value.operands[1].value.numerator))  # dividing by 4 adds two
        return first.decimals + more if more is not None and self.is_exact(last) else None

    def _function(self, value: Number) -> _Worked:
        """The working behind a function such as exp: an error in its argument is multiplied by its derivative."""
        magnitude = size = abs(float(value))
        results = 1
        for operand, slope in zip(value.operands, _slopes(value), strict=True):
            if not self.is_exact(argument := self.of(operand)) and argument.results:
                size += abs(slope) * argument.size
                results += argument.results
        return _Worked(magnitude, size, _decimals(value.value.denominator) if results == 1 else None, results)


def _slopes(value: Number) -> list[float]:
    """The derivative of a function by each of its arguments."""
    result, x = float(value), float(value.operands[0])
    match value.operation:
        case "sqrt":
            return [result / (2 * x) if x else 0]
        case "exp":
            return [result]
        case "ln":
            return [1 / x]
        case "normal-cdf":
            return [exp(-x * x / 2) / sqrt(2 * pi)]
    return [float(value.operands[1]) * result / x, result * log(abs(x))] if x else [0, 0]
