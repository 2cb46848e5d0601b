"""A class list: each student's id and name."""

from pathlib import Path
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.exam.headings import simplified
from quizgen.exam.sheet import SheetOptions, read_sheet
from quizgen.exam.workbook import RECALCULATE, UNCALCULATED

_LONGEST_NAME = 200
_FULL_NAME = ("name", "fullname", "studentname", "student")
_GIVEN_NAME = ("firstname", "givenname", "forename")
_FAMILY_NAME = ("lastname", "surname", "familyname")


class Roster(NamedTuple):
    students: list[tuple[str, str]]  # id and name; the name may be empty
    id_column: str


def read_roster(path: Path, options: SheetOptions | None = None) -> Roster:
    sheet = read_sheet(path, options)
    columns, students = _name_columns(sheet.header), []
    for row in sheet.rows:
        words = [word for index in columns for word in row.cells[index].split()]
        if UNCALCULATED in words:
            raise QuizgenError(f"{path}, row {row.number}: {RECALCULATE}")
        students.append((row.id, " ".join(words)[:_LONGEST_NAME]))
    return Roster(students, sheet.id_column)


def _name_columns(header: list[str]) -> list[int]:
    columns = {simplified(heading): index for index, heading in enumerate(header)}

    def find(names: tuple[str, ...]) -> list[int]:
        return [columns[name] for name in names if name in columns][:1]

    given, family, plain = find(_GIVEN_NAME), find(_FAMILY_NAME), find(("name",))
    # Beside a first name, a column called "name" holds the family name; and the other way round.
    for first, last in ((given, family), (given, plain), (plain, family)):
        if first and last:
            return first + last
    return find(_FULL_NAME) or given or family
