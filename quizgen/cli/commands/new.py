import re
import shlex
from pathlib import Path

import click

from quizgen.cli import options
from quizgen.support.errors import QuizgenError
from quizgen.support.paths import BANK, LAYOUTS


@click.command("new")
@click.argument("template", metavar="ID")
@click.option(
    "--kind",
    type=click.Choice(["calculation", "statements", "scenario"]),
    help="What to start from.  [default: the built-in template with this id, or else calculation]",
)
@click.option(
    "--bank",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="bank",
    show_default=True,
    metavar="DIR",
    help="Your folder of templates.",
)
@options.notation
def command(template: str, kind: str | None, folder: Path, notation: str | None) -> None:
    """Start a template of your own that works at once. ID is a topic and a name, joined by a point.

    The id of a built-in template gives a copy of it to edit.

    \b
    Examples:
      quizgen new week3.prediction
      quizgen new week3.correlation --kind statements
      quizgen new fit.adjusted-r2
    """
    from quizgen.catalog.entry import NAME, read_entry
    from quizgen.export.output import staging

    if len(template) > 100 or not re.fullmatch(rf"{NAME}\.{NAME}", template):
        raise QuizgenError(
            f"{template[:100]!r} is no id. Write a topic and a name in small letters, digits and hyphens,"
            " joined by a point: week3.prediction"
        )
    topic, name = template.split(".")
    built_in = sorted(path for path in (BANK / topic).glob(f"{name}.*") if path.suffix in (".md", ".py"))
    copied = bool(built_in) and not kind
    starters = built_in if copied else sorted(LAYOUTS.glob(f"new/{kind or 'calculation'}.*"))
    with staging(folder / topic) as stage, stage.locked():
        if any((stage.folder / f"{name}{suffix}").exists() for suffix in (".md", ".py")):
            raise QuizgenError(f"{template} exists already in {folder}. Choose another name.")
        for starter in starters:
            stage.write(
                name + starter.suffix, starter.read_bytes().replace(b"TEMPLATE_ID", template.encode())
            )
        written = stage.publish()
    if copied:
        click.echo(f"This is a copy of the built-in {template}. With --bank, it replaces the original.")
        if stories := read_entry(built_in[0]).stories:
            shared = click.format_filename(BANK / "stories" / f"{stories}.toml")
            click.echo(
                f"To change its stories, copy {shared} into {click.format_filename(folder / 'stories')}."
            )
    elif built_in:
        click.echo(f"With --bank, yours will replace the built-in {template}.")
    click.echo(
        f"Wrote {' and '.join(map(click.format_filename, written))}. While you edit, and when you are done:"
    )
    click.echo(f"  quizgen show {template} --bank {shlex.quote(str(folder))} --watch --solution")
    click.echo(f"  quizgen check {template} --bank {shlex.quote(str(folder))}")
