"""An accepted range in the forms that platforms take: a centre with a tolerance, or a regular expression."""

from decimal import Decimal, localcontext
from typing import NamedTuple

from quizgen.messages.wording import plain


class Band(NamedTuple):
    centre: str  # plain decimals, never with an exponent
    tolerance: str


def band(low: str, high: str, *, margin: str = "0") -> Band:
    with localcontext(prec=60):
        centre = (Decimal(low) + Decimal(high)) / 2
        return Band(plain(centre), plain(Decimal(high) - centre + Decimal(margin)))


def band_round(key: str, low: str, high: str) -> Band:
    """The widest band within the range that has the key as its centre."""
    with localcontext(prec=60):
        return Band(key, plain(min(Decimal(key) - Decimal(low), Decimal(high) - Decimal(key))))


def number_pattern(low: str, high: str, *, percent: bool = False) -> str:
    """Matches just the decimals from low to high, of any length, with a point or a comma."""
    least, most, zero = Decimal(low), Decimal(high), Decimal(0)
    sides = []
    if most >= 0:
        sides.append(r"\+?" + _sizes(max(least, zero), most))
    if least <= 0:
        sides.append(r"[-−]\s*" + _sizes(min(most, zero).copy_abs(), least.copy_abs()))
    needs_digit = r"(?=.*\d)" if least <= 0 <= most else ""
    return rf"^{needs_digit}\s*{_either(sides)}\s*" + (r"%?\s*$" if percent else "$")


def letters_pattern(letters: list[str]) -> str:
    """Matches all of these letters and no other, in any case and order."""
    cases = [letter + letter.lower() for letter in letters]
    if len(cases) == 1:
        return rf"^[\s(]*[{cases[0]}][\s).]*$"
    return "^" + "".join(f"(?=.*[{each}])" for each in cases) + rf"[{''.join(cases)}\s,;.()]+$"


def _either(patterns: list[str]) -> str:
    return patterns[0] if len(patterns) == 1 else f"(?:{'|'.join(patterns)})"


def _digit(low: int, high: int) -> str:
    return str(low) if low == high else f"[{low}-{high}]"


def _sizes(least: Decimal, most: Decimal) -> str:
    """A pattern for the unsigned decimals from `least` to `most`."""
    (first, low), (last, high) = _split(least), _split(most)
    if first == last:
        return f"0*{first or ''}{_after_point(low, high)}"
    found = [f"{first or ''}{_after_point(low, None)}", f"{last}{_after_point('', high)}"]
    if last - first > 1:
        found.append(_wholes(str(first + 1), str(last - 1)) + _after_point("", None))
    return "0*" + _either(found)


def _split(value: Decimal) -> tuple[int, str]:
    whole, _, decimals = f"{value:f}".partition(".")
    return int(whole), decimals.rstrip("0")


def _after_point(low: str, high: str | None) -> str:
    return f"[.,]{_decimals(low, high)}" if low else f"(?:[.,]{_decimals(low, high)})?"


def _decimals(low: str, high: str | None) -> str:
    """A pattern for the digits d after the point with 0.low ≤ 0.d ≤ 0.high.

    For "25" and "3" it matches 25, 2871 and 30, but not 24 or 31. Neither bound ends in a zero, and a `high`
    of None is no upper bound.
    """
    if not low and not high:
        return r"\d*" if high is None else "0*"
    first, last = int(low[:1] or 0), int(high[0]) if high else 9
    rest = high[1:] if high else None
    if first == last:
        found = [f"{first}{_decimals(low[1:], rest)}"]
    else:
        found = [f"{first}{_decimals(low[1:], None)}"] if low[1:] else []
        found += [f"{last}{_decimals('', rest)}"] if high else []
        # After a first digit that lies strictly between those of the bounds, any digits may follow.
        start, end = first + 1 if low[1:] else first, last - 1 if high else last
        if start <= end:
            found.append(_digit(start, end) + r"\d*")
    return _either(found) if low else f"(?:{'|'.join(found)})?"


def _wholes(low: str, high: str) -> str:
    """Whole numbers from low to high, written without leading zeros."""
    if len(low) < len(high):
        return _either([_wholes(low, "9" * len(low)), _wholes("1" + "0" * len(low), high)])
    if not low:
        return ""
    first, last, rest = int(low[0]), int(high[0]), len(low) - 1
    if first == last:
        return low[0] + _wholes(low[1:], high[1:])
    found = []
    if low[1:].strip("0"):
        found.append(low[0] + _wholes(low[1:], "9" * rest))
        first += 1
    if high[1:].strip("9"):
        found.append(high[0] + _wholes("0" * rest, high[1:]))
        last -= 1
    if first <= last:
        found.append(_digit(first, last) + r"\d" * rest)
    return _either(found)
