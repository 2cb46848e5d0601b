"""The blank response sheets of an exam, and whether a sheet in its folder holds answers."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exam.sheet import read_sheet
from quizgen.export.output import Staging
from quizgen.export.spreadsheet import to_csv, to_xlsx


def blank_rows(students: Sequence[tuple[str, str]], labels: Sequence[str], code: str) -> list[list[str]]:
    """The columns are id, name if any student has one, a column a part, and the exam's code."""
    columns = {"id": [student for student, _ in students]}
    if any(name for _, name in students):
        columns["name"] = [name for _, name in students]
    columns |= {label: [""] * len(students) for label in labels}
    if code:
        columns["exam"] = [code] * len(students)
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def stage_blank_sheets(stage: Staging, rows: list[list[str]]) -> None:
    """As responses.csv and responses.xlsx, or under the next number where that sheet has answers."""
    frozen_columns = 2 if "name" in rows[0] else 1
    for suffix, content in ((".csv", to_csv(rows)), (".xlsx", to_xlsx(rows, "Responses", frozen_columns))):
        names = (
            f"responses{suffix}" if number == 1 else f"responses-{number}{suffix}" for number in count(1)
        )
        stage.write(next(name for name in names if not has_answers(stage.folder / name)), content)


def has_answers(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        sheet = read_sheet(path)
    except QuizgenError:
        return True
    typed = [index for index, heading in enumerate(sheet.header) if heading not in ("id", "name", "exam")]
    return any(row.cells[index] for row in sheet.rows for index in typed)
