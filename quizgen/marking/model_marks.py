"""Marks a typed regression model. templates/practice/model.js makes the same checks in the same order."""

from collections.abc import Iterator

from quizgen.marking.follow_through import FollowThrough
from quizgen.marking.linear import names_in, nodes
from quizgen.marking.mark import Mark, full_mark, general_mistake, with_formula_echo, wrong_mark
from quizgen.marking.models import Design, Model, design, model_latex
from quizgen.marking.spans import Span
from quizgen.marking.spelling import refusal
from quizgen.messages.marks import REMARKS
from quizgen.model.question import Formula, Part, Variable
from quizgen.numbers.rational import Ratio


def mark_model(part: Part, text: str, earlier: FollowThrough) -> Mark:
    """Also notes the number of slopes in `earlier`, for later parts to follow. Raises Unreadable."""
    answer = design(text, part.key, part.variables)
    mark = _compared_with_key(part, answer)
    earlier.note_measures(part, model_measures(answer))
    return with_formula_echo(mark, model_latex(answer.model, part.variables))


def model_measures(model: Design) -> dict[str, Ratio]:
    """Its number of slopes. Someone in the dummy trap counts all that they wrote."""
    return {"k": Ratio(len(model.regressors) - (model.constant in model.span))}


def _compared_with_key(part: Part, answer: Design) -> Mark:
    key = design(part.key, part.key, part.variables)
    # Unless the model is weighted, u*x is either a wrong error or one more term with a coefficient named u.
    weighted_outcome = len(set(names_in(key.model.left))) > 1
    if answer.model.has_weighted_error and not (key.model.has_weighted_error or weighted_outcome):
        raise refusal("error-in-product")
    if answer.same_as(key):
        return full_mark(
            part, "right", REMARKS["no-error-term"] if key.model.errors and not answer.model.errors else ""
        )
    for mistake in part.mistakes:
        if answer.same_as(design(mistake.shown, part.key, part.variables)):
            return wrong_mark(mistake.id, mistake.feedback)
    # A coefficient that is named like a variable is read as that variable, which leaves a term without one.
    is_restricted = len(set(names_in(key.model.outcome))) > 1
    if not answer.regressors or (answer.model.has_offset and not is_restricted):
        raise refusal("no-coefficients")
    return general_mistake(part, next(_diagnoses(answer, key, part.variables), "wrong"))


def _diagnoses(answer: Design, key: Design, variables: tuple[Variable, ...]) -> Iterator[str]:
    """What is wrong with a model that is not the key. The most basic fault comes first."""
    (our_logs, our_levels), (logs, levels) = _forms(answer.model), _forms(key.model)
    if any(each.dummy and each.name in our_logs for each in variables):
        yield "log-of-a-dummy"
    if answer.is_collinear:
        left_out = {each.category for each in variables if each.name not in our_levels}
        yield "dummy-trap" if {each.category for each in variables} - left_out - {0} else "collinear-terms"
    if (logs - levels) & (our_levels - our_logs):
        yield "level-for-log"
    if (levels - logs) & (our_logs - our_levels):
        yield "log-for-level"
    both = [*answer.regressors, *key.regressors]
    if answer.outcome in Span(both) or answer.outcome not in Span([*both, key.outcome]):
        yield "wrong" if answer.model.has_offset else "wrong-outcome"
    terms = list(key.model.terms.values())
    missing = [term for term, column in zip(terms, key.regressors, strict=True) if column not in answer.span]
    if not missing:
        yield "extra-term" if answer.span.rank > key.span.rank else "wrong"
    with_intercept = Span([answer.constant, *answer.regressors])
    if all(column in with_intercept for column in key.regressors):
        yield "missing-intercept"
    written = names_in(answer.model.right)
    if any(written.count(name) > 1 for name in answer.model.terms) and answer.span.rank < key.span.rank:
        yield "shared-coefficient"
    interacted = {name for term in terms if _is_interaction(term) for name in names_in(term)}
    if any(_is_main_effect(term, interacted) for term in missing) and any(
        map(_is_interaction, answer.model.terms.values())
    ):
        yield "missing-main-effect"
    yield "missing-interaction" if any(map(_is_interaction, missing)) else "missing-term"


def _forms(model: Model) -> tuple[set[str], set[str]]:
    """The variables that occur inside a logarithm, and those that occur outside one."""
    logs: set[str] = set()
    levels: set[str] = set()

    def visit(node: Formula) -> None:
        if node[0] in ("ln", "ref"):
            (logs if node[0] == "ln" else levels).update(names_in(node))
        elif not isinstance(node, str):
            for operand in node[1:]:
                visit(operand)

    for formula in (model.outcome, *model.terms.values()):
        visit(formula)
    return logs, levels


def _is_interaction(term: Formula) -> bool:
    return any(
        node[0] == "*" and names_in(node[1]) and names_in(node[2]) and len(set(names_in(node))) > 1
        for node in nodes(term)
    )


def _is_main_effect(term: Formula, interacted: set[str]) -> bool:
    names = names_in(term)
    return len(names) == 1 and names[0] in interacted and not any(node[0] == "^" for node in nodes(term))
