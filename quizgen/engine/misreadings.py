"""What a misread critical value does to each part that uses it. No template has to name these mistakes."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from quizgen.engine.critical import Misreading
from quizgen.engine.draft import Draft
from quizgen.exact import Number
from quizgen.model import Formula, Option
from quizgen.rational import Ratio
from quizgen.working import Working

_MOST_NAMED = 2  # in the feedback on one wrong verdict


class Misread(NamedTuple):
    id: str
    result: Ratio
    feedback: str


def _replayed(draft: Draft, formula: Formula) -> Iterator[tuple[Misreading, Number, Any]]:
    """Each misreading, the value that should have been read, and what the formula then gives."""
    used = Working(draft.steps.values()).depends_on([formula]) if draft.criticals else set()
    for step, critical in draft.criticals.items():
        for misreading in critical.misreadings if step in used else ():
            value = misreading.value.value
            with suppress(ArithmeticError, ValueError):
                result = Working(draft.steps.values(), {step: (value, value)}).unrounded(formula)
                yield misreading, critical.tabled, result


def misread_answers(draft: Draft, part: str) -> Iterator[Misread]:
    for misreading, right, result in _replayed(draft, ("ref", part)):
        feedback = f"This uses {misreading.value}, {misreading.source}. The critical value here is {right}."
        yield Misread(misreading.id, result, feedback)


def with_misreadings(draft: Draft, option: Option) -> Option:
    """A wrong verdict's feedback also names the nearest misreadings that would lead to it."""
    if option.correct or not option.when:
        return option
    found = [
        (abs(each.value - right).value, each) for each, right, holds in _replayed(draft, option.when) if holds
    ]
    nearest = [each for _, each in sorted(found, key=lambda pair: pair[0])[:_MOST_NAMED]]
    if not nearest:
        return option
    causes = "; or ".join(f"{each.value}, {each.source}" for each in nearest)
    return replace(option, feedback=f"{option.feedback} You may have used {causes}.".strip())
