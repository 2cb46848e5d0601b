"""Decides what a number in a cell means, where a spreadsheet may have changed it into another number.

A German spreadsheet takes the point in 2.624 for a thousands separator and stores 2624; an English one does
the same to 2,624. So each such cell is marked both ways, and a person is asked where that makes a difference.
"""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from quizgen.exam.workbook import Stored
from quizgen.grading.damage import lost_detail, retype
from quizgen.marking.marker import Mark, mark_question
from quizgen.marking.numbers import is_percent
from quizgen.model import Part, Question

PERCENT_HIDDEN = (
    "This may be a percentage, as this kind of workbook gives 5% as 0.05. Save it as xlsx or CSV."
)

# 2624, 1.234.567 or, with a percent sign, 2624,00 %.
_WHOLE = re.compile(r"(-?)(\d{1,15}|\d{1,3}(?:[.,]\d{3}){2,4})(?:(?:[.,]00)?\s?(%))?", re.ASCII)
_POINT_AND_THREE_DIGITS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_COMMA_AND_THREE_DIGITS = re.compile(r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![.,]?\d)")


class Habits(NamedTuple):
    """What the sheet as a whole shows about how it was typed and saved."""

    decimal_sign: str = ""  # "." or "," where the sheet keeps to one
    may_lose_separators: bool = False  # something suggests that it has 2624 for 2.624
    loses_separators: bool = False  # its answers prove that
    percent_hidden: bool = False  # a cell that shows 5% comes as 0.05


class Typed(NamedTuple):
    """A student's answer, and how the file holds it."""

    text: str
    stored: Stored


class Settled(NamedTuple):
    """Both by part id."""

    answers: dict[str, str]  # as they are meant
    doubts: dict[str, str]  # why a person must look at an answer


def settle(question: Question, typed: Mapping[str, Typed], habits: Habits) -> Settled:
    answers = {name: each.text for name, each in typed.items()}
    if habits.decimal_sign == ",":
        answers = {name: _COMMA_AND_THREE_DIGITS.sub(r"\1.\2", text) for name, text in answers.items()}
    if habits.loses_separators:
        answers |= _recovered(question, typed, answers)
    trials, doubts = Trials(question, typed, answers), {}
    for part in question.parts:
        if part.id in typed and (doubt := _doubt(trials, part, typed[part.id], habits)):
            doubts[part.id] = doubt
    return Settled(answers, doubts)


def is_named_mistake(part: Part, mark: Mark) -> bool:
    return any(mistake.id in mark.mistakes for mistake in part.mistakes)


def is_foreseen(part: Part, mark: Mark) -> bool:
    """Whether the answer earns points or is a named mistake, which a random number seldom does."""
    return Decimal(mark.points) > 0 or is_named_mistake(part, mark)


def with_decimals(text: str, places: int = 3) -> str:
    """2.624 for 2624, and 0.050 for 50. Nothing for a text that is not a whole number, or is zero."""
    found = _WHOLE.fullmatch(text)
    if not found or not (digits := int(re.sub(r"\D", "", found[2]))):
        return ""
    return f"{found[1]}{Decimal(digits).scaleb(-places):f}{found[3] or ''}"


def digit_count(text: str) -> int:
    """Of a whole number: 4 for 2624 and for 2624,00 %."""
    return len(re.sub(r"\D", "", with_decimals(text)).lstrip("0"))


class Trials:
    """A question's marks with its answers as they stand, and with some of them read another way."""

    def __init__(self, question: Question, typed: Mapping[str, Typed], answers: Mapping[str, str]) -> None:
        self.question, self.answers, self._marks = (
            question,
            answers,
            dict[frozenset[tuple[str, str]], dict[str, Mark]](),
        )
        # What each whole number was before it lost a separator, if it did.
        self.restored = {
            part.id: restored
            for part in question.parts
            if part.kind == "number" and part.id in typed and typed[part.id].stored != "text"
            if (restored := with_decimals(answers[part.id]))
        }

    def marks(self, changes: Mapping[str, str] | None = None) -> dict[str, Mark]:
        known = frozenset((changes or {}).items())
        if known not in self._marks:
            self._marks[known] = mark_question(self.question, {**self.answers, **dict(known)})
        return self._marks[known]

    def all_restored(self) -> dict[str, str]:
        """A later answer may follow from an earlier one only once both have their separators back."""
        return {name: text for name, text in self.restored.items() if self.marks()[name].status != "right"}

    def gains(self, before: Mapping[str, str], after: Mapping[str, str]) -> bool:
        """Whether some number earns more. That a verdict does could well be chance."""
        old, new = self.marks(before), self.marks(after)
        numbers = (part.id for part in self.question.parts if part.kind == "number" and part.id in old)
        return any(Decimal(new[name].points) > Decimal(old[name].points) for name in numbers)

    def differs(self, before: Mapping[str, str], after: Mapping[str, str]) -> bool:
        """In any points, or in a mistake that the lecturer might accept."""
        old, new = self.marks(before), self.marks(after)
        return any(
            (old[name].points, old[name].mistakes) != (new[name].points, new[name].mistakes) for name in old
        )


