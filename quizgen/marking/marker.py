"""The one marker. It needs the finished question and the typed answers, and never a template."""

import re
from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from quizgen.marking.early_rounding import explains, is_rounded_too_far, keeps_enough, lacks_decimals
from quizgen.marking.expressions import as_latex, equivalent, nearly, read_expression
from quizgen.marking.follow_through import FollowThrough
from quizgen.marking.numbers import read_as, read_number
from quizgen.marking.picks import read_choice
from quizgen.marking.spelling import Unreadable, refusal
from quizgen.marking.units import is_percent
from quizgen.markup.source import escape
from quizgen.messages.marks import FEEDBACK, expression_echo, misjudged_option
from quizgen.model.question import LETTERS, Data, Formula, Mistake, Option, Part, Question
from quizgen.numbers.rational import Ratio, ratio, rounded, shortest
from quizgen.numbers.working import Working, within

Status = Literal["right", "followed", "partial", "wrong", "unreadable"]

_LONGEST_ECHO = 2000


class Mark(Data, frozen=True):
    status: Status
    points: str
    feedback: str  # Markdown
    mistakes: tuple[str, ...] = ()  # ids of the named mistakes or wrong options that the answer shows

    @property
    def earned(self) -> bool:
        return self.status in ("right", "followed")


def mark_question(question: Question, answers: Mapping[str, str]) -> dict[str, Mark]:
    """A mark for each part that has an answer, by part id. Later parts follow earlier wrong answers."""
    marker = _Marker(question)
    return {part.id: marker.mark(part, answers[part.id]) for part in question.parts if part.id in answers}


def mark_points(part: Part, points: Ratio) -> Mark:
    """The mark for points that a person awarded, as for an open part."""
    status: Status = "right" if points >= ratio(part.points) else "partial" if points > 0 else "wrong"
    return Mark(status, shortest(points, 2), "")


def _full(part: Part, status: Literal["right", "followed"], feedback: str = "") -> Mark:
    return Mark(status, part.points, feedback or FEEDBACK[status])


def _wrong(name: str, feedback: str = "") -> Mark:
    return Mark("wrong", "0", feedback or FEEDBACK[name], () if name == "wrong" else (name,))


def _half(part: Part, name: str) -> Mark:
    return Mark("partial", shortest(ratio(part.points) / 2, 3), FEEDBACK[name], (name,))


def _with_echo(mark: Mark, echo: str) -> Mark:
    """The feedback starts with how the answer was read, so that nothing is misread in silence."""
    return replace(mark, feedback=f"{echo} {mark.feedback}") if echo else mark


def percent_scales(part: Part) -> list[Ratio]:
    """What a number that was typed with % may be multiplied by, the likelier meaning first."""
    if is_percent(part.unit):
        return [Ratio(1)]
    if part.bounds[1] == "1" or re.search("proportion|share|probability|fraction|decimal|log", part.unit):
        return [Ratio(1, 100)]
    # 65% is 0.65, but an elasticity of 0.8 may be typed as 0.8%. Euros are neither.
    return [] if part.unit else [Ratio(1, 100), Ratio(1)]


def _accepts(part: Part, value: Ratio) -> bool:
    # The second test is for older records, which store 20.5 to 21.5 for a count of 21.
    return within(value, (ratio(part.low), ratio(part.high))) and not _is_broken_count(part, value)


def _is_broken_count(part: Part, value: Ratio) -> bool:
    return part.is_count and value.denominator != 1


def _named_mistake(part: Part, readings: list[Ratio]) -> Mistake | None:
    """The nearest, if two have ranges that meet."""
    matches = [
        (abs(value - ratio(mistake.shown)), mistake)
        for mistake in part.mistakes
        for value in readings
        if within(value, (ratio(mistake.low), ratio(mistake.high)))
    ]
    return min(matches, key=lambda match: match[0])[1] if matches else None


def _is_out_by_100(part: Part, value: Ratio) -> bool:
    is_rounded_hundredth = bool(value) and value == rounded(ratio(part.exact) / 100, part.places)
    return is_rounded_hundredth or _accepts(part, value * 100) or _accepts(part, value / 100)


