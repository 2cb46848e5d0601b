"""Splits a formula that is linear in some unknowns into what multiplies each of them."""

from collections.abc import Collection, Iterator

from quizgen.model.question import Formula

REST = ""  # the key of the part that no unknown multiplies


class NotLinear(Exception):
    """An unknown is multiplied by another, divided by, raised to a power or put into a function."""


def nodes(formula: Formula) -> Iterator[Formula]:
    """The formula and all that is inside it, from left to right."""
    yield formula
    if not isinstance(formula, str) and formula[0] != "ref":
        for operand in formula[1:]:
            yield from nodes(operand)


def names_in(formula: Formula) -> list[str]:
    """Its symbols from left to right, as often as they occur."""
    return [node[1] for node in nodes(formula) if not isinstance(node, str) and node[0] == "ref"]


def linear_form(formula: Formula, unknowns: Collection[str]) -> dict[str, Formula]:
    """In b1 and b2, (b1 + 2*b2)*x - 3 has x for b1, 2*x for b2 and -3 for `REST`. Raises NotLinear."""
    if not any(name in unknowns for name in names_in(formula)):
        return {REST: formula}
    sign = formula[0]
    if sign == "ref":
        return {formula[1]: "1"}
    first, last = linear_form(formula[1], unknowns), formula[-1]
    if sign == "neg":
        return {name: ("neg", each) for name, each in first.items()}
    second = linear_form(last, unknowns)
    if sign in ("+", "-"):
        return first | {name: (sign, first.get(name, "0"), each) for name, each in second.items()}
    if sign in ("*", "/") and list(second) == [REST]:
        return {name: (sign, each, last) for name, each in first.items()}
    if sign == "*" and list(first) == [REST]:
        return {name: (sign, formula[1], each) for name, each in second.items()}
    raise NotLinear
