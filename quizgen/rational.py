"""sympy's rational numbers: reading, rounding and printing them."""

from decimal import Decimal
from functools import lru_cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

MINUS = "−"
GROUP = "\u202f"  # a narrow space between thousands, which no reader takes for a decimal mark


def _sympy_rational() -> Any:
    """Its module stands alone. An import would first run all the rest of sympy, which is half of a short
    command's time, and which only algebra and exact matrices need."""
    sympy = find_spec("sympy")
    assert sympy and sympy.origin
    spec = PathFinder.find_spec("sympy.external.pythonmpq", [str(Path(sympy.origin).with_name("external"))])
    assert spec and spec.loader
    spec.loader.exec_module(module := module_from_spec(spec))
    return module.PythonMPQ


# As exact as sympy.Rational, without the cost of an expression.
if TYPE_CHECKING:
    Ratio: TypeAlias = Any
else:
    Ratio = _sympy_rational()


@lru_cache(maxsize=4096)
def ratio(text: str) -> Ratio:
    """Read a stored number: a decimal or a fraction."""
    top, slash, bottom = text.partition("/")
    return Ratio(int(top), int(bottom)) if slash else Ratio(*Decimal(text).as_integer_ratio())


def _units(value: Ratio, places: int) -> int:
    top, bottom = value.numerator * 10**places, value.denominator
    size: int = (2 * abs(top) + bottom) // (2 * bottom)
    return -size if top < 0 else size


def rounded(value: Ratio, places: int) -> Ratio:
    """Round once, with ties away from zero."""
    return Ratio(_units(value, places), 10**places)


def rounded_down(value: Ratio, places: int) -> Ratio:
    """Towards minus infinity."""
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


def pretty(decimal: str) -> str:
    """An ASCII decimal as it is printed for people."""
    whole, point, rest = decimal.removeprefix("-").partition(".")
    if len(whole) > 4:
        whole = f"{int(whole):,}".replace(",", GROUP)
    return (MINUS if decimal[0] == "-" else "") + whole + point + rest
