"""The exact numbers that templates calculate with.

A `Number` that was computed from an earlier answer remembers how, so that the same line of a
template gives the key, the range of honest rounding and follow-through.
"""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import Any, TypeAlias

from quizgen.model import Formula
from quizgen.operations import DIGITS, OPERATIONS, Undefined, settled
from quizgen.rational import Ratio, fixed, leading_zeros, pretty, ratio, rounded, shortest


class Condition(int):
    """A comparison that involves an earlier answer. Combine with &, |, ^ and ==, and reverse with `negated`.

    It is 0 or 1, as a bool is, so it can stand wherever a bool can: in prose, in a sum, or as a dict's key.
    """

    formula: Formula

    def __new__(cls, holds: bool, formula: Formula) -> Condition:
        condition = super().__new__(cls, holds)
        condition.formula = formula
        return condition

    def __and__(self, other: object) -> Truth:
        if isinstance(other, Condition):
            return Condition(bool(self and other), ("and", self.formula, other.formula))
        return self if other else False

    def __or__(self, other: object) -> Truth:
        if isinstance(other, Condition):
            return Condition(bool(self or other), ("or", self.formula, other.formula))
        return True if other else self

    def __xor__(self, other: Any) -> Any:
        return (self & negated(other)) | (negated(self) & other)

    def __eq__(self, other: object) -> Any:
        return negated(self ^ other) if isinstance(other, bool | Condition) else int(self) == other

    def __ne__(self, other: object) -> Any:
        return negated(self == other)

    def __invert__(self) -> Truth:
        return negated(self)

    def __repr__(self) -> str:
        return repr(bool(self))

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__
    __hash__ = int.__hash__


Truth: TypeAlias = bool | Condition


def _arithmetic(name: str, *, flipped: bool = False) -> Callable[[Number, Numeric], Number]:
    if flipped:
        return lambda self, other: _apply(name, number(other), self)
    return lambda self, other: _apply(name, self, number(other))


class Number:
    """An exact number. Dividing by zero gives an undefined one, so that a mistake may do it."""

    __slots__ = ("_value", "places", "trace")

    def __init__(self, value: Ratio | None, places: int | None = None, trace: Formula = "") -> None:
        self._value = value
        self.places = places  # set on a number that was given, so that 0.50 prints as 0.50
        self.trace = trace  # empty unless it depends on a step or an earlier answer

    @property
    def defined(self) -> bool:
        return self._value is not None

    @property
    def value(self) -> Ratio:
        if self._value is None:
            raise Undefined("a value is undefined, as after a division by zero")
        return settled(self._value)

    @property
    def formula(self) -> Formula:
        return self.trace or str(self._value)

    @property
    def exact(self) -> str:
        """A fraction in lowest terms, or the leading digits of an irrational number."""
        value = self.value
        return shortest(value, DIGITS - 6) if value.denominator > 10 ** (DIGITS - 12) else str(value)

    def named(self, step: str) -> Number:
        """The same number, which formulas made from it refer to as this step."""
        return Number(self._value, self.places, ("ref", step))

    def round(self, places: Numeric) -> Number:
        """The number as it would be printed; negative places round to tens, hundreds and so on."""
        places = int(places)
        if places < 0:
            return Number(rounded(self.value / 10**-places, 0) * 10**-places, 0)
        return Number(rounded(self.value, places), places)

    def plain(self) -> str:
        """ASCII: as given, or in full if that is short, or else with four decimals that count."""
        value = self.value
        if self.places is not None:
            return fixed(value, self.places)
        if 10**6 % value.denominator == 0:
            return shortest(value, 6)
        return fixed(value, 4 + leading_zeros(value))

    def __str__(self) -> str:
        return pretty(self.plain())

    def __repr__(self) -> str:
        return f"Number({self._value})"

    def __float__(self) -> float:
        return float(self.value.numerator / self.value.denominator)

    def __index__(self) -> int:
        if self.value.denominator != 1:
            raise Undefined(f"{self} is not a whole number")
        return int(self.value.numerator)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __hash__(self) -> int:
        return hash(self.value)

    def __neg__(self) -> Number:
        return self._as_given(_apply("neg", self))

    def __abs__(self) -> Number:
        return self._as_given(_apply("abs", self))

    def _as_given(self, result: Number) -> Number:
        result.places = self.places
        return result

    __add__, __radd__ = _arithmetic("+"), _arithmetic("+", flipped=True)
    __sub__, __rsub__ = _arithmetic("-"), _arithmetic("-", flipped=True)
    __mul__, __rmul__ = _arithmetic("*"), _arithmetic("*", flipped=True)
    __truediv__, __rtruediv__ = _arithmetic("/"), _arithmetic("/", flipped=True)
    __pow__, __rpow__ = _arithmetic("^"), _arithmetic("^", flipped=True)

    def __lt__(self, other: Numeric) -> Any:
        return _compare("<", self, number(other))

    def __le__(self, other: Numeric) -> Any:
        return _compare("<=", self, number(other))

    def __gt__(self, other: Numeric) -> Any:
        return _compare("<", number(other), self)

    def __ge__(self, other: Numeric) -> Any:
        return _compare("<=", number(other), self)

    def __eq__(self, other: object) -> Any:
        return isinstance(other, Number | int | float) and _compare("==", self, number(other))

    def __ne__(self, other: object) -> Any:
        return not isinstance(other, Number | int | float) or _compare("!=", self, number(other))


