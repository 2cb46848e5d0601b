"""How R writes a column of numbers: all with the same decimals, or all in scientific notation."""

from collections.abc import Sequence
from math import floor, log10
from sys import float_info


def _digits_and_exponent(value: float, digits: int) -> tuple[int, int]:
    """0.0120 needs two significant digits, and has the exponent -2."""
    mantissa, exponent = f"{abs(value):.{digits - 1}e}".split("e")
    return max(1, len(mantissa.replace(".", "").rstrip("0"))), int(exponent)


def column(values: Sequence[float], digits: int) -> list[str]:
    """R's `format`: each value gets at least `digits` significant digits, in the narrower notation."""
    needs = [_digits_and_exponent(value, digits) for value in values]
    decimals = max(0, *(count - exponent - 1 for count, exponent in needs))
    longest = max(count for count, exponent in needs)
    fixed = [f"{value + 0.0:.{decimals}f}" for value in values]  # adding 0.0 drops the sign of -0.0
    scientific = [f"{value + 0.0:.{longest - 1}e}" for value in values]
    texts = min(fixed, scientific, key=lambda each: max(map(len, each)))
    return [text.rjust(max(map(len, texts))) for text in texts]


def zapped(values: Sequence[float], digits: int) -> list[float]:
    """R's `zapsmall`: the decimals that give the largest value about this many digits."""
    decimals = max(0, floor(digits - log10(max(map(abs, values))) + 0.5))
    return [round(value, decimals) for value in values]


def estimates(values: Sequence[float], digits: int) -> list[str]:
    """Coefficients and standard errors together, with the decimals that the smallest of them needs."""
    smallest = min(abs(value) for value in values if value)
    decimals = max(1, digits - 1 - floor(log10(smallest)))
    return column([round(value, decimals) for value in values], digits)


def statistics(values: Sequence[float], digits: int) -> list[str]:
    return column([round(value, digits - 1) for value in values], digits)


def p_values(values: Sequence[float], digits: int) -> list[str]:
    """R's `format.pval`. Values from 0.0001, smaller ones, and those below 2.2e-16 are written apart."""
    texts: dict[float, str] = {}
    for low, high in ((1e-4, 2), (float_info.epsilon, 1e-4)):
        if group := [value for value in values if low <= value < high]:
            texts |= zip(group, column(group, digits), strict=True)
    bound_digits, width = max(1, digits - 2), max(map(len, texts.values()), default=0)
    if texts and bound_digits > 1 and bound_digits + 6 > width:
        bound_digits = max(1, width - 7)
    gap = "" if bound_digits == 1 and width <= 6 else " "
    bound = f"<{gap}{float_info.epsilon:.{bound_digits - 1}e}"
    return [texts.get(value, bound) for value in values]
