"""Scores one student's paper with the quiz's own marker."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from quizgen.exam.record import Head, Paper
from quizgen.exam.workbook import RECALCULATE, UNCALCULATED
from quizgen.grading.rulings import Rulings
from quizgen.marking.marker import Mark, mark_points, mark_question
from quizgen.marking.negative import penalty
from quizgen.marking.numbers import is_percent
from quizgen.markup.source import escape
from quizgen.model import Part, Question
from quizgen.rational import ratio

_POINTS = re.compile(
    r"(\d{0,4}[.,]?\d{1,4})(?: ?(?:points?|pts?))?(?: ?(?:/|out of) ?([\d.]+))?", re.IGNORECASE
)
_AWARD = re.compile(r"award:? *(.*)", re.IGNORECASE)
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?[/.-]\d\d?[/.-]\d{4}|\d\d?[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*",
    re.IGNORECASE,
)
_NO_ANSWER = ("", "-", "–")
_PERCENT_HIDDEN = (
    "This may be a percentage, as this kind of workbook gives 5% as 0.05. Save it as xlsx or CSV."
)


class Score(NamedTuple):
    """A part's points, or None while it is unmarked; then the mark's feedback says why."""

    typed: str
    points: Decimal | None
    out_of: Decimal
    mark: Mark


class Result(NamedTuple):
    id: str
    name: str
    scores: dict[str, Score]  # by label, without the void parts
    sat: bool  # some answer was given

    @property
    def unmarked(self) -> list[str]:
        return [label for label, score in self.scores.items() if score.points is None]

    @property
    def complete(self) -> bool:
        return self.sat and not self.unmarked

    @property
    def points(self) -> Decimal:
        """Of the parts that are marked. Negative marking cannot take it below zero."""
        return max(
            Decimal(0), sum((score.points or Decimal(0) for score in self.scores.values()), Decimal(0))
        )

    @property
    def out_of(self) -> Decimal:
        return sum((score.out_of for score in self.scores.values()), Decimal(0))


def score_paper(
    head: Head, paper: Paper, typed: Mapping[str, str], rulings: Rulings, percent_hidden: bool
) -> Result:
    shares = [Decimal(section.negative) for section in head.sections for _ in range(section.questions)]
    if not paper.questions or len(shares) not in (0, len(paper.questions)):
        raise ValueError("it has not as many questions as the exam")
    scores = {}
    for number, question in enumerate(paper.questions, 1):
        parts = dict(zip(question.labels(number), question.parts, strict=True))
        marks = {
            label: _without_marker(part, typed.get(label), percent_hidden) for label, part in parts.items()
        }
        typed_by_id = {part.id: typed[label] for label, part in parts.items() if not marks[label]}
        marked = mark_question(question, typed_by_id)
        for label, part in parts.items():
            if label in rulings.void:
                continue
            text, mark, lost = typed.get(label, ""), marks[label] or marked[part.id], Decimal(0)
            if part.id in marked and not mark.earned:
                if rulings.accepts(paper.id, label, part, text, mark):
                    mark = Mark("right", part.points, "This answer is accepted too.")
                elif doubt := _doubt(question, part, typed_by_id, percent_hidden):
                    mark = _unmarked(doubt)
                else:
                    lost = penalty(part, mark, shares[number - 1] if shares else Decimal(0))
            points = None if mark.status == "unreadable" else Decimal(mark.points) - lost
            scores[label] = Score(text, points, Decimal(part.points), mark)
    return Result(paper.id, paper.name, scores, any(text not in _NO_ANSWER for text in typed.values()))


def _doubt(question: Question, part: Part, typed: dict[str, str], percent_hidden: bool) -> str:
    """Why a wrong number may be a right one in a spreadsheet's spelling; or nothing."""
    text = typed[part.id]

    def earns(meant: str) -> bool:
        return part.kind == "number" and mark_question(question, typed | {part.id: meant})[part.id].earned

    if percent_hidden and is_percent(part.unit) and earns(f"100*({text})"):
        return _PERCENT_HIDDEN
    if re.fullmatch(r"\([\d.,]+%?\)", text) and earns(f"-{text[1:-1]}"):
        return "A spreadsheet may show a negative number in brackets. Type it with its sign."
    return ""


def _unmarked(why: str) -> Mark:
    return Mark("unreadable", "0", escape(why))


def _without_marker(part: Part, text: str | None, percent_hidden: bool) -> Mark | None:
    """For a cell that is missing, empty or mangled, or that holds the lecturer's own points."""
    if text is None:
        return _unmarked("There is no cell for this part.")
    if part.kind == "open" and text in _NO_ANSWER:
        return _unmarked("This open part has no points yet. Type them in, or 0.")
    if text in _NO_ANSWER:
        return Mark("wrong", "0", "No answer was given.")
    if text == UNCALCULATED:
        return _unmarked(RECALCULATE)
    if text.startswith("#"):
        return _unmarked("A spreadsheet took this for a formula. Format the cell as text and type it again.")
    if _DATE.fullmatch(text):
        return _unmarked(
            "A spreadsheet has turned this into a date. Format the cell as text and type it again."
        )
    award = _AWARD.fullmatch(text)
    if not award and part.kind != "open":
        return None
    found = _POINTS.fullmatch(award[1] if award else text)
    points = ratio(found[1].replace(",", ".")) if found and found[2] in (None, part.points) else None
    if points is None or points > ratio(part.points):
        return _unmarked(f"Type the points that you award, from 0 to {part.points}.")
    if percent_hidden and found and found[1] == text and 0 < points <= 1 and part.points != "1":
        return _unmarked(_PERCENT_HIDDEN)
    return mark_points(part, points)
