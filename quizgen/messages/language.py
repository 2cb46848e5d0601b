"""Looks a message up in the language that is in force. Without one, messages are English."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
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


def in_force() -> NullTranslations:
    """A cache of anything that holds a message must have this in its key."""
    return _in_force.get()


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
