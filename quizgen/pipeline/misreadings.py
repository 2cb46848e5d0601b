"""What a misread table does to each part that uses its value. No template has to name these mistakes."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from quizgen.messages.marks import possible_misreadings
from quizgen.model.question import Formula, Option
from quizgen.numbers.working import Working
from quizgen.pipeline.worksheet import Misreading, Worksheet


def misread_results(sheet: Worksheet, formula: Formula) -> Iterator[tuple[str, Misreading, Any]]:
    """Yields (step, misreading, result) for each way to misread a table value that the formula uses."""
    used = Working(sheet.steps.values()).depends_on([formula]) if sheet.misreadings else set()
    for step, misreadings in sheet.misreadings.items():
        for misreading in misreadings if step in used else ():
            value = misreading.value.value
            with suppress(ArithmeticError, ValueError):
                yield (
                    step,
                    misreading,
                    Working(sheet.steps.values(), {step: (value, value)}).unrounded(formula),
                )


def with_misreadings(sheet: Worksheet, option: Option) -> Option:
    """A wrong verdict's feedback also names the nearest misreadings that would lead to it."""
    if option.correct or not option.when:
        return option
    true = Working(sheet.steps.values()).unrounded
    found = [
        (abs(misreading.value.value - true(("ref", step))), misreading.cause)
        for step, misreading, holds in misread_results(sheet, option.when)
        if holds
    ]
    if not found:
        return option
    causes = [cause for _, cause in sorted(found, key=lambda pair: pair[0])]
    return replace(option, feedback=f"{option.feedback} {possible_misreadings(causes)}".strip())
