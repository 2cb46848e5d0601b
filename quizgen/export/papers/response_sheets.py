"""The blank response sheets of an exam, and whether a sheet in its folder has been typed in."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exam.sheet import read_sheet
from quizgen.export.spreadsheet import to_csv, to_xlsx

SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")


def blank_sheets(names: Mapping[str, str], labels: Sequence[str], code: str) -> dict[str, bytes]:
    """By suffix. The columns are id, name if any student has one, a column a part, and the exam's code."""
    columns = {"id": list(names)}
    if any(names.values()):
        columns["name"] = list(names.values())
    columns |= {label: [""] * len(names) for label in labels}
    if code:
        columns["exam"] = [code] * len(names)
    rows = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    return {".csv": to_csv(rows), ".xlsx": to_xlsx(rows, "Responses", 2 if "name" in columns else 1)}


def free_sheet_name(folder: Path, suffix: str, ours: Collection[str]) -> str:
    """responses.csv, or responses-2.csv if that has been typed in, and so on.

    `ours` has what a blank sheet holds beside the ids: the names and the code.
    """
    names = (f"responses{suffix}" if number == 1 else f"responses-{number}{suffix}" for number in count(1))
    return next(name for name in names if not (folder / name).exists() or _is_blank(folder / name, ours))


def _is_blank(path: Path, ours: Collection[str]) -> bool:
    """By its cells, as opening and saving a sheet changes its bytes. A note anywhere in it counts as typed."""
    try:
        sheet = read_sheet(path)
    except QuizgenError:
        return False
    return all(cell in ours for row in sheet.rows for cell in row.cells[1:] if cell)


def holds_answers(path: Path) -> bool:
    """Whether it has something under a part's heading."""
    try:
        sheet = read_sheet(path)
    except QuizgenError:
        return path.name.startswith("responses")
    parts = [index for index, heading in enumerate(sheet.header) if re.search(r"\d", heading)]
    return any(row.cells[index] for row in sheet.rows for index in parts)
