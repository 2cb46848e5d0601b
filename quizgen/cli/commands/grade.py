from pathlib import Path

import click

from quizgen.cli import options

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_MOST_LISTED = 30


@click.command("grade")
@click.argument("exam", metavar="EXAM_JSON", type=_FILE)
@click.argument("responses", type=_FILE)
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="Default: marks/ beside EXAM_JSON."
)
@click.option(
    "--void", multiple=True, metavar="PART", help="Leave this part or question out of everyone's mark."
)
@click.option(
    "--accept",
    multiple=True,
    metavar="PART=ANSWER",
    help="Accept this too: the id of an option or mistake, or ID:PART=ANSWER for one student's paper.",
)
@options.encoding
@options.id_column
def command(
    exam: Path,
    responses: Path,
    out: Path | None,
    void: tuple[str, ...],
    accept: tuple[str, ...],
    encoding: str | None,
    id_column: str | None,
) -> None:
    """Mark a class's answers, from a CSV or xlsx file with an id column and a column a part.

    \b
    Examples:
      quizgen grade final/exam.json final/responses.csv
      quizgen grade final/exam.json answers.xlsx --void 7 --accept 3b=percent-approximated
    """
    from quizgen.exam.sheet import SheetOptions
    from quizgen.grading.grade import grade
    from quizgen.markup.source import printable

    folder = out or exam.parent / "marks"
    results, problems = grade(exam, responses, folder, void, accept, SheetOptions(encoding, id_column))
    complete, sat = sum(result.complete for result in results), sum(result.sat for result in results)
    lines = [f"Marked in full: {complete}. Incomplete: {sat - complete}. Missing: {len(results) - sat}."]
    if problems:
        lines.append("To settle, then grade again (none of these is scored as zero):")
        lines += [f"  {', '.join(filter(None, each[:2]))}: {each.what}" for each in problems[:_MOST_LISTED]]
        if len(problems) > _MOST_LISTED:
            lines.append(f"  and {len(problems) - _MOST_LISTED} more, in problems.csv")
    lines.append(f"Wrote marks.csv, report.html, the gradebook files and feedback/ in {folder}")
    click.echo(printable("\n".join(lines)))
