"""Reads a sheet with one row a student, from CSV or a workbook as people really save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import charset_normalizer
import clevercsv

from quizgen import limits
from quizgen.errors import QuizgenError
from quizgen.exam.headings import simplified
from quizgen.exam.workbook import (
    LARGEST_FILE,
    MOST_CELLS,
    RECALCULATE,
    UNCALCULATED,
    is_workbook,
    workbook_rows,
)

LONGEST_ID = 100
_HEADER_WITHIN = 20  # rows
# Names for the id column, the surest first. Moodle has "ID number"; Brightspace "OrgDefinedId" and "Username".
_ID_NAMES = (
    {"id"},
    {"idnumber", "orgdefinedid", "studentid", "studentnumber", "studentno", "studentnr", "candidatenumber"},
    {"username"},
)


class SheetOptions(NamedTuple):
    """What the user has said about a file, with --encoding and --id-column."""

    encoding: str | None = None
    id_column: str | None = None


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    id: str
    cells: list[str]  # as many as the header has
    width: int  # how many of them the file had


class Sheet(NamedTuple):
    header: list[str]
    id_column: str
    rows: list[Row]


def read_sheet(path: Path, options: SheetOptions | None = None) -> Sheet:
    """Every row has an id, and no two have the same."""
    encoding, id_column = options or SheetOptions()
    if path.stat().st_size > LARGEST_FILE:
        raise QuizgenError(f"{path} is past the limit of {LARGEST_FILE // 10**6} MB.")
    cells = workbook_rows(path) if is_workbook(path) else _csv_rows(path, encoding)
    tidy = (
        [unicodedata.normalize("NFC", cell).strip("\ufeff\u200b").strip() for cell in row] for row in cells
    )
    filled = ((number, row) for number, row in enumerate(tidy, 1) if any(row))
    header, index = _header(islice(filled, _HEADER_WITHIN), path, id_column)
    rows: dict[str, Row] = {}
    for number, row in filled:
        place = f"{path}, row {number}"
        if any(row[len(header) :]):
            raise QuizgenError(
                f"{place}: It has more cells than the header. Put quotes round a cell with a comma in it."
            )
        width, row = len(row), [*row, *[""] * len(header)][: len(header)]
        student = _id(row[index], header[index], place)
        if earlier := rows.get(student.casefold()):
            raise QuizgenError(f"{place}: The id {student} is in row {earlier.number} too.")
        rows[student.casefold()] = Row(number, student, row, width)
        if len(rows) > limits.PAPERS:
            raise QuizgenError(f"{path} is past the limit of {limits.PAPERS:,} students.")
    if not rows:
        raise QuizgenError(f"{path} has a header but no students.")
    return Sheet(header, header[index], list(rows.values()))


def _header(
    rows: Iterable[tuple[int, list[str]]], path: Path, id_column: str | None
) -> tuple[list[str], int]:
    """The first row that names an id column. A title may stand above it."""
    for number, row in rows:
        for names in [{simplified(id_column)}] if id_column else _ID_NAMES:
            found = [index for index, cell in enumerate(row) if simplified(cell) in names]
            if len(found) > 1:
                both = " and ".join(row[index] for index in found)
                raise QuizgenError(
                    f"{path}, row {number}: The columns {both} could each be the id. Name just one of them id."
                )
            if found:
                return row, found[0]
    sheet = " on its first sheet" if is_workbook(path) else ""
    raise QuizgenError(
        f"{path} has no id column{sheet}. Put id above the student numbers, in one of the first rows."
    )


def _id(cell: str, column: str, place: str) -> str:
    if cell == UNCALCULATED:
        raise QuizgenError(f"{place}: {RECALCULATE}")
    # Brightspace puts # before an id; ="007" and '007 are ways to keep a spreadsheet from changing one.
    student = re.sub(r'^="(.*)"$', r"\1", cell).removeprefix("'")
    if simplified(column) in ("orgdefinedid", "username"):
        student = student.removeprefix("#")
    if not simplified(student):
        raise QuizgenError(f"{place}: The {column} is missing. Fill it in, or name another column id.")
    if re.fullmatch(r"\d[.,]\d+[eE]\+\d+", student):
        raise QuizgenError(
            f"{place}: A spreadsheet has shortened the id to {student}. Format the column as text."
        )
    if len(student) > LONGEST_ID or not student.isprintable():
        raise QuizgenError(f"{place}: An id is one line of at most {LONGEST_ID} characters.")
    return student


def _csv_rows(path: Path, encoding: str | None) -> Iterator[list[str]]:
    data = path.read_bytes()
    readings = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1)
    encoding = encoding or (
        best.encoding if (best := min(readings, key=lambda r: r.encoding == "cp1252", default=None)) else None
    )
    try:
        text = data.decode(encoding).removeprefix("\ufeff") if encoding else "\0"
    except UnicodeError:
        raise QuizgenError(f"{path} is not {encoding} text. Name its encoding with --encoding.") from None
    if "\0" in text:
        raise QuizgenError(f"{path} is not text. Save it as CSV or xlsx.")
    dialect = clevercsv.Sniffer().sniff(text[:10_000], delimiters=[",", ";", "\t"])
    delimiter = (dialect and dialect.delimiter) or ","
    if text.count(delimiter) + max(text.count("\n"), text.count("\r")) > MOST_CELLS:
        raise QuizgenError(f"{path} is past the limit of {MOST_CELLS:,} cells.")
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=True,
    )
    try:
        yield from reader
    except csv.Error as error:
        raise QuizgenError(
            f"{path}, line {reader.line_num}: Not valid CSV ({error}). Look for a stray quote."
        ) from None
