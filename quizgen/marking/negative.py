"""Negative marking."""

from decimal import Decimal

from quizgen.marking.mark import Mark
from quizgen.model.question import Part


def penalty(part: Part, mark: Mark | None, share: Decimal) -> Decimal:
    """What an answer costs. Only a wrong pick among options with one right one does, and no answer never."""
    wrong = part.kind == "choice" and mark is not None and mark.status == "wrong"
    return share * Decimal(part.points) if wrong else Decimal(0)
