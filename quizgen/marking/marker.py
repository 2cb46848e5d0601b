"""The one marker. It needs the finished question and the typed answers, and never a template."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Literal, NamedTuple

from quizgen.engine.options import SIGN_FEEDBACK
from quizgen.marking.choices import read_choice
from quizgen.marking.expressions import as_latex, equivalent, nearly, read_expression
from quizgen.marking.numbers import is_percent, read_number
from quizgen.marking.spelling import Unreadable, refusal
from quizgen.markup.source import escape
from quizgen.model import LETTERS, Data, Formula, Option, Part, Question
from quizgen.rational import Ratio, ratio, rounded, shortest
from quizgen.working import Span, Working

Status = Literal["right", "followed", "partial", "wrong", "unreadable"]

# The practice page shows the same words.
FEEDBACK = {
    "right": "Right.",
    "followed": "This follows rightly from your own earlier answer, so it earns its points.",
    "sign-flipped": SIGN_FEEDBACK,
    "factor-100": "This is out by a factor of 100. Check whether a percentage or a proportion is wanted.",
    "rounded-too-far": "You are close, but this is rounded too far. Give the decimals that the question asks for.",
    "rounded-early": "This is close. You may have rounded too early, so keep more digits in your working.",
    "wrong": "This is not the answer, nor one of the usual slips. Compare your steps with the solution.",
    "open": "Prose is not marked automatically. Compare yours with the model answer, and tick the rubric.",
}
MOST_FOLLOWED = 6  # earlier answers at once; every subset of them is tried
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


def _slip(name: str, feedback: str = "") -> Mark:
    return Mark("wrong", "0", feedback or FEEDBACK[name], () if name == "wrong" else (name,))


def _within(value: Ratio, span: Span | None) -> bool:
    return span is not None and bool(span[0] <= value <= span[1])


def percent_scales(part: Part) -> list[Ratio]:
    """What a number that was typed with % may be multiplied by, the likelier meaning first."""
    if is_percent(part.unit):
        return [Ratio(1)]
    if part.bounds[1] == "1" or re.search("proportion|share|probability|fraction|decimal|log", part.unit):
        return [Ratio(1, 100)]
    # 65% is 0.65, but an elasticity of 0.8 may be typed as 0.8%. Euros are neither.
    return [] if part.unit else [Ratio(1, 100), Ratio(1)]


class _Own(NamedTuple):
    """An earlier answer that later parts may build on."""

    typed: Ratio
    span: Span  # the student may carry on with more digits than they typed, or with fewer


class _Marker:
    def __init__(self, question: Question) -> None:
        self._steps = question.working
        self._own: dict[str, _Own] = {}

    def mark(self, part: Part, text: str) -> Mark:
        try:
            if part.kind == "number":
                return self._number(part, text)
            if part.kind == "expression":
                return _expression(part, text)
            if part.kind == "open":
                raise Unreadable(FEEDBACK["open"])
            picked = read_choice(text, part)
            return self._multi(part, picked) if part.kind == "multi" else self._choice(part, picked[0])
        except Unreadable as reason:
            return Mark("unreadable", "0", escape(str(reason)))

    def _replays(self, *formulas: Formula) -> Iterator[tuple[Working, Working]]:
        """The working with the student's own answers in it, as typed and as spans. They may have gone on
        with only some of them."""
        needed = Working(self._steps).depends_on(formulas) if self._own else set()
        used = [(name, own) for name, own in self._own.items() if name in needed][-MOST_FOLLOWED:]
        for size in range(len(used), 0, -1):
            for chosen in combinations(used, size):
                yield (
                    Working(self._steps, {name: (own.typed, own.typed) for name, own in chosen}),
                    Working(self._steps, {name: own.span for name, own in chosen}),
                )

    def _follows(self, part: Part, value: Ratio) -> bool:
        for typed, spanned in self._replays(("ref", part.id)):
            if (centre := typed.accepted(part.id)) is None:
                continue
            # A span that crosses a division by zero reaches every number but the true result.
            wide = spanned.accepted(part.id)
            if _within(value, centre) or (
                _within(value, wide) and _within((centre[0] + centre[1]) / 2, wide)
            ):
                return True
        return False

    def _verdicts(self, options: tuple[Option, ...]) -> Iterator[list[list[bool]]]:
        """For each replay, whether each option can be right and whether it can be wrong."""
        for typed, spanned in self._replays(*(option.when for option in options if option.when)):
            yield [
                (typed.outcomes(o.when) and spanned.outcomes(o.when)) if o.when else [o.correct]
                for o in options
            ]

    def _remember(self, part: Part, value: Ratio) -> None:
        shown = rounded(value, part.places)
        half = Ratio(5, 10 ** (part.places + 1)) if part.places else Ratio(0)
        span = (value - half, value + half) if shown == value else (min(shown, value), max(shown, value))
        self._own[part.id] = _Own(value, span)

    def _remember_right(self, part: Part, value: Ratio) -> None:
        """A right answer matters if the key's working would not carry it, or a wrong one would displace it."""
        working, step = Working(self._steps), ("ref", part.id)
        displaced = self._own and working.depends_on([step]) & self._own.keys()
        if displaced or value != ratio(part.key):
            carried = working.outcomes(step) or [value]
            if displaced or not min(carried) <= value <= max(carried):
                self._own[part.id] = _Own(value, (min(value, *carried), max(value, *carried)))

    def _number(self, part: Part, text: str) -> Mark:
        value, percent = read_number(text, part.unit)
        readings = [value * scale for scale in percent_scales(part)] if percent else [value]
        if not readings:
            raise refusal("unit", part.unit)
        accepted, key, exact = (ratio(part.low), ratio(part.high)), ratio(part.key), ratio(part.exact)
        if right := [each for each in readings if _within(each, accepted)]:
            self._remember_right(part, right[0])
            return _full(part, "right")
        followed = [each for each in readings if self._follows(part, each)]
        self._remember(part, (followed or [min(readings, key=lambda each: abs(each - key))])[0])
        if followed:
            return _full(part, "followed")
        slips = [m for m in part.mistakes for v in readings if _within(v, (ratio(m.low), ratio(m.high)))]
        if slips:
            nearest = min(slips, key=lambda slip: min(abs(each - ratio(slip.shown)) for each in readings))
            return _slip(nearest.id, nearest.feedback)
        value = readings[0]
        if key and _within(-value, accepted):
            return _slip("sign-flipped")
        hundredth = value and value == rounded(exact / 100, part.places)
        if key and (hundredth or _within(value * 100, accepted) or _within(value / 100, accepted)):
            return _slip("factor-100")
        coarse = value and any(value == rounded(exact, places) for places in range(part.places))
        near = abs(value - exact) * 50 <= abs(exact)
        return _slip("rounded-too-far" if coarse else "rounded-early" if near else "wrong")

    def _choice(self, part: Part, picked: Option) -> Mark:
        if picked.correct:
            if picked.value:
                self._remember_right(part, ratio(picked.value))
            return _full(part, "right", picked.feedback)
        if picked.value:
            followed = self._follows(part, ratio(picked.value))
            self._remember(part, ratio(picked.value))
        else:
            followed = any(True in possible for (possible,) in self._verdicts((picked,)))
        return _full(part, "followed") if followed else _slip(picked.id, picked.feedback or FEEDBACK["wrong"])

    def _multi(self, part: Part, picked: list[Option]) -> Mark:
        misjudged = [option for option in part.options if option.correct != (option in picked)]
        if not misjudged:
            return _full(part, "right")
        for possible in self._verdicts(part.options):
            if all((option in picked) in own for option, own in zip(part.options, possible, strict=True)):
                return _full(part, "followed")
        # The share of right options ticked, less the share of wrong ones: ticking everything earns nothing.
        rights = sum(option.correct for option in part.options)
        wrongs = len(part.options) - rights
        share = sum(Ratio(1, rights) if option.correct else Ratio(-1, wrongs) for option in picked)
        lines = [
            f"- **{letter}** should {'' if option.correct else 'not '}be ticked. {' '.join(option.feedback.split())}"
            for letter, option in zip(LETTERS, part.options, strict=False)
            if option in misjudged
        ]
        mark = mark_points(part, max(Ratio(0), share) * ratio(part.points))
        return Mark(mark.status, mark.points, "\n".join(lines), tuple(option.id for option in misjudged))


def _expression(part: Part, text: str) -> Mark:
    variables = part.variables
    answer, key = read_expression(text, variables), read_expression(part.key, variables)
    echo = as_latex(answer, variables)
    read_as = f"Read as ${echo}$. " if len(echo) <= _LONGEST_ECHO else ""
    if equivalent(answer, key, variables):
        return _full(part, "right", read_as + FEEDBACK["right"])
    for mistake in part.mistakes:
        if equivalent(answer, read_expression(mistake.shown, variables), variables):
            return _slip(mistake.id, read_as + mistake.feedback)
    if answer == "0" and re.search(r"\w *[-+−].*=", text):
        raise Unreadable("Type an expression, not an equation.")
    if re.search(r"[.,]\d\d", text) and nearly(answer, key, variables):
        raise Unreadable("A decimal in this looks rounded. Give it in full, or as a fraction.")
    general: list[tuple[str, Formula]] = [
        ("sign-flipped", ("neg", key)),
        ("factor-100", ("*", key, "100")),
        ("factor-100", ("/", key, "100")),
    ]
    name = next((name for name, slip in general if equivalent(answer, slip, variables)), "wrong")
    return _slip(name, read_as + FEEDBACK[name])
