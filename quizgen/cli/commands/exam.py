from itertools import count as count_from
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen import limits
from quizgen.cli import options
from quizgen.errors import QuizgenError
from quizgen.seeds import fresh_seed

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
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="Default: a new folder under output/."
)
@click.option("--force", is_flag=True, help="Replace a different exam in that folder.")
@click.option("--title", help="Printed on the cover, in place of the blueprint's.")
@click.option("--large-print", is_flag=True, help="Set the papers in 16 point.")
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

    \b
    Examples:
      quizgen exam
      quizgen exam --topic ols --topic fit --count 8 --style mc
      quizgen exam final --roster class.csv --out final-2027
    """
    if roster and copies:
        raise QuizgenError("A class list gives one paper a student. Leave out --copies.")

    from msgspec.structs import replace

    from quizgen.exam.plan import make_plan
    from quizgen.export.papers.write import numbered, write_exam
    from quizgen.wording import counted

    students, id_heading = numbered(copies or 1), ""
    if roster:
        from quizgen.exam.record import Record
        from quizgen.exam.roster import read_roster
        from quizgen.exam.sheet import SheetOptions

        students, id_heading = read_roster(roster, SheetOptions(encoding, id_column))
        if out and not seed and not force and (out / "exam.json").is_file():
            seed = Record(out / "exam.json").head.seed  # a late student joins the exam that is there
    used_seed = seed or fresh_seed()
    plan = make_plan(bank, used_seed, blueprint, templates, topics, count, style, notation)
    design = plan.blueprint
    plan = plan._replace(
        blueprint=replace(design, title=title or design.title, large_print=large_print or design.large_print)
    )
    folder = out or next(path for n in count_from(1) if not (path := Path("output", f"exam-{n}")).exists())
    files = write_exam(
        plan, used_seed, folder, students, formats, id_column=id_heading, layouts=layouts, force=force
    )

    papers, questions = counted(len(students), "paper"), counted(len(plan.slots), "question")
    click.echo(f"Wrote {papers} of {questions}, with seed {used_seed}:")
    shown = (
        files if len(files) <= _MOST_FILES_LISTED else [p if p.parent == folder else p.parent for p in files]
    )
    for path in sorted(set(shown)):
        click.echo(f"  {click.format_filename(path)}")
    for sheet in (path.name for path in files if path.match("responses-*.csv")):
        click.echo(
            f"The sheet that has answers is unchanged. Copy any new students' rows from {sheet} into it."
        )
    click.echo("Keep the seed, exam.json and the keys to yourself: they give the answers.")
