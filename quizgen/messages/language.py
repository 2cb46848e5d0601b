"""Looks a message up in the language that is in force. Without one, messages are English."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_in_force: ContextVar[NullTranslations] = ContextVar("translations", default=_ENGLISH)


@contextmanager
def translated(translations: NullTranslations) -> Iterator[None]:
    """Messages come from `translations` inside the block. Blocks may nest; other threads are not affected."""
    token = _in_force.set(translations)
    try:
        yield
    finally:
        _in_force.reset(token)


def gettext(message: str) -> str:
    return _in_force.get().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _in_force.get().ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word with several meanings, such as "Accept" as a column's heading and as a button."""
    return _in_force.get().pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a constant for the catalogue. Whoever shows it looks it up then, with `_`."""
    return message


class MessageTable(Mapping[str, str]):
    """Messages by id, each marked with `N_`. One is translated when it is read."""

    def __init__(self, english: Mapping[str, str]) -> None:
        self._english = english

    def __getitem__(self, name: str) -> str:
        return gettext(self._english[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._english)

    def __len__(self) -> int:
        return len(self._english)


def plural_count(amount: Decimal | float | str) -> int:
    """The count to give `ngettext`, which takes only whole numbers. 1.5 points take the form of 2 points."""
    exact = abs(Decimal(amount))
    return int(exact) if exact == int(exact) else 2
