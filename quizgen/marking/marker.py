"""The one marker. It needs the finished question and the typed answers, and never a template."""

from collections.abc import Callable, Mapping

from quizgen.marking.choice_marks import mark_choice
from quizgen.marking.expression_marks import mark_expression
from quizgen.marking.follow_through import FollowThrough
from quizgen.marking.hypothesis_marks import mark_hypothesis
from quizgen.marking.mark import Mark
from quizgen.marking.model_marks import mark_model
from quizgen.marking.number_marks import mark_number
from quizgen.marking.spelling import Unreadable
from quizgen.markup.source import escape
from quizgen.messages.marks import FEEDBACK
from quizgen.model.question import Kind, Part, Question


def _leave_to_a_person(part: Part, text: str, earlier: FollowThrough) -> Mark:
    raise Unreadable(FEEDBACK["open"])


_MARKERS: dict[Kind, Callable[[Part, str, FollowThrough], Mark]] = {
    "number": mark_number,
    "expression": mark_expression,
    "hypothesis": mark_hypothesis,
    "model": mark_model,
    "choice": mark_choice,
    "multi": mark_choice,
    "open": _leave_to_a_person,
}


def mark_question(question: Question, answers: Mapping[str, str]) -> dict[str, Mark]:
    """A mark for each part that has an answer, by part id. Later parts follow earlier wrong answers."""
    earlier, marks = FollowThrough(question.working), {}
    for part in question.parts:
        if part.id in answers:
            try:
                marks[part.id] = _MARKERS[part.kind](part, answers[part.id], earlier)
            except Unreadable as reason:
                marks[part.id] = Mark("unreadable", "0", escape(str(reason)))
    return marks
