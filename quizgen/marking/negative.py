"""Negative marking."""

from decimal import Decimal

from quizgen.marking.mark import Mark
from quizgen.model.question import Part


def penalty(part: Part, mark: Mark | None, share: Decimal) -> Decimal:
    """The points that an answer loses. Only a wrong pick in a single-answer choice does; a blank never does."""
    wrong = part.kind == "choice" and mark is not None and mark.status == "wrong"
    return share * Decimal(part.points) if wrong else Decimal(0)