class _Marker:
    """Marks a question's parts in their order."""

    def __init__(self, question: Question) -> None:
        self._key_working, self._earlier = Working(question.working), FollowThrough(question.working)

    def mark(self, part: Part, text: str) -> Mark:
        try:
            if part.kind == "number":
                return _with_echo(self._number(part, text), read_as(text, part))
            if part.kind == "expression":
                return self._expression(part, text)
            if part.kind == "open":
                raise Unreadable(FEEDBACK["open"])
            picked = read_choice(text, part)
            return self._multi(part, picked) if part.kind == "multi" else self._choice(part, picked[0])
        except Unreadable as reason:
            return Mark("unreadable", "0", escape(str(reason)))

    def _number(self, part: Part, text: str) -> Mark:
        value, percent = read_number(text, part.unit)
        readings = [value * scale for scale in percent_scales(part)] if percent else [value]
        if not readings:
            raise refusal("unit", unit=part.unit)
        if right := [each for each in readings if _accepts(part, each)]:
            self._earlier.note_right(part, right[0])
            # 1.08 for 1.078 is treated as 0.14 for 0.141 is, even if working to four digits can give 1.080.
            is_short = is_rounded_too_far(part, right[0]) and lacks_decimals(part, text)
            return _half(part, "rounded-too-far") if is_short else _full(part, "right")
        if followed := [each for each in readings if self._earlier.follows(part, each)]:
            self._earlier.note_wrong(part, followed[0])
            return _full(part, "followed")
        value = min(readings, key=lambda each: abs(each - ratio(part.key)))
        mark = self._diagnosis(part, readings, value)
        self._earlier.note_wrong(part, value)
        return mark

    def _diagnosis(self, part: Part, readings: list[Ratio], nearest: Ratio) -> Mark:
        """Why a number is not right. One with a % sign can have two readings, of which `nearest` is one."""
        likeliest = readings[0]
        if _is_broken_count(part, likeliest):
            return _wrong("not-whole")
        if mistake := _named_mistake(part, readings):
            return _wrong(mistake.id, mistake.feedback)
        if ratio(part.key) and _accepts(part, -likeliest):
            return _wrong("sign-flipped")
        if ratio(part.key) and _is_out_by_100(part, likeliest):
            return _wrong("factor-100")
        if is_rounded_too_far(part, nearest) and keeps_enough(part, nearest):
            return _half(part, "rounded-too-far")
        if explains(self._key_working, part, ratio(part.exact), nearest):
            return _half(part, "rounded-early")
        if self._earlier.nearly_follows(part, nearest):
            return _half(part, "rounded-early")
        return _wrong("rounded-too-far" if is_rounded_too_far(part, nearest) else "wrong")

    def _expression(self, part: Part, text: str) -> Mark:
        answer = read_expression(text, part.variables)
        mark, echo = _expression_mark(part, text, answer), as_latex(answer, part.variables)
        self._earlier.note_expression(part, answer)
        return _with_echo(mark, expression_echo(echo) if len(echo) <= _LONGEST_ECHO else "")

    def _choice(self, part: Part, picked: Option) -> Mark:
        if picked.correct:
            if picked.value:
                self._earlier.note_right(part, ratio(picked.value))
            return _full(part, "right", picked.feedback)
        if picked.value:
            followed = self._earlier.follows(part, ratio(picked.value))
            self._earlier.note_wrong(part, ratio(picked.value))
        else:
            followed = self._earlier.verdict_follows([picked], [picked])
        if formula := option_formula(part, picked):
            self._earlier.note_expression(part, formula)
        return (
            _full(part, "followed") if followed else _wrong(picked.id, picked.feedback or FEEDBACK["wrong"])
        )

    def _multi(self, part: Part, picked: list[Option]) -> Mark:
        misjudged = [option for option in part.options if option.correct != (option in picked)]
        if not misjudged:
            return _full(part, "right")
        if self._earlier.verdict_follows(part.options, picked):
            return _full(part, "followed")
        # The share of right options ticked, less the share of wrong ones: ticking everything earns nothing.
        rights = sum(option.correct for option in part.options)
        wrongs = len(part.options) - rights
        share = sum(Ratio(1, rights) if option.correct else Ratio(-1, wrongs) for option in picked)
        lines = [
            misjudged_option(letter, option)
            for letter, option in zip(LETTERS, part.options, strict=False)
            if option in misjudged
        ]
        mark = mark_points(part, max(Ratio(0), share) * ratio(part.points))
        return Mark(mark.status, mark.points, "\n".join(lines), tuple(option.id for option in misjudged))


def option_formula(part: Part, option: Option) -> Formula:
    """The algebra behind a wrong option of an expression part that became a choice; otherwise nothing."""
    shown = next((each.shown for each in part.mistakes if each.id == option.id and each.latex), "")
    return shown and read_expression(shown, part.variables)


def _expression_mark(part: Part, text: str, answer: Formula) -> Mark:
    variables = part.variables
    key = read_expression(part.key, variables)
    if equivalent(answer, key, variables):
        return _full(part, "right")
    for mistake in part.mistakes:
        if equivalent(answer, read_expression(mistake.shown, variables), variables):
            return _wrong(mistake.id, mistake.feedback)
    if answer == "0" and re.search(r"\w *[-+−].*=", text):
        raise refusal("equation")
    if re.search(r"[.,]\d\d", text) and nearly(answer, key, variables):
        raise refusal("rounded-decimal")
    general: list[tuple[str, Formula]] = [
        ("sign-flipped", ("neg", key)),
        ("factor-100", ("*", key, "100")),
        ("factor-100", ("/", key, "100")),
    ]
    name = next((name for name, wrong in general if equivalent(answer, wrong, variables)), "wrong")
    return _wrong(name)
