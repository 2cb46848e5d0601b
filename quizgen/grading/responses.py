"""Matches a response file's rows to papers, and its columns to parts."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from quizgen.exam.headings import label_of, simplified
from quizgen.exam.record import Paper, Record, reading_paper
from quizgen.exam.sheet import Row, Sheet, SheetOptions, read_sheet
from quizgen.exam.student_names import Names, bare_id
from quizgen.exam.workbook import hides_percent
from quizgen.grading import exam_column
from quizgen.grading.cells import NO_ANSWER, Answers
from quizgen.grading.habits import find_habits
from quizgen.grading.likeness import Likeness, likeness
from quizgen.grading.misplaced import misplaced_rows
from quizgen.support.errors import QuizgenError

_SAMPLE = 30  # rows that are marked to judge a whole sheet
_UNMARKED = Answers(sat=True)  # without cells, every part stays unmarked
_MISPLACED = (
    "It is unmarked until you move the answers to the right row. If the student did write them, add a column"
    " checked and type yes in this row."
)
_LOST_SEPARATORS = (
    "A spreadsheet has dropped the separator from numbers with three decimals in {}, as in 2624 for 2.624."
    " It is put back where that is certain. In the responses.xlsx that quizgen writes, this cannot happen."
)


class Problem(NamedTuple):
    """Something that the lecturer must settle. Nothing listed here is scored as zero."""

    student: str
    part: str
    what: str


class Responses(NamedTuple):
    answers: dict[str, Answers]  # by paper id
    problems: list[Problem]
    notes: list[str]  # what the lecturer should know about how the sheet was read


def read_responses(path: Path, record: Record, options: SheetOptions | None = None) -> Responses:
    labels = [label for label, _ in next(iter(record)).labelled_parts()]
    sheet = read_sheet(path, options, matters=lambda heading: label_of(heading) in labels)
    coded = exam_column.coded_rows(path, sheet, record.head)
    columns, problems = _part_columns(path, sheet, labels)
    rows, strangers = _rows_by_paper(path, sheet, record.ids)
    problems += strangers

    answers = {paper: _answers(row, columns) for paper, row in rows.items()}
    if not any(own.sat for own in answers.values()):
        raise _nothing_to_mark(path, strangers)
    for paper, row in rows.items():
        if answers[paper].sat and len(answers[paper].texts) < len(columns):
            what = f"Row {row.number} stops short, so its last parts are unmarked. Add their cells."
            problems.append(Problem(paper, "", what))
    for clash in _name_clashes(record, {paper: row for paper, row in rows.items() if answers[paper].sat}):
        problems.append(clash)
        answers[clash.student] = _UNMARKED

    answered = [paper for paper, own in answers.items() if own.sat and own.texts]
    with_code = [paper for paper in answered if rows[paper].number in coded][:_SAMPLE]
    without_code = [paper for paper in answered if rows[paper].number not in coded][:_SAMPLE]
    papers = _papers(record, [*with_code, *without_code, *record.ids[:3]])
    sample = [(papers[paper], answers[paper]) for paper in (*with_code, *without_code)]
    habits = find_habits(answers.values(), sample, sheet.delimiter, hides_percent(path))
    answers = {paper: own._replace(habits=habits) for paper, own in answers.items()}

    notes = [_LOST_SEPARATORS.format(path)] if habits.loses_separators else []
    if (found := _likeness(without_code, papers, answers)).is_other_exam:
        raise exam_column.refusal(path, record.head, found)
    if without_code and not found.is_enough:
        notes.append(exam_column.unchecked(path, record.head))
    if (found := _likeness(with_code, papers, answers)).is_other_exam:
        notes.append(exam_column.warning(path, found))

    checked = _checked_rows(sheet)
    unchecked = {paper: answers[paper] for paper in answered if rows[paper].number not in checked}
    for paper, reason in misplaced_rows(record, unchecked).items():
        problems.append(Problem(paper, "", f"Row {rows[paper].number} {reason}. {_MISPLACED}"))
        answers[paper] = _UNMARKED
    return Responses(answers, problems, notes)


def _nothing_to_mark(path: Path, strangers: Sequence[Problem]) -> QuizgenError:
    """The error for a sheet without answers. Grading it would replace earlier results with empty ones."""
    advice = (
        f"No paper has the id {strangers[0].student}, so check the ids and that this is the right exam.json."
        if strangers
        else "Check that this is the sheet that you typed in, and that it was saved."
    )
    return QuizgenError(f"{path} has no answers for any paper, so nothing was written. {advice}")


def _checked_rows(sheet: Sheet) -> set[int]:
    """The numbers of the rows that the lecturer has compared with the student's paper."""
    columns = [index for index, heading in enumerate(sheet.header) if simplified(heading) == "checked"]
    return {row.number for row in sheet.rows for index in columns if simplified(row.cells[index]) == "yes"}