Numeric: TypeAlias = Number | int | float


def number(value: Numeric | Decimal | str) -> Number:
    """Make a number exact. A float must be a short literal such as 0.05, and means that decimal."""
    if isinstance(value, Number):
        return value
    if isinstance(value, int):
        return Number(Ratio(int(value)), 0)
    return _literal(str(value), isinstance(value, float))


@lru_cache(maxsize=4096)
def _literal(text: str, was_float: bool) -> Number:
    if "/" in text:
        return Number(ratio(text))
    _, digits, exponent = Decimal(text).as_tuple()
    if not isinstance(exponent, int) or (was_float and len(digits) > 12):
        raise ValueError(f"{text} is not exact: write number(1) / 3 for 1 / 3, and round drawn data")
    return Number(ratio(text), max(0, -exponent))


def _apply(name: str, *operands: Number) -> Number:
    values = [operand._value for operand in operands]
    try:
        value = OPERATIONS[name](*values)
    except (ArithmeticError, ValueError, TypeError, AttributeError):  # the last two: undefined operands
        return Number(None)
    if operands[0].trace or operands[-1].trace:
        return Number(value, None, (name, *[operand.formula for operand in operands]))
    return Number(value)


def _compare(name: str, left: Number, right: Number) -> Truth:
    holds = bool(OPERATIONS[name](left.value, right.value))
    return Condition(holds, (name, left.formula, right.formula)) if left.trace or right.trace else holds


def sqrt(value: Numeric) -> Number:
    return _apply("sqrt", number(value))


def exp(value: Numeric) -> Number:
    return _apply("exp", number(value))


def ln(value: Numeric) -> Number:
    return _apply("ln", number(value))


def normal_cdf(value: Numeric) -> Number:
    return _apply("normal-cdf", number(value))


def negated(condition: Truth) -> Truth:
    """`not condition`, in a form that follows the student's own earlier answer."""
    if isinstance(condition, Condition):
        return Condition(not condition, ("not", condition.formula))
    return not condition


def where(condition: Truth, yes: Numeric, no: Numeric) -> Number:
    """`yes if condition else no`, in a form that follows the student's own earlier answer."""
    yes, no = number(yes), number(no)
    chosen = yes if condition else no
    if not isinstance(condition, Condition):
        return chosen
    return Number(chosen._value, chosen.places, ("if", condition.formula, yes.formula, no.formula))
