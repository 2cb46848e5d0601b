"""Checks on what a template's Python passes in. The template's loader adds the file and the line."""

from collections.abc import Collection, Iterable
from math import isfinite
from typing import Any

from quizgen.errors import QuizgenError, unknown

MOST_PLACES = 12


class BadArgument(QuizgenError, ValueError):
    """Its message is a whole sentence, which is shown without the name of an exception."""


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


def _shown(value: Any) -> str:
    return f"the text {value[:40]!r}" if isinstance(value, str) else " ".join(str(value).split())[:40]
