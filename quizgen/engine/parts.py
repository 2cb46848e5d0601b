"""Builds each finished part from its prose and its answer."""

from decimal import Decimal
from typing import Any

from quizgen.catalog.outline import PartOutline
from quizgen.engine.choices import build_choices
from quizgen.engine.draft import AlgebraAnswer, Draft, NumberAnswer
from quizgen.engine.keys import Key
from quizgen.engine.prose import Filler, in_notation, result
from quizgen.engine.random import Random
from quizgen.engine.template import Template
from quizgen.exact import number
from quizgen.model import Criterion, Mistake, Part, Variable
from quizgen.rational import Ratio, fixed, shortest

Fields = dict[str, Any]


class PartBuilder:
    def __init__(self, template: Template, draft: Draft, keys: dict[str, Key], fill: Filler) -> None:
        self._template, self._draft, self._keys, self._fill = template, draft, keys, fill

    def build(self, part: PartOutline, r: Random, options: int) -> Part:
        (name, kind, points, skill, line), draft, fill = part.heading, self._draft, self._fill
        before = explanation = after = ""
        fields: Fields = {"mistakes": ()}
        if kind == "number" and name in draft.numbers:
            fields, after = self._number(part, draft.numbers[name]), _precision(draft.numbers[name])
        elif kind == "expression" and name in draft.expressions:
            fields = self._expression(part, draft.expressions[name])
        elif kind in ("choice", "multi"):
            before, explanation, fields["options"] = build_choices(
                part, draft.verdicts.get(name), fill, r, options
            )
            after = " Select all that apply." if kind == "multi" else ""
        elif kind == "open":
            fields["rubric"] = self._rubric(part)
        else:
            raise fill.error(
                f"solve never calls q.{'ask' if kind == 'number' else 'algebra'}({name!r}, …).", line
            )
        prompt = fill(part.prompt)
        if prompt.endswith(("|", "$$")):  # a table or a displayed formula ends its paragraph
            after = after.replace(" ", "\n\n", 1)
        return Part(
            id=name,
            kind=kind,
            points=points,
            prompt=f"{before}\n\n{prompt}".strip() + after,
            hints=tuple(filter(None, (fill(item.text) for item in part.items("hints")))),
            solution=f"{explanation}\n\n{fill(part.solution)}".strip(),
            skill=skill,
            **fields,
        )

    def _number(self, part: PartOutline, answer: NumberAnswer) -> Fields:
        places, found = answer.places, self._keys[part.heading.id]
        key, half = answer.value.round(places), Ratio(5, 10 ** (places + 1))
        self._fill.values |= {"key": key, "result": result(answer.value, places)}
        finest = self._draft.steps[part.heading.id].places + 2
        mistakes = tuple(
            Mistake(
                name,
                fixed(shown, places),
                self._fill(self._template.feedback(part, name)),
                fixed(shown - half, places + 1),
                fixed(shown + half, places + 1),
            )
            for name, shown in found.mistakes.items()
        )
        bounds = tuple("" if end is None else number(end).plain() for end in answer.bounds)
        return {
            "key": key.plain(),
            "exact": answer.value.exact,
            "places": places,
            "unit": answer.unit,
            "low": shortest(found.low, finest),
            "high": shortest(found.high, finest),
            "mistakes": mistakes,
        } | ({"bounds": bounds} if any(bounds) else {})

    def _expression(self, part: PartOutline, answer: AlgebraAnswer) -> Fields:
        from quizgen.engine import algebra

        key, notation = answer.expression, self._fill.notation
        self._fill.values |= {"key": key, "result": f"= {algebra.latex(key)}"}
        slips = {slip: name for name, slip in reversed(answer.mistakes.items()) if slip != key}
        symbols = set(answer.extra).union(*(each.free_symbols for each in (key, *slips)))
        variables = sorted(map(algebra.variable, symbols), key=lambda each: each.name)
        mistakes = tuple(
            Mistake(
                name,
                algebra.typed(slip),
                self._fill(self._template.feedback(part, name)),
                latex=in_notation(algebra.latex(slip), notation),
            )
            for slip, name in reversed(slips.items())
        )
        return {
            "key": algebra.typed(key),
            "latex": in_notation(algebra.latex(key), notation),
            "variables": tuple(
                Variable(v.name, in_notation(v.latex, notation), v.positive) for v in variables
            ),
            "mistakes": mistakes,
        }

    def _rubric(self, part: PartOutline) -> tuple[Criterion, ...]:
        lines = [(text, item) for item in part.items("rubric") if (text := self._fill(item.text))]
        for _, item in lines:
            if not item.label[:1].isdigit():
                raise self._fill.error("Start a rubric line with its points: - `1`: States …", item.text.line)
        if (total := sum(Decimal(item.label) for _, item in lines)) != Decimal(part.heading.points):
            problem = f"The rubric gives {total} points, but the part is worth {part.heading.points}."
            raise self._fill.error(problem, part.heading.line)
        return tuple(Criterion(text, item.label) for text, item in lines)


def _precision(answer: NumberAnswer) -> str:
    """Every number part says what scale and precision it wants."""
    if answer.places:
        precision = f"to {answer.places} decimal place{'s' if answer.places > 1 else ''}"
    else:
        whole = answer.value.value.denominator == 1 and not answer.unit
        precision = "as a whole number" if whole else "to the nearest whole number"
    unit = "percent" if answer.unit == "%" else answer.unit
    return f" Answer in {unit}, {precision}." if unit else f" Answer {precision}."
