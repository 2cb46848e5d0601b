"""Hypotheses and models as keys. An author types them as a student would, and the marker reads them."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from quizgen.marking.algebra import measures, same_answer
from quizgen.marking.hypotheses import read_hypothesis
from quizgen.marking.hypothesis_marks import is_right
from quizgen.marking.models import design, model_latex, read_model
from quizgen.marking.restrictions import equivalent
from quizgen.marking.spelling import Unreadable
from quizgen.model.question import Mistake, Part, Step, Variable
from quizgen.numbers.exact import Number
from quizgen.pipeline import arguments
from quizgen.pipeline.arguments import BadArgument
from quizgen.pipeline.prose import Filler, in_notation
from quizgen.pipeline.worksheet import Worksheet

_IN_THE_COURSE_NOTATION = {"b0": r"\intercept", "u": r"\err"}


class _Key:
    """What `q.hypothesis` or `q.model` returns. In prose it prints as LaTeX."""

    def __init__(self, sheet: Worksheet, part: str) -> None:
        self._sheet, self._part = sheet, sheet.equations[part]
        self.latex = self._part.latex

    def _measure(self, measure: str) -> Number:
        """A step that the marker replaces with the same measure of the student's own answer."""
        name, value = f"{self._part.id}.{measure}", measures(self._part, self._part.key).get(measure)
        if value is None:
            raise BadArgument(f"Only a single restriction has a value, and {self._part.key} has several.")
        self._sheet.steps.setdefault(
            name, Step(name, (str(value),), arguments.MOST_PLACES, expression=self._part.id, measure=measure)
        )
        return Number(value).named(name)


class HypothesisKey(_Key):
    @property
    def count(self) -> Number:
        """The number of restrictions."""
        return self._measure("count")

    @property
    def value(self) -> Number:
        """The constant of a single restriction, with the coefficients on the left: 1 in b1 + b2 = 1."""
        return self._measure("value")


class ModelKey(_Key):
    @property
    def k(self) -> Number:
        """The number of slopes."""
        return self._measure("k")


def _typed(what: str, text: object) -> str:
    """In ASCII, as a `Number` in an f-string has a Unicode minus and thin spaces."""
    typed = arguments.text(what, text).replace("−", "-").replace("\u202f", "")
    return " ".join(typed.replace("+ -", "- ").replace("- -", "+ ").split())


def _part(
    name: str,
    kind: Any,
    key: str,
    variables: tuple[Variable, ...],
    mistakes: Mapping[str, str | None],
    latex: Callable[[str], str],
) -> Part:
    """The part as far as `solve` knows it, with no prose."""

    def read(what: str, written: str) -> tuple[str, str]:
        text = _typed(what, written)
        try:
            return text, latex(text)
        except Unreadable as reason:
            raise BadArgument(f"{what}, {text!r}, cannot be read as a {kind}. {reason}") from None

    key, key_latex = read("The key", key)
    named = {each: read(f"The mistake {each}", text) for each, text in mistakes.items() if text is not None}
    wrong = tuple(Mistake(each, text, "", latex=shown) for each, (text, shown) in named.items())
    return Part(name, kind, "", "", (), "", wrong, key=key, latex=key_latex, variables=variables)


def add_hypothesis(
    sheet: Worksheet,
    name: str,
    key: str,
    variables: tuple[Variable, ...],
    against: str | None,
    mistakes: Mapping[str, str | None],
) -> HypothesisKey:
    def latex(text: str) -> str:
        return read_hypothesis(text, variables).latex

    if not variables:
        raise BadArgument("A hypothesis needs symbols=, such as symbols=coefficients(3).")
    part = _part(name, "hypothesis", key, variables, mistakes, latex)
    if read_hypothesis(part.key, variables).about_estimates:
        raise BadArgument(f"The key {part.key!r} is not about coefficients.")
    if against is not None:
        alternative = _part(name, "hypothesis", against, variables, {}, latex)
        if not _is_alternative(alternative, part):
            raise BadArgument(f"against={against!r} is no alternative to the null {part.key!r}.")
        part = replace(part, alternative=alternative.key)
    elif null := next(
        (each for each in reversed(sheet.equations.values()) if _is_alternative(part, each)), None
    ):
        if not null.alternative or null.alternative == part.key:
            sheet.equations[null.id] = replace(null, alternative=part.key)
        if null.variables == variables:  # or the student's null could not be compared with their alternative
            part = replace(part, null=null.id)
    sheet.equations[name] = part
    return HypothesisKey(sheet, name)


