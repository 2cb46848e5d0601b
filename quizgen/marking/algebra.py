"""What the three kinds of typed algebra share: showing an answer, comparing two, and following a picked one."""

from functools import lru_cache

from quizgen.marking.expressions import as_latex, equivalent, read_expression
from quizgen.marking.follow_through import FollowThrough
from quizgen.marking.hypotheses import read_hypothesis
from quizgen.marking.hypothesis_marks import (
    follows_own_null,
    hypothesis_measures,
    note_hypothesis,
    same_statement,
)
from quizgen.marking.model_marks import model_measures
from quizgen.marking.models import design, model_latex, read_model
from quizgen.model.question import Part, Variable
from quizgen.numbers.rational import Ratio


def answer_latex(part: Part, text: str) -> str:
    """How a typed answer is understood. Raises Unreadable."""
    if part.algebra == "hypothesis":
        return read_hypothesis(text, part.variables).latex
    if part.algebra == "model":
        return model_latex(read_model(text, part.variables), part.variables)
    return as_latex(read_expression(text, part.variables), part.variables)


def same_answer(part: Part, first: str, second: str) -> bool:
    """Whether two typed answers are equivalent. Raises Unreadable."""
    return _same_answer(part.algebra, part.key, part.variables, first, second)


@lru_cache(maxsize=8192)  # each variant compares its mistakes in pairs, and most pairs recur
def _same_answer(kind: str, key: str, variables: tuple[Variable, ...], first: str, second: str) -> bool:
    if kind == "hypothesis":
        return same_statement(read_hypothesis(first, variables), read_hypothesis(second, variables))
    if kind == "model":
        return design(first, key, variables).same_as(design(second, key, variables))
    return equivalent(read_expression(first, variables), read_expression(second, variables), variables)


def measures(part: Part, text: str) -> dict[str, Ratio]:
    """The numbers of a typed hypothesis or model that later parts can build on. Raises Unreadable."""
    if part.algebra == "model":
        return model_measures(design(text, part.key, part.variables))
    return hypothesis_measures(part, read_hypothesis(text, part.variables).hypothesis)


def note_picked(part: Part, text: str, earlier: FollowThrough) -> bool:
    """Notes the algebra behind a wrong option, and says whether it follows from an earlier answer."""
    if part.algebra == "hypothesis":
        statement = read_hypothesis(text, part.variables)
        note_hypothesis(part, statement, earlier)
        return follows_own_null(part, statement, earlier)
    if part.algebra == "model":
        earlier.note_measures(part, measures(part, text))
    else:
        earlier.note_expression(part, read_expression(text, part.variables))
    return False