def evidently_lost(trials: Trials) -> list[Part]:
    """The parts whose whole number is foreseen only with three decimals."""
    return [
        part
        for part in trials.question.parts
        if part.id in trials.restored and not _stands(part, trials.marks()[part.id])
        if is_foreseen(part, trials.marks(trials.all_restored())[part.id])
    ]


def _recovered(question: Question, typed: Mapping[str, Typed], answers: Mapping[str, str]) -> dict[str, str]:
    """Where three decimals were asked for. With a unit, such as thousands of euros, 2624 could be the student's own."""
    trials = Trials(question, typed, answers)
    return {
        part.id: trials.restored[part.id]
        for part in evidently_lost(trials)
        if part.places >= 3 and (not part.unit or is_percent(part.unit))
    }


def _stands(part: Part, mark: Mark) -> bool:
    """Whether the answer makes sense by itself. A followed one may not: 950 follows from 475 as 0.950 from 0.475."""
    return mark.status == "right" or is_named_mistake(part, mark)


def _doubt(trials: Trials, part: Part, typed: Typed, habits: Habits) -> str:
    if part.id in trials.restored and _may_have_lost_its_separator(trials, part, habits):
        return _lost_separator(part, trials.restored[part.id])
    for reading, why in _other_readings(part, typed, habits):
        if not trials.marks()[part.id].earned and trials.gains({}, {part.id: reading}):
            return why
    if why := lost_detail(trials.answers[part.id], typed.stored, part):
        mark = trials.marks()[part.id]
        return "" if mark.earned or is_named_mistake(part, mark) else why
    return ""


def _may_have_lost_its_separator(trials: Trials, part: Part, habits: Habits) -> bool:
    mark, alone = trials.marks()[part.id], {part.id: trials.restored[part.id]}
    if _stands(part, mark) and not habits.may_lose_separators:
        return False
    others = {name: text for name, text in trials.all_restored().items() if name != part.id}
    pairs = [(rest, rest | alone) for rest in (dict[str, str](), others)]
    if any(trials.gains(*pair) for pair in pairs):
        return True
    if not habits.may_lose_separators:
        return False
    # In such a sheet even a right 1500 may have been a wrong 1.500. But nobody writes 0.014 for a count of 14.
    fewest_digits = 1 if part.places >= 3 else 3 if part.places or part.unit else 4
    plausible = digit_count(trials.answers[part.id]) >= fewest_digits or is_foreseen(
        part, trials.marks(alone)[part.id]
    )
    return plausible and any(trials.differs(*pair) for pair in pairs)


def _lost_separator(part: Part, restored: str) -> str:
    return f"A spreadsheet may have dropped the separator from {restored}. {retype(part)}"


def _other_readings(part: Part, typed: Typed, habits: Habits) -> Iterator[tuple[str, str]]:
    """What else a number may stand for, each with the message for the lecturer."""
    text, stored = typed
    if part.kind != "number":
        return
    if re.fullmatch(r"\([\d.,]+%?\)", text):
        yield f"-{text[1:-1]}", "A spreadsheet may show a negative number in brackets. Type it with its sign."

    digits, sign = text, "," if habits.decimal_sign == "," and _COMMA_AND_THREE_DIGITS.search(text) else ""
    if habits.decimal_sign != "." and stored in ("text", "csv") and _POINT_AND_THREE_DIGITS.fullmatch(text):
        sign = "."
    if sign:
        digits = text.replace(sign, "")
        yield (
            digits,
            f"This could mean {digits} or {text.replace(',', '.')}. Type {digits}, or add a zero: {text}0.",
        )
    if stored == "text":
        return

    # Excel is less strict than LibreOffice: in German it also takes 1.2345 for 12345, which it shows as 12.345.
    for places in range(4, digit_count(digits)):
        yield with_decimals(digits, places), _lost_separator(part, with_decimals(digits, places))
    if habits.percent_hidden and is_percent(part.unit):
        yield f"100*({text})", PERCENT_HIDDEN
    if text.endswith("%") and stored != "csv":
        yield text[:-1], f"A cell that is formatted as a percentage adds a % to what is typed. {retype(part)}"
