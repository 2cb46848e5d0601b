"""The exact numbers that templates calculate with.

A `Number` remembers how it was computed, so that one line of a template gives the key, the range
that rounding can reach, and follow-through.
"""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import Any, TypeAlias

from quizgen.model.question import Formula
from quizgen.numbers.operations import DIGITS, OPERATIONS, Undefined, settled
from quizgen.numbers.printing import pretty
from quizgen.numbers.rational import Ratio, fixed, leading_zeros, ratio, rounded, shortest

_NEUTRAL = {"+": 0, "-": 0, "*": 1, "/": 1}
# A longer chain of operations, such as a sum over a whole data set, is not worked by hand. Its result forgets
# how it was computed.
_DEEPEST = 120
_LONGEST_STORED = 40  # operations; a longer formula that uses no step is stored as its result


class Inexact(ValueError):
    """A computed float, such as 1 / 3 or math.sqrt(2), where an exact number is needed."""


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

    __slots__ = ("_value", "depth", "operands", "operation", "places", "step", "uses_steps")

    def __init__(self, value: Ratio | None, places: int | None = None) -> None:
        self._value = value
        self.places = places  # set on a number that was given, so that 0.50 prints as 0.50
        self.operation = ""  # the operation that gave this number; empty for a given
        self.operands: tuple[Number, ...] = ()
        self.depth = 0  # the longest chain of operations behind it
        self.step = ""  # its id, if it is a step or an answer
        self.uses_steps = False  # it is a step, or was computed from one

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
        """The formula that a question stores for this number.

        A step appears as a reference to its id. Working that uses no step, and has nothing to round, is
        stored as its result: 3 × 0.25 becomes "3/4".
        """
        if self.step:
            return ("ref", self.step)
        if self.operands and (self.uses_steps or self._has_roundable_working()):
            return (self.operation, *(operand.formula for operand in self.operands))
        return str(self._value)

    def _has_roundable_working(self) -> bool:
        """Whether it is short enough to be worked by hand, and rounding could change some result in it."""
        results = [self]
        for each in results:
            results += [operand for operand in each.operands if operand.operands]
            if len(results) > _LONGEST_STORED:
                return False
        # A quotient may come out exact, as 274/2 does, and still be worked in another order.
        return self.operation == "/" or any(each.defined and 100 % each.value.denominator for each in results)

    @property
    def exact(self) -> str:
        """A fraction in lowest terms, or the leading digits of an irrational number."""
        value = self.value
        return shortest(value, DIGITS - 6) if value.denominator > 10 ** (DIGITS - 12) else str(value)

    def named(self, step: str) -> Number:
        """The same number, which formulas made from it refer to as this step."""
        result = Number(self._value, self.places)
        result.operation, result.operands, result.depth = self.operation, self.operands, self.depth
        result.step, result.uses_steps = step, True
        return result

    def is_given(self, whole: int) -> bool:
        """Whether it is this whole number, with no working or step behind it."""
        value: Any = self._value
        return not (self.operands or self.uses_steps) and value.numerator == whole * value.denominator

    def as_given(self) -> Number:
        """The same number without the working behind it, as a student reads it off the page."""
        return Number(self._value, self.places) if self.operands else self

    def round(self, places: Numeric) -> Number:
        """The number as it would be printed; negative places round to tens, hundreds and so on."""
        places = int(places)
        if places < 0:
            return Number(rounded(self.value / 10**-places, 0) * 10**-places, 0)
        return Number(rounded(self.value, places), places)

    def plain(self) -> str:
        """The number in ASCII.

        A given keeps its decimals, and a result with at most six is written in full. Any other gets four
        decimals after its leading zeros: 1/3 is 0.3333, and 1/300 is 0.003333.
        """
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
        return int(self.value.numerator) / int(self.value.denominator)

    def __index__(self) -> int:
        if self.value.denominator != 1:
            raise Undefined(f"{self} is not a whole number")
        return int(self.value.numerator)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __hash__(self) -> int:
        return hash(self.value)

    def __neg__(self) -> Number:
        return self._with_own_places(_apply("neg", self))

    def __abs__(self) -> Number:
        return self._with_own_places(_apply("abs", self))

    def _with_own_places(self, result: Number) -> Number:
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


class Branch(Number):
    """The result of `where`. It is worked as the branch that was taken, but stored with both."""

    __slots__ = ("_formula",)

    def __init__(self, taken: Number, formula: Formula) -> None:
        super().__init__(taken._value, taken.places)
        self.operation, self.operands, self.depth = taken.operation, taken.operands, taken.depth
        self.uses_steps, self._formula = True, formula

    @property
    def formula(self) -> Formula:
        return self._formula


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
        raise Inexact(f"{text} is not exact")
    return Number(ratio(text), max(0, -exponent))


def _apply(name: str, *operands: Number) -> Number:
    values = [operand._value for operand in operands]
    try:
        value = OPERATIONS[name](*values)
    # An undefined operand is None, which causes the TypeError or the AttributeError.
    except (ArithmeticError, ValueError, TypeError, AttributeError):
        return Number(None)
    result, first, last = Number(value), operands[0], operands[-1]
    result.uses_steps = first.uses_steps or last.uses_steps
    if (kept := _unchanged_operand(name, first, last)) is not None:
        result.operation, result.operands = kept.operation, kept.operands
        result.depth, result.step = kept.depth, kept.step
        return result
    depth = 1 + max(first.depth, last.depth)
    if depth <= _DEEPEST or result.uses_steps:
        result.operation, result.operands, result.depth = name, operands, depth
    return result


def _unchanged_operand(name: str, first: Number, last: Number) -> Number | None:
    """The operand that this operation leaves unchanged, if there is one.

    Subtracting a given 0 or multiplying by a given 1 leaves a student nothing to round, so (1.07 - 0)/0.4
    counts as one operation.
    """
    if (neutral := _NEUTRAL.get(name)) is None or type(first) is Branch or type(last) is Branch:
        return None
    if last.is_given(neutral):
        return first
    return last if name in "+*" and first.is_given(neutral) else None


def _compare(name: str, left: Number, right: Number) -> Truth:
    holds = bool(OPERATIONS[name](left.value, right.value))
    if left.uses_steps or right.uses_steps:
        return Condition(holds, (name, left.formula, right.formula))
    return holds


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
    return Branch(chosen, ("if", condition.formula, yes.formula, no.formula))
