"""Scores one student's paper with the quiz's own marker."""

from decimal import Decimal
from typing import NamedTuple

from quizgen.exam.record import Head, Paper
from quizgen.grading.cells import Answers, read_cells
from quizgen.grading.rulings import Rulings
from quizgen.marking.marker import Mark, mark_points, mark_question
from quizgen.marking.negative import penalty
from quizgen.markup.source import escape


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


def score_paper(head: Head, paper: Paper, answers: Answers, rulings: Rulings) -> Result:
    shares = [Decimal(section.negative) for section in head.sections for _ in range(section.questions)]
    if not paper.questions or len(shares) not in (0, len(paper.questions)):
        raise ValueError("it has not as many questions as the exam")
    scores = {}
    for number, question in enumerate(paper.questions, 1):
        parts = dict(zip(question.labels(number), question.parts, strict=True))
        cells = read_cells(question, number, answers)
        # An answer with an award is marked too, so that later parts can follow it.
        marked = mark_question(
            question, {parts[label].id: cell.answer for label, cell in cells.items() if cell.answer}
        )
        for label, part in parts.items():
            if label in rulings.void:
                continue
            cell, lost = cells[label], Decimal(0)
            if cell.problem:
                mark = Mark("unreadable", "0", escape(cell.problem))
            elif cell.award is not None:
                mark = mark_points(part, cell.award)
            elif not cell.answer:
                mark = Mark("wrong", "0", "No answer was given.")
            elif not (mark := marked[part.id]).earned:
                if rulings.accepts(paper.id, label, part, cell.answer, mark):
                    mark = Mark("right", part.points, "This answer is accepted too.")
                else:
                    lost = penalty(part, mark, shares[number - 1] if shares else Decimal(0))
            points = None if mark.status == "unreadable" else Decimal(mark.points) - lost
            scores[label] = Score(cell.text, points, Decimal(part.points), mark)
    return Result(paper.id, paper.name, scores, answers.sat)
