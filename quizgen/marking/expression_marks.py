"""Marks typed algebra."""

import re

from quizgen.marking.expressions import PATTERNS, as_latex, equivalent, nearly, read_expression
from quizgen.marking.follow_through import FollowThrough
from quizgen.marking.mark import Mark, full_mark, with_formula_echo, wrong_mark
from quizgen.marking.spelling import refusal
from quizgen.model.question import Formula, Part


def mark_expression(part: Part, text: str, earlier: FollowThrough) -> Mark:
    """Also notes the expression in `earlier`, for later parts to follow. Raises Unreadable."""
    answer = read_expression(text, part.variables)
    mark, echo = _compared_with_key(part, text, answer), as_latex(answer, part.variables)
    earlier.note_expression(part, answer)
    return with_formula_echo(mark, echo)


def _compared_with_key(part: Part, text: str, answer: Formula) -> Mark:
    variables = part.variables
    key = read_expression(part.key, variables)
    if equivalent(answer, key, variables):
        return full_mark(part, "right")
    for mistake in part.mistakes:
        if equivalent(answer, read_expression(mistake.shown, variables), variables):
            return wrong_mark(mistake.id, mistake.feedback)
    if answer == "0" and re.search(PATTERNS["equation"], text, re.ASCII):
        raise refusal("equation")  # such as b1 + 2*b2*x = 0, of which only the 0 was read
    if re.search(PATTERNS["decimals"], text, re.ASCII) and nearly(answer, key, variables):
        raise refusal("rounded-decimal")  # such as 0.33*x for x/3
    general: list[tuple[str, Formula]] = [
        ("sign-flipped", ("neg", key)),
        ("factor-100", ("*", key, "100")),
        ("factor-100", ("/", key, "100")),
    ]
    name = next((name for name, wrong in general if equivalent(answer, wrong, variables)), "wrong")
    return wrong_mark(name)
