"""A class list: each student's id and name."""

import codecs
from pathlib import Path
from typing import NamedTuple

from quizgen.exam.sheet import SheetOptions, read_sheet
from quizgen.exam.workbook import RECALCULATE, UNCALCULATED
from quizgen.support.errors import QuizgenError

_LONGEST_NAME = 200
_NAMES_SHOWN = 3


class Roster(NamedTuple):
    students: list[tuple[str, str]]  # id and name; the name may be empty
    id_column: str
    notes: list[str]  # what the user should know about how the list was read


def read_roster(path: Path, options: SheetOptions | None = None) -> Roster:
    sheet = read_sheet(path, options)
    for row in sheet.rows:
        if UNCALCULATED in row.name:
            raise QuizgenError(f"{path}, row {row.number}: {RECALCULATE}")
    students, notes = [(row.id, row.name[:_LONGEST_NAME]) for row in sheet.rows], list(sheet.notes)

    # The same byte is ñ in Windows-1252 and ń in Windows-1250, and a short list may not show which is meant.
    detected = sheet.encoding and not (options and options.encoding)
    accented = [name for _, name in students if not name.isascii()]
    if detected and accented and not codecs.lookup(sheet.encoding).name.startswith("utf"):
        notes.append(
            f"{path} was read as {sheet.encoding}, with names such as {'; '.join(accented[:_NAMES_SHOWN])}."
            " If their letters are wrong, give the file's encoding with --encoding."
        )
    return Roster(students, sheet.id_column, notes)
