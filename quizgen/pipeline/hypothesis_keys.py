"""The key of a hypothesis part. A null and its alternative are linked, so that each is marked with the other."""

from collections.abc import Mapping

from msgspec.structs import replace

from quizgen.marking.hypotheses import read_hypothesis
from quizgen.marking.restrictions import equivalent
from quizgen.marking.spelling import Unreadable
from quizgen.model.question import Part, Variable
from quizgen.numbers.exact import Number
from quizgen.pipeline.arguments import BadArgument
from quizgen.pipeline.equations import EquationKey, unfinished_part
from quizgen.pipeline.worksheet import Worksheet


class HypothesisKey(EquationKey):
    @property
    def count(self) -> Number:
        """The number of restrictions."""
        return self._measure("count")

    @property
    def value(self) -> Number:
        """The constant of a single restriction, with the coefficients on the left: 1 in b1 + b2 = 1."""
        return self._measure("value")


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
    part = unfinished_part(name, "hypothesis", key, variables, mistakes, latex)
    if read_hypothesis(part.key, variables).about_estimates:
        raise BadArgument(f"The key {part.key!r} is not about coefficients.")
    if against is not None:
        alternative = unfinished_part(name, "hypothesis", against, variables, {}, latex)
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
