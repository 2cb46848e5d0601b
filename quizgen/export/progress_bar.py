"""A progress bar for long runs."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, label: str, *, long: bool = True) -> Iterator[T]:
    """Drawn on standard error, and only if that is a terminal."""
    hidden = not (long and sys.stderr.isatty())
    with click.progressbar(items, total, label, hidden=hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar
