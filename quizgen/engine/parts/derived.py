"""A step of a derivation: its result and its mistakes, asked for as a formula and then as a number."""

from collections.abc import Iterable, Mapping
from typing import Any

import sympy
from sympy import Expr, Symbol

from quizgen.engine.draft import Draft
from quizgen.engine.formulas import (
    in_reading_order,
    listed,
    shortest_form,
    with_numbers,
    worked_out,
)
from quizgen.numbers.exact import Number, Numeric, number
from quizgen.pipeline.algebra import latex
from quizgen.pipeline.givens import Givens
from quizgen.pipeline.random import Random


class Derived:
    """A result with its named mistakes. It takes some milliseconds to make, so cache it for each set-up.

    A mistake is left out if it is None or undefined, or equals the result or an earlier mistake. So one list
    of mistakes can serve set-ups in which some of them do no harm. `working` is the line before the result,
    and `symbols` are others that an answer may use.
    """

    def __init__(
        self, key: Expr, working: str = "", symbols: Iterable[Symbol] = (), /, **mistakes: Expr | None
    ) -> None:
        self.key, self.working = shortest_form(key), working
        self.mistakes = {name: shortest_form(each) for name, each in _distinct(self.key, mistakes).items()}
        self.formulas = [self.key, *self.mistakes.values()]
        self.symbols = sorted({*symbols, *_symbols(self.formulas)}, key=lambda each: each.name)
        self.chain = " = ".join(dict.fromkeys(filter(None, [working, latex(in_reading_order(self.key))])))

    def ask(self, q: Draft, part: str) -> None:
        """Sets the key of an expression part. The prose gets the working and the result as `<part>_working`."""
        wrong = {name: in_reading_order(each) for name, each in self.mistakes.items()}
        q.algebra(part, in_reading_order(self.key), symbols=self.symbols, **wrong)
        q.show(**{f"{part.replace('-', '_')}_working": self.chain})

    def value(self, q: Draft, part: str, numbers: Mapping[str, Numeric]) -> Number:
        """The result with these numbers put in. It follows the student's own answer to the expression `part`."""
        own = {each.name: numbers[each.name] for each in self.symbols}
        return q.follow(part, worked_out(self.key, own), **own)

    def mistaken_values(self, numbers: Mapping[str, Numeric]) -> dict[str, Number]:
        return {name: worked_out(each, numbers) for name, each in self.mistakes.items()}

    def ask_value(
        self, q: Draft, part: str, of: str, numbers: Mapping[str, Numeric], /, **options: Any
    ) -> Number:
        """The number part that puts `numbers` into the expression part `of`. `options` are those of `q.ask`.

        The prose gets the numbers as `<part>_givens`, and the result with them put in as `<part>_working`.
        """
        name = part.replace("-", "_")
        stated = listed([f"{latex(each)} = {number(numbers[each.name])}" for each in self.symbols])
        q.show(**{f"{name}_givens": stated, f"{name}_working": with_numbers(self.key, numbers)})
        return q.ask(part, self.value(q, of, numbers), self.mistaken_values(numbers), **options)


def _symbols(values: Iterable[Expr]) -> set[Symbol]:
    return {each for value in values for each in value.free_symbols}


def _distinct(key: Expr, mistakes: Mapping[str, Expr | None]) -> dict[str, Expr]:
    wrong = {name: sympy.S(each) for name, each in mistakes.items() if each is not None}
    wrong = {name: each for name, each in wrong.items() if not each.has(sympy.zoo, sympy.nan)}
    # At a point with no pattern in it, two different formulas of this size do not agree by chance.
    names = sorted(each.name for each in _symbols([key, *wrong.values()]))
    point = {name: number(1009 + 37 * place**3) / 613 for place, name in enumerate(names, 2)}
    seen, kept = {worked_out(key, point).value}, {}
    for name, each in wrong.items():
        if (found := worked_out(each, point)).defined and found.value not in seen:
            seen.add(found.value)
            kept[name] = each
    return kept


def draw_parameters(r: Random, **ranges: tuple[Numeric, Numeric]) -> Givens:
    """A number with one decimal for each name: from the story's range of that name, or else from this one."""
    return {name: r.decimal(*getattr(r.story, name, usual), places=1) for name, usual in ranges.items()}