def _papers(record: Record, ids: Collection[str]) -> dict[str, Paper]:
    papers = {}
    for paper in dict.fromkeys(ids):
        with reading_paper(paper):
            papers[paper] = msgspec.json.decode(record.raw_paper(paper), type=Paper)
    return papers


def _likeness(ids: list[str], papers: Mapping[str, Paper], answers: Mapping[str, Answers]) -> Likeness:
    return likeness([(papers[paper], answers[paper]) for paper in ids], list(papers.values()))


def _part_columns(path: Path, sheet: Sheet, labels: Collection[str]) -> tuple[dict[str, int], list[Problem]]:
    """Each part's column, by label."""
    columns, problems = {}, []
    for index, heading in enumerate(sheet.header):
        label = label_of(heading)
        if label in columns:
            raise QuizgenError(f"{path} has two columns for part {label}.")
        if label in labels:
            columns[label] = index
        elif label[:1].isdigit():
            problems.append(Problem("", heading, "This column is no part of the exam, so it was not used."))
    if not columns:
        raise QuizgenError(
            f"{path} has no column for any part. Name them as the paper does: {', '.join(labels)}."
        )
    missing = "There is no column for this part, so it is unmarked."
    return columns, problems + [Problem("", label, missing) for label in labels if label not in columns]


def _rows_by_paper(path: Path, sheet: Sheet, ids: Sequence[str]) -> tuple[dict[str, Row], list[Problem]]:
    # A spreadsheet drops an id's leading zeros. It is still matched where that leaves no doubt.
    bare = Counter(bare_id(name) for name in ids)
    papers = {bare_id(name): name for name in ids if bare[bare_id(name)] == 1} | {
        name.casefold(): name for name in ids
    }
    rows, problems = {}, []
    for row in sheet.rows:
        paper = papers.get(row.id.casefold()) or papers.get(bare_id(row.id))
        if paper is None:
            problems.append(Problem(row.id, "", f"Row {row.number} has this id, but no paper does."))
        elif paper in rows:
            raise QuizgenError(f"{path}, row {row.number}: An earlier row is for paper {paper} too.")
        else:
            rows[paper] = row
    return rows, problems


def _answers(row: Row, columns: Mapping[str, int]) -> Answers:
    texts, stored = {}, {}
    for label, index in columns.items():
        if index < len(row.stored):
            # An apostrophe is how one keeps a spreadsheet from turning 1/2 into a date.
            cell = row.cells[index]
            texts[label] = cell.removeprefix("'")
            stored[label] = "text" if cell.startswith("'") else row.stored[index]
    return Answers(texts, any(text not in NO_ANSWER for text in texts.values()), stored)


def _name_clashes(record: Record, rows: Mapping[str, Row]) -> list[Problem]:
    names = Names(record.names)
    return [
        Problem(
            paper,
            "",
            f"Row {row.number} has the name {row.name[:60]}, but this paper was made for {record.names[paper]}."
            " The row is unmarked until you correct its id or its name.",
        )
        for paper, row in rows.items()
        if names.clashes(paper, row.name)
    ]
