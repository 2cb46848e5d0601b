"""Replays a question's stored working, to find every answer that honest rounding can reach.

With no answers put in, this gives a part's accepted range. With a student's own earlier answers,
it gives follow-through.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any

from quizgen.model import Formula, Step
from quizgen.operations import OPERATIONS, settled
from quizgen.rational import Ratio, ratio, rounded

Span = tuple[Ratio, Ratio]


def references(formula: Formula) -> set[str]:
    """The steps that a formula uses directly."""
    if isinstance(formula, str):
        return set()
    if formula[0] == "ref":
        return {formula[1]}
    return set().union(*map(references, formula[1:]))


def evaluate(formula: Formula, values: Mapping[str, Ratio]) -> Any:
    """Raises ArithmeticError or ValueError where the formula is undefined."""
    if isinstance(formula, str):
        return ratio(formula)
    if formula[0] == "ref":
        return values[formula[1]]
    return OPERATIONS[formula[0]](*[evaluate(operand, values) for operand in formula[1:]])


class Working:
    """The steps, each as the least and the most that a student may carry on with."""

    def __init__(self, steps: Iterable[Step], answers: Mapping[str, Span] | None = None) -> None:
        self._steps = {step.id: step for step in steps}
        self._carried = {name: set(span) for name, span in (answers or {}).items()}
        self._answered = set(self._carried)
        self._reached: dict[str, Span | None] = {}

    def depends_on(self, formulas: Iterable[Formula]) -> set[str]:
        """The steps that these formulas use, directly or through other steps."""
        found: set[str] = set()
        waiting = list(formulas)
        while waiting:
            for name in references(waiting.pop()) - found:
                found.add(name)
                waiting += self._steps[name].formulas
        return found

    def outcomes(self, formula: Formula) -> list[Any]:
        """A formula's values at every corner of the spans that it uses, where it is defined."""
        names = list(references(formula))
        found = []
        for corner in product(*map(self._carry, names)):
            try:
                found.append(evaluate(formula, dict(zip(names, corner, strict=True))))
            except (ArithmeticError, ValueError):
                continue
        return found

    def accepted(self, name: str, exact: Ratio | None = None) -> Span | None:
        """What is marked right: all that rounds to the key, and all that the step reaches, rounded or not."""
        if (span := self._reach(name)) is None:
            return None
        (low, high), places = span, self._steps[name].places
        key, half = (
            rounded((low + high) / 2 if exact is None else exact, places),
            Ratio(5, 10 ** (places + 1)),
        )
        least, most = key - half, key + half
        # An end is moved out to the next decimal but one, which holds every finer rounding of it.
        scale = 10 ** (places + 1)
        if low <= least:
            least = min(rounded(low, places), Ratio(low.numerator * scale // low.denominator, scale))
        if high >= most:
            most = max(rounded(high, places), Ratio(-(-high.numerator * scale // high.denominator), scale))
        return least, most

    def _routes(self, name: str) -> Sequence[Formula]:
        """Those that use most of the student's answers. With one that bypasses a wrong answer, everything
        between the followed value and the key would be accepted."""
        routes = self._steps[name].formulas
        if not self._answered or len(routes) == 1:
            return routes
        used = [self.depends_on([route]) & self._answered for route in routes]
        return [route for route, own in zip(routes, used, strict=True) if own == max(used, key=len)]

    def _reach(self, name: str) -> Span | None:
        if name not in self._reached:
            found = [settled(v) for formula in self._routes(name) for v in self.outcomes(formula)]
            self._reached[name] = (min(found), max(found)) if found else None
        return self._reached[name]

    def _carry(self, name: str) -> set[Ratio]:
        if name not in self._carried:
            ends, places = set(self._reach(name) or ()), self._steps[name].places
            values = [*ends, *(rounded(end, places + finer) for end in ends for finer in (0, 1))]
            self._carried[name] = {min(values), max(values)} if values else set()
        return self._carried[name]
