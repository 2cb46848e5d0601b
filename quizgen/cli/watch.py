"""Shows a template again each time that it, or a file that it may use, is saved."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from quizgen import api
from quizgen.support.errors import QuizgenError

_PAUSE = 0.2  # seconds


def _stamps(files: list[Path]) -> dict[Path, int]:
    stamps = {}
    for path in files:
        with suppress(FileNotFoundError):
            stamps[path] = path.stat().st_mtime_ns
    return stamps


def watch(template: str, bank: tuple[Path, ...], show: Callable[[], None]) -> None:
    """Shows the template after each save, until Ctrl-C. A fault is printed, and watching goes on."""
    # Python dates cached bytecode in whole seconds, so it could miss a quick edit.
    sys.dont_write_bytecode = True
    files, seen = api.template_files(template, bank=bank), None
    with suppress(KeyboardInterrupt):
        while True:
            with suppress(QuizgenError):  # some editors save by replacing the file, so it is briefly gone
                files = api.template_files(template, bank=bank)
            if (stamps := _stamps(files)) != seen:
                seen = stamps
                api.reload_templates()
                click.clear()
                try:
                    show()
                except QuizgenError as error:
                    click.secho(str(error), fg="red")
                click.secho(f"\nWatching {click.format_filename(files[0])}. Ctrl-C stops.", dim=True)
            time.sleep(_PAUSE)
