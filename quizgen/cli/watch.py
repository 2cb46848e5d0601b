"""Shows a template again each time that it, or a file that it may use, is saved."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from quizgen.pipeline.template import forget
from quizgen.support.errors import QuizgenError

_PAUSE = 0.2  # seconds


def _stamps(template: Path) -> dict[Path, int]:
    stamps = {}
    for path in (template, template.with_suffix(".py"), *template.parent.parent.glob("*/*.toml")):
        with suppress(FileNotFoundError):  # some editors save by replacing the file
            stamps[path] = path.stat().st_mtime_ns
    return stamps


def watch(template: Path, show: Callable[[], None]) -> None:
    """Until Ctrl-C. A fault is shown, and then waited out."""
    sys.dont_write_bytecode = True  # cached code goes by whole seconds, and could miss a quick edit
    seen = None
    with suppress(KeyboardInterrupt):
        while True:
            if (stamps := _stamps(template)) != seen:
                seen = stamps
                forget()
                click.clear()
                try:
                    show()
                except QuizgenError as error:
                    click.secho(str(error), fg="red")
                click.secho(f"\nWatching {click.format_filename(template)}. Ctrl-C stops.", dim=True)
            time.sleep(_PAUSE)
