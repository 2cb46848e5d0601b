"""Matches a response file's rows to papers, and its columns to parts."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.exam.headings import simplified
from quizgen.exam.record import Record
from quizgen.exam.sheet import SheetOptions, read_sheet
from quizgen.exam.workbook import hides_percent
from quizgen.grading.cells import NO_ANSWER, Answers


class Problem(NamedTuple):
    """Something that the lecturer must settle. Nothing listed here is scored as zero."""

    student: str
    part: str
    what: str


class Responses(NamedTuple):
    answers: dict[str, Answers]  # by paper id
    problems: list[Problem]


def label_of(heading: str) -> str:
    """`1a` for 1A, Q1a and Question 1(a). The point in 1.1 counts, or that column would pass for part 11."""
    heading = re.sub(r"[.,]0+$", "", heading)
    if re.search(r"\d[\W_]+\d", heading):
        return heading
    return re.sub(r"^(?:question|q)(?=\d)", "", simplified(heading))


def read_responses(path: Path, record: Record, options: SheetOptions | None = None) -> Responses:
    ids, labels = record.ids, [label for label, _ in next(iter(record)).labelled_parts()]
    sheet = read_sheet(path, options)
    columns = [(index, label_of(heading)) for index, heading in enumerate(sheet.header)]
    known = [(index, label) for index, label in columns if label in labels]
    if not known:
        raise QuizgenError(
            f"{path} has no column for any part. Name them as the paper does: {', '.join(labels)}."
        )
    if twice := [label for label, count in Counter(label for _, label in known).items() if count > 1]:
        raise QuizgenError(f"{path} has two columns for part {twice[0]}.")
    problems = [
        Problem("", sheet.header[index], "This column is no part of the exam, so it was not used.")
        for index, label in columns
        if label[:1].isdigit() and label not in labels
    ]
    problems += [
        Problem("", label, "There is no column for this part, so it is unmarked.")
        for label in labels
        if label not in dict(known).values()
    ]

    # A spreadsheet drops an id's leading zeros. It is still matched where that leaves no doubt.
    bare = Counter(_bare(name) for name in ids)
    papers = {_bare(name): name for name in ids if bare[_bare(name)] == 1} | {
        name.casefold(): name for name in ids
    }
    answers: dict[str, Answers] = {}
    for row in sheet.rows:
        paper = papers.get(row.id.casefold()) or papers.get(_bare(row.id))
        if paper is None:
            problems.append(Problem(row.id, "", f"Row {row.number} has this id, but no paper does."))
        elif paper in answers:
            raise QuizgenError(f"{path}, row {row.number}: An earlier row is for paper {paper} too.")
        else:
            # An apostrophe is how one keeps a spreadsheet from turning 1/2 into a date.
            cells = {label: row.cells[index].removeprefix("'") for index, label in known if index < row.width}
            sat = any(text not in NO_ANSWER for text in cells.values())
            answers[paper] = Answers(cells, sat, hides_percent(path))
            if len(cells) < len(known) and any(cells.values()):
                what = f"Row {row.number} stops short, so its last parts are unmarked. Add their cells."
                problems.append(Problem(paper, "", what))
    return Responses(answers, problems)


def _bare(student: str) -> str:
    return student.casefold().lstrip("0") or "0"