def _is_alternative(part: Part, null: Part) -> bool:
    """Whether one key is the one-sided, two-sided or joint alternative to another."""
    if null.kind != "hypothesis":
        return False
    try:
        ours, theirs = (read_hypothesis(each.key, null.variables).hypothesis for each in (part, null))
    except Unreadable:
        return False
    if not all(each.sign in ("!=", "<", ">") for each in ours.restrictions):
        return False
    return equivalent(theirs, ours.negated()) or (
        len(ours.restrictions) == 1 and equivalent(theirs, ours.boundary())
    )


def add_model(
    sheet: Worksheet, name: str, key: str, variables: tuple[Variable, ...], mistakes: Mapping[str, str | None]
) -> ModelKey:
    def latex(text: str) -> str:
        design(text, _typed("The key", key), variables)
        return model_latex(read_model(text, variables), variables, _IN_THE_COURSE_NOTATION)

    part = sheet.equations[name] = _part(name, "model", key, variables, mistakes, latex)
    if design(part.key, part.key, variables).is_collinear:
        raise BadArgument(f"The regressors of the key {part.key!r} are perfectly collinear.")
    return ModelKey(sheet, name)


def model_variables(
    quantities: Iterable[str], dummies: Iterable[str], categories: Iterable[Iterable[str]]
) -> tuple[Variable, ...]:
    sets = [arguments.several("A category", each) for each in arguments.several("categories", categories)]
    if any(len(each) < 2 for each in sets):
        raise BadArgument(
            'Each of the categories lists two or more dummies that add up to 1: [["female", "male"]].'
        )
    grouped = {name: number for number, names in enumerate(sets, 1) for name in names}
    binary = [*arguments.several("dummies", dummies), *grouped]
    names = dict.fromkeys([*arguments.several("variables", quantities), *binary])
    return tuple(
        Variable(name, _variable_latex(name), dummy=name in binary, category=grouped.get(name, 0))
        for name in names
    )


def _variable_latex(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", arguments.text("A variable's name", name), re.ASCII):
        raise BadArgument(f"Students type a variable's name, so use letters, digits and _, not {name!r}.")
    if re.fullmatch(r"[ue]|b\d+|ln|log|exp|abs|sqrt", name):
        raise BadArgument(
            f"A variable named {name} would be taken for a coefficient, a function or the error."
        )
    if short := re.fullmatch(r"([A-Za-z])(\d*)", name):
        return f"{short[1]}_{{{short[2]}}}" if short[2] else name
    return r"\text{" + name.replace("_", r"\_") + "}"


def finished_fields(part: Part, fill: Filler, feedback: Callable[[str], str]) -> dict[str, Any]:
    """The fields of the finished part. A mistake is dropped if it is right, or the same as an earlier one."""
    notation = fill.notation
    fill.values |= {"key": part.latex}
    kept: list[Mistake] = []
    for mistake in part.mistakes:
        if not _is_right(part, mistake.shown) and not any(
            same_answer(part, mistake.shown, each.shown) for each in kept
        ):
            kept.append(
                replace(mistake, feedback=feedback(mistake.id), latex=in_notation(mistake.latex, notation))
            )
    return {
        "key": part.key,
        "latex": in_notation(part.latex, notation),
        "variables": tuple(replace(each, latex=in_notation(each.latex, notation)) for each in part.variables),
        "mistakes": tuple(kept),
        "alternative": part.alternative,
        "null": part.null,
    }


def _is_right(part: Part, text: str) -> bool:
    if part.kind == "hypothesis":
        return is_right(part, read_hypothesis(text, part.variables).hypothesis)
    return same_answer(part, text, part.key)
