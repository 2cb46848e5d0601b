from typing import TYPE_CHECKING

import click

from quizgen.cli import options

if TYPE_CHECKING:
    from quizgen.catalog.bank import Bank


@click.command("progress")
@options.topics
@options.as_json
@options.bank
@options.notation
def command(topics: tuple[str, ...], as_json: bool, bank: "Bank", notation: str | None) -> None:
    """Show mastery by topic and skill, recurring mistakes, and what to do next.

    \b
    Examples:
      quizgen progress
      quizgen progress --topic inference
    """
    from contextlib import closing
    from datetime import UTC, datetime

    import msgspec

    from quizgen.quiz.mastery import measure
    from quizgen.quiz.report import show_progress
    from quizgen.quiz.screen import Screen
    from quizgen.quiz.store import Store

    now = datetime.now(UTC)
    with closing(Store(create=False)) as store:
        progress = measure(store, bank, topics, now)
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(progress)))
    else:
        show_progress(Screen(), progress, now, unseen=bool(topics))
