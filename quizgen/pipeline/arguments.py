"""Checks on what a template's Python passes in. The template's loader adds the file and the line."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from math import isfinite
from traceback import walk_tb
from typing import Any

from quizgen.numbers.exact import Inexact, Number, number
from quizgen.support.errors import QuizgenError, unknown

MOST_PLACES = 12
_OPTIONS_OF_ASK = ("places", "unit", "also", "bounds", "may_coincide")
_OWN_FUNCTIONS = "Import sqrt, exp, ln and normal_cdf from quizgen.engine, not from math or numpy."
_OTHER_WORDS = {"decimals": "places", "digits": "places", "precision": "places", "dp": "places"}


class BadArgument(QuizgenError, ValueError):
    """Its message is a whole sentence, which is shown without the name of an exception."""


def explained(error: BaseException) -> str:
    """The message for an error that a template's Python has raised."""
    if isinstance(error, BadArgument):
        return str(error)
    if isinstance(error, Inexact):
        return f"{error}. {_OWN_FUNCTIONS} Write number(1) / 3 for 1 / 3, and round drawn data with printed."
    if isinstance(error, TypeError) and "ufunc" in str(error):  # numpy's word for its own functions
        return (
            f"numpy cannot calculate with a Number. {_OWN_FUNCTIONS} In draw, float(x) gives numpy a float."
        )
    *_, (frame, _line) = walk_tb(error.__traceback__)
    if type(error) is ValueError and frame.f_globals.get("__name__", "").startswith("quizgen.solvers."):
        return f"{str(error)[:1].upper()}{str(error)[1:]}."  # solvers word their own refusals
    return f"{type(error).__name__}: {error}."


def real(name: str, value: Any) -> float:
    try:
        if not isinstance(value, str) and isfinite(result := float(value)):
            return result
    except TypeError:
        pass
    raise BadArgument(f"{name} must be a finite number, not {_shown(value)}.")


def whole(name: str, value: Any, least: int | None = None, most: int | None = None) -> int:
    if type(value) is not int and not real(name, value).is_integer():
        raise BadArgument(f"{name} must be a whole number, not {_shown(value)}.")
    count = int(value)
    if (least is not None and count < least) or (most is not None and count > most):
        allowed = f"{least} or more" if most is None else f"from {least} to {most}"
        raise BadArgument(f"{name} must be {allowed}, not {count}.")
    return count


def places(value: Any) -> int:
    """Decimals to round to. Negative ones round to tens, hundreds and so on."""
    return whole("The number of decimals", value, -MOST_PLACES, MOST_PLACES)


def text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise BadArgument(f"{name} must be text, not {_shown(value)}.")
    return value


def several(name: str, values: Any) -> list[Any]:
    """The values as a list. A text is refused, as it would be taken apart into letters."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise BadArgument(f"{name} must be a list, not {_shown(values)}.")
    return list(values)


def check_names(what: str, names: Iterable[str], known: Collection[str]) -> None:
    """Refuse an author's name that does not exist."""
    for name in several(f"The choice of {what}", names):
        if not isinstance(name, str) or name not in known:
            raise BadArgument(unknown(what, str(name), known))


def exact(name: str, value: Any) -> Number:
    if isinstance(value, Number | int | float):
        return number(value)
    advice = " A formula in symbols goes to q.algebra." if hasattr(value, "free_symbols") else ""
    raise BadArgument(f"{name} must be a number, not {_shown(value)}.{advice}")


def level(value: Any) -> Number:
    """A significance level. One of a half or more is a confidence level or a percentage, given by mistake."""
    share = exact("The level", value)
    if not 0 < share < 0.5:
        raise BadArgument(
            f"The level is a share such as 0.05, not {share}. For a 5% test or a 95% interval, write 0.05."
        )
    return share


def bounds(pair: Any) -> tuple[Number | None, Number | None]:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise BadArgument("bounds must be a pair, such as (0, 1) or (0, None).")
    least, most = (None if end is None else exact("Each of the bounds", end) for end in pair)
    if least is not None and most is not None and least.value > most.value:
        raise BadArgument(f"bounds must have the least value first: ({most}, {least}).")
    return least, most


def methods(also: Any) -> list[Number]:
    """The results of the other methods in `also`, without those that are undefined for these givens."""
    results = (exact("Each item of also", result) for result in several("also", also))
    return [result for result in results if result.defined]


def mistakes(named: Mapping[str, Any]) -> dict[str, Number]:
    """The named mistakes as exact numbers, without those that are None."""
    for name in named:
        if option := _option_meant(name):
            raise BadArgument(
                f"{name} looks like the option {option}. If it is a mistake, give it another name."
            )
    return {name: exact(f"The mistake {name}", value) for name, value in named.items() if value is not None}


@cache
def _option_meant(name: str) -> str:
    """The option of `q.ask` that this keyword looks like a typo of; or nothing.

    Every unknown keyword names a mistake, so place=3 for places=3 would otherwise quietly become one.
    """
    near = get_close_matches(name.lower(), _OPTIONS_OF_ASK, n=1, cutoff=0.82)
    return near[0] if near else _OTHER_WORDS.get(name, "")


def _shown(value: Any) -> str:
    return f"the text {value[:40]!r}" if isinstance(value, str) else " ".join(str(value).split())[:40]
