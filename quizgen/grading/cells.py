"""Reads the cells of a response sheet: each holds a student's answer, the lecturer's award, or both."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from quizgen.exam.workbook import RECALCULATE, UNCALCULATED
from quizgen.marking.marker import mark_question
from quizgen.marking.numbers import is_percent
from quizgen.model import Part, Question
from quizgen.rational import Ratio, ratio

NO_ANSWER = ("", "-", "–", "—")

_AWARD = r"award(?:ed)?(?![a-z])[\s:=]*"
_AWARD_SPELLINGS = tuple(
    re.compile(spelling, re.IGNORECASE | re.DOTALL)
    for spelling in (
        rf"{_AWARD}(?P<points>[^;]*);(?P<answer>.*)",  # award 1; 0.47
        rf"(?P<answer>.*)[(\[]\s*{_AWARD}(?P<points>.*)[)\]]",  # 0.47 (award 1)
        rf"(?P<answer>|.*[\s;,]){_AWARD}(?P<points>.*)",  # 0.47; award 1
    )
)
_NUMBER = r"\d{0,4}[.,]?\d{1,4}"
_POINTS_WORD = r"(?: ?(?:marks?|points?|pts?|p|punkte?|pkt|punt(?:en|os?|i)?|pontos?)\.?)?"
_POINTS = re.compile(
    rf"(?P<points>{_NUMBER}){_POINTS_WORD}(?: ?(?:/|out of|of) ?(?P<out_of>{_NUMBER}){_POINTS_WORD})?",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?[/.-]\d\d?[/.-]\d{4}|\d\d?[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?!k).*",
    re.IGNORECASE,
)
_PERCENT_HIDDEN = (
    "This may be a percentage, as this kind of workbook gives 5% as 0.05. Save it as xlsx or CSV."
)


class Answers(NamedTuple):
    """One student's row of the sheet."""

    texts: Mapping[str, str] = {}  # by label; a part without a cell has no entry
    sat: bool = False  # the row holds some answer
    percent_hidden: bool = False  # a cell that shows 5% comes as 0.05


class Cell(NamedTuple):
    """A cell with a problem has neither answer nor award. One with none of the three was left empty."""

    text: str  # the whole cell, as the sheet has it
    answer: str = ""  # what the student wrote, ready for the marker
    award: Ratio | None = None  # the lecturer's own points; an open part has these or a problem
    problem: str = ""  # why a person must settle it, in plain text


def read_cells(question: Question, number: int, answers: Answers) -> dict[str, Cell]:
    """A cell for each part of a paper's question, by label. `number` is the question's number on the paper."""
    parts = dict(zip(question.labels(number), question.parts, strict=True))
    cells = {
        label: _read_cell(part, answers.texts.get(label), answers.percent_hidden)
        for label, part in parts.items()
    }
    typed = {parts[label].id: cell.answer for label, cell in cells.items() if cell.answer}
    for label, part in parts.items():
        cell = cells[label]
        if cell.answer and cell.award is None and (doubt := _doubt(question, part, typed, answers)):
            cells[label] = Cell(cell.text, problem=doubt)
    return cells


def _read_cell(part: Part, text: str | None, percent_hidden: bool) -> Cell:
    if text is None:
        return Cell("", problem="There is no cell for this part.")
    if text in NO_ANSWER:
        unmarked = "This open part has no points yet. Type them in, or 0."
        return Cell(text, problem=unmarked if part.kind == "open" else "")
    if problem := _damage(text):
        return Cell(text, problem=problem)
    answer, awarded = _split(text, part)
    if awarded is None:
        return Cell(text, answer)
    points = _points(awarded, ratio(part.points))
    if points is None:
        return Cell(text, problem=f"Type the points that you award, from 0 to {part.points}.")
    if percent_hidden and re.fullmatch(_NUMBER, text) and 0 < points <= 1 and part.points != "1":
        return Cell(text, problem=_PERCENT_HIDDEN)
    return Cell(text, "" if answer in NO_ANSWER else answer, points)


def _split(text: str, part: Part) -> tuple[str, str | None]:
    """The student's answer, and the award if there is one. An open part's points need no word before them."""
    for spelling in _AWARD_SPELLINGS:
        if found := spelling.fullmatch(text):
            return found["answer"].strip().rstrip(";,").strip(), found["points"].strip()
    return ("", text) if part.kind == "open" else (text, None)


def _points(text: str, most: Ratio) -> Ratio | None:
    """1.5 from `1,5`, `1½`, `1.5 marks` or `1.5/3`. None if it is not from 0 to the part's points."""
    found = _POINTS.fullmatch(re.sub(r" ?½", ".5", text))
    if not found:
        return None
    points, out_of = (ratio(each.replace(",", ".")) if each else most for each in found.groups())
    if most == 1 and out_of:
        points /= out_of  # 1/2 is half a point, whether it means a half or one out of two
    elif out_of != most:
        return None
    return points if points <= most else None


def _damage(text: str) -> str:
    if text.startswith("?"):
        return "This cell starts with ?, so it is yours to settle. Type the answer without it."
    if text == UNCALCULATED:
        return RECALCULATE
    if text.startswith("#"):
        return "A spreadsheet took this for a formula. Format the cell as text and type it again."
    if _DATE.fullmatch(text):
        return "A spreadsheet has turned this into a date. Format the cell as text and type it again."
    return ""


def _doubt(question: Question, part: Part, typed: dict[str, str], answers: Answers) -> str:
    """Why a wrong number may be a right one in a spreadsheet's spelling; or nothing."""
    text = typed[part.id]

    def earns(meant: str) -> bool:
        return part.kind == "number" and mark_question(question, typed | {part.id: meant})[part.id].earned

    if answers.percent_hidden and is_percent(part.unit) and not earns(text) and earns(f"100*({text})"):
        return _PERCENT_HIDDEN
    if re.fullmatch(r"\([\d.,]+%?\)", text) and not earns(text) and earns(f"-{text[1:-1]}"):
        return "A spreadsheet may show a negative number in brackets. Type it with its sign."
    return ""
