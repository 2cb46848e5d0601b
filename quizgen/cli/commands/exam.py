from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import options
from quizgen.support import limits
from quizgen.support.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.catalog.bank import Bank

_MOST_FILES_LISTED = 8


def _formats(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    return sorted({name.strip().lower() for each in typed for name in each.split(",")})


@click.command("exam")
@click.argument("blueprint", required=False, shell_complete=options.complete_blueprint)
@options.templates
@options.topics
@click.option(
    "--count", type=click.IntRange(1, limits.QUESTIONS_A_PAPER), metavar="N", help="Questions a paper."
)
@options.style
@click.option(
    "--copies", type=click.IntRange(1, limits.PAPERS), metavar="N", help="Papers, each with its own numbers."
)
@click.option(
    "--roster",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A class list, CSV or xlsx, with an id column: one paper a student.",
)
@options.encoding
@options.id_column
@options.seed
@click.option(
    "--format",
    "formats",
    multiple=True,
    default=["pdf,html"],
    metavar="F[,F]",
    callback=_formats,
    help="pdf, html, or json for the record alone. Default: pdf,html.",
)
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="Default: a folder under output/."
)
@click.option("--force", is_flag=True, help="Make a new exam in that folder, and set the old one aside.")
@click.option("--title", help="Printed on the cover, in place of the blueprint's.")
@click.option(
    "--large-print", is_flag=True, help="Set the papers in 16 point. Of an issued exam, make such a copy."
)
@click.option(
    "--layouts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder of your own page layouts. They can run code, so name only folders that you trust.",
)
@options.bank
@options.notation
def command(
    blueprint: str | None,
    templates: tuple[str, ...],
    topics: tuple[str, ...],
    count: int | None,
    style: str | None,
    copies: int | None,
    roster: Path | None,
    encoding: str | None,
    id_column: str | None,
    seed: str | None,
    formats: list[str],
    out: Path | None,
    force: bool,
    title: str | None,
    large_print: bool,
    layouts: Path | None,
    bank: "Bank",
    notation: str | None,
) -> None:
    """Write exam papers, their keys and the record exam.json.

    BLUEPRINT is a TOML file, or one of practice (the default), midterm, final, tutorial and second-course.
    Name an exam.json in its place to print that issued exam again.

    Run the same command again for a late student or a corrected name. Issued questions never change.

    \b
    Examples:
      quizgen exam
      quizgen exam --topic ols --topic fit --count 8 --style mc
      quizgen exam final --roster class.csv --out final-2027
      quizgen exam final-2027/exam.json --large-print --out big
    """
    if roster and copies:
        raise QuizgenError("A class list gives one paper a student. Leave out --copies.")

    from quizgen.export.papers.issue import issue_exam
    from quizgen.export.papers.order import Order, numbered, read_source
    from quizgen.markup.source import printable

    students, id_heading, list_notes = numbered(copies) if copies else None, "", list[str]()
    if roster:
        from quizgen.exam.roster import read_roster
        from quizgen.exam.sheet import SheetOptions

        students, id_heading, list_notes = read_roster(roster, SheetOptions(encoding, id_column))
    order = Order(
        bank,
        read_source(blueprint, templates, topics, count, style, notation),
        formats,
        out=out,
        students=students,
        id_column=id_heading,
        seed=seed,
        title=title,
        large_print=large_print,
        layouts=layouts,
        force=force,
    )
    outcome = issue_exam(order)

    shown = outcome.written
    if len(shown) > _MOST_FILES_LISTED:
        shown = [path if path.parent == outcome.folder else path.parent for path in shown]
    lines = [outcome.headline, *(f"  {path}" for path in sorted(set(shown))), *list_notes, *outcome.notes]
    lines.append("Keep the seed, exam.json and the keys to yourself: they give the answers.")
    click.echo(printable(click.format_filename("\n".join(lines))))
