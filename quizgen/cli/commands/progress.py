from datetime import UTC, datetime
from pathlib import Path

import click

from quizgen import api
from quizgen.cli import options


@click.command("progress")
@options.topics
@options.as_json
@options.bank
@options.notation
def command(topics: tuple[str, ...], as_json: bool, bank: tuple[Path, ...], notation: str | None) -> None:
    """Show mastery by topic and skill, recurring mistakes, and what to do next.

    \b
    Examples:
      quizgen progress
      quizgen progress --topic inference
    """
    progress = api.progress(topics=topics, bank=bank)
    if as_json:
        import msgspec

        click.echo(msgspec.json.format(msgspec.json.encode(progress)))
    else:
        from quizgen.quiz.report import show_progress
        from quizgen.quiz.screen import Screen

        show_progress(Screen(), progress, datetime.now(UTC), unseen=bool(topics))
