"""sympy's rational numbers: reading and rounding them, and writing them in ASCII."""

from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias

from sympy import QQ

# The elements of sympy's field of rationals: as exact as sympy.Rational, without the cost of an expression.
# They are gmpy2's or FLINT's where one of those is installed, so a numerator need not be Python's int.
if TYPE_CHECKING:
    Ratio: TypeAlias = Any
else:
    Ratio = QQ.dtype


@lru_cache(maxsize=4096)
def ratio(text: str) -> Ratio:
    """Read a stored number: a decimal or a fraction."""
    top, slash, bottom = text.partition("/")
    return Ratio(int(top), int(bottom)) if slash else Ratio(*Decimal(text).as_integer_ratio())


def _units(value: Ratio, places: int) -> int:
    """The rounded value, counted in units of its last decimal: 1.305 to two places is 131."""
    top, bottom = value.numerator * 10**places, value.denominator
    size: int = (2 * abs(top) + bottom) // (2 * bottom)
    return -size if top < 0 else size


def rounded(value: Ratio, places: int) -> Ratio:
    """Round once, with ties away from zero."""
    return Ratio(_units(value, places), 10**places)


def rounded_down(value: Ratio, places: int) -> Ratio:
    """Round towards minus infinity."""
    return Ratio(value.numerator * 10**places // value.denominator, 10**places)


def rounded_up(value: Ratio, places: int) -> Ratio:
    return -rounded_down(-value, places)


def half_unit(places: int) -> Ratio:
    """The most that rounding to `places` decimals moves a number: 0.005 for two."""
    return Ratio(5, 10 ** (places + 1))


def fixed(value: Ratio, places: int) -> str:
    """The rounded value as an ASCII decimal; never -0.00."""
    units = _units(value, places)
    digits = str(abs(units)).rjust(places + 1, "0")
    return ("-" if units < 0 else "") + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def shortest(value: Ratio, places: int) -> str:
    """As `fixed`, without trailing zeros."""
    return fixed(value, places).rstrip("0").rstrip(".") if places else fixed(value, 0)


def leading_zeros(value: Ratio) -> int:
    """How many zeros stand between the decimal point and the first digit: 2 in 0.004."""
    top, bottom = abs(value.numerator), value.denominator
    return len(str((bottom - 1) // top)) - 1 if 0 < top < bottom else 0
