r"""Evaluates the bank's subset of LaTeX in a world.

A world has finitely many states, so an expectation is an exact weighted mean. A value is an array with a
row for each state and a column for each observation; one that does not vary has a single row or column.

The world's own names are the symbols, so `\hat\beta_1`, `y(1)` and `\Delta x` need no rule here.
Factors side by side bind more tightly than `/`, and `\sum` takes the factors that follow it:
`\sum x_i y_i / S + 1` is ((Σ x·y) / S) + 1.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.special import ndtr

RELATIONS = ("=", "<", ">", r"\ne", r"\le", r"\ge", r"\approx")
BRACKETS = {"(": ")", "[": "]", "{": "}"}
FUNCTIONS = {r"\log": np.log, r"\exp": np.exp, r"\Phi": ndtr}
MOMENTS = (r"\operatorname{E}", r"\operatorname{Var}", r"\operatorname{Cov}", r"\operatorname{Corr}")
_ENDS_FACTORS = {*RELATIONS, *BRACKETS.values(), "+", "-", "/", ",", r"\cdot", r"\times", r"\mid", ""}
_SPACING = {r"\,", r"\;", r"\!", r"\left", r"\right", "&"}
_TOKEN = re.compile(r"\\(?:operatorname|mathrm|mathbf|text)\{[^{}]*\}|\\[A-Za-z]+|\\.|\d+(?:\.\d+)?|\S")


class Unreadable(Exception):
    """The formula has a symbol that the world lacks, or LaTeX that the reader does not know."""


def tokens(latex):
    r"""Without spacing, and without braces round a single script: `x_{n}` and `x_n` are one symbol."""
    latex = re.sub(r"\\frac\{(\\partial [^{}]+)\}\{(\\partial [^{}]+)\}", r"\1/\2", latex)
    found = []
    for token in _TOKEN.findall(latex):
        if token == "}" and found[-3:-1] in (["_", "{"], ["^", "{"]):
            del found[-2]
        elif token not in _SPACING:
            found.append(token)
    return tuple(found)


@dataclass(frozen=True, eq=False)
class World:
    values: dict  # by LaTeX name, in the default notation
    chances: tuple = (1.0,)  # of the states
    size: int = 1  # the number of observations that \sum runs over

    def __getitem__(self, name):
        return self.values[name]

    def plus(self, values):
        return replace(self, values=self.values | values)

    def has_symbol(self, spelled):
        return any(name == spelled for name, _ in self.symbols.get(spelled[0], ()))

    @cached_property
    def symbols(self):
        """By their first token, the longest first, so that `y(1)` is not read as y times 1."""
        symbols = {}
        for name in sorted(self.values, key=lambda name: -len(tokens(name))):
            symbols.setdefault(tokens(name)[0], []).append((tokens(name), np.atleast_2d(self.values[name])))
        return symbols


def same(left, right):
    return bool(np.allclose(left, right, rtol=1e-7, atol=1e-9))


def _related(left, relation, right):
    if relation == r"\approx":  # within 2%, so the world must be one in which the approximation is good
        return bool(np.allclose(left, right, rtol=0.02, atol=0))
    if relation in ("=", r"\ne"):
        return same(left, right) == (relation == "=")
    compare = {"<": np.less, ">": np.greater, r"\le": np.less_equal, r"\ge": np.greater_equal}[relation]
    return bool(compare(np.round(left - right, 9), 0).all())


@dataclass(frozen=True)
class Reading:
    sides: list  # the values of a, b and c in a = b = c. A formula without a relation has one side
    signs: list  # whether each relation holds, in every state and for every observation
    pieces: list  # the value of every factor, signed term and bracket on the way

    @property
    def holds(self):
        return all(self.signs)


def read(latex, world):
    parser = _Parser(latex, world)
    with np.errstate(all="ignore"):  # a faulty line may divide by zero, and then equals nothing
        sides, signs = [parser.sum()], []
        while relation := parser.take(*RELATIONS):
            sides.append(parser.sum())
            signs.append(_related(sides[-2], relation, sides[-1]))
    parser.expect("")
    return Reading(sides, signs, parser.pieces)


class _Parser:
    """Recursive descent, which calculates as it goes."""

    def __init__(self, latex, world):
        self.tokens, self.at, self.world = (*tokens(latex), ""), 0, world
        self.pieces, self.inside_bars = [], False

    @property
    def next(self):
        return self.tokens[self.at]

    def take(self, *wanted):
        if self.next not in wanted:
            return None
        self.at += 1
        return self.tokens[self.at - 1]

    def expect(self, token):
        if self.take(token) is None:
            self.refuse()

    def refuse(self):
        raise Unreadable(f"stopped at “{' '.join(self.tokens[self.at : self.at + 4]).strip() or 'the end'}”")

    def piece(self, value):
        self.pieces.append(value)
        return value

    def sum(self):
        value = self.signed_term()
        while self.next in ("+", "-"):
            value = value + self.signed_term()
        return self.piece(value)

    def signed_term(self):
        return self.piece(-self.term() if self.take("+", "-") == "-" else self.term())

    def term(self):
        value = self.factors()
        while operator := self.take("/", r"\cdot", r"\times"):
            value = value / self.factors() if operator == "/" else value * self.factors()
        return value

    def factors(self):
        value = self.power()
        while self.next not in _ENDS_FACTORS and not (self.next == "|" and self.inside_bars):
            value = value * self.power()
        return value

    def power(self):
        value = self.atom()
        return self.piece(value ** self.atom() if self.take("^") else value)

    def atom(self):
        for name, value in self.world.symbols.get(self.next, ()):
            if self.tokens[self.at : self.at + len(name)] == name:
                self.at += len(name)
                return value.astype(float)
        if self.next[:1].isdigit():
            return np.array([[float(self.take(self.next))]])
        if opening := self.take(*BRACKETS):
            value = self.sum()
            self.expect(BRACKETS[opening])
            return value
        if self.take("|"):
            self.inside_bars = True
            value = self.sum()
            self.inside_bars = False
            self.expect("|")
            return abs(value)
        if self.take(r"\frac"):
            return self.atom() / self.atom()
        if self.take(r"\sqrt"):
            return np.sqrt(self.atom())
        if function := self.take(*FUNCTIONS):
            return FUNCTIONS[function](self.atom())
        if self.take(r"\sum"):
            return self.sum_over_observations()
        if moment := self.take(*MOMENTS):
            return self.moment(moment)
        return self.refuse()

    def sum_over_observations(self):
        counted = np.ones(self.world.size)
        if self.next == "_":
            for token in ("_", "{", "i", "="):
                self.expect(token)
            first = self.sum().item()
            for token in ("}", "^"):
                self.expect(token)
            places = np.arange(1, self.world.size + 1)
            counted = (places >= first) & (places <= self.atom().item())
        return (self.factors() * counted).sum(axis=1, keepdims=True)

    def moment(self, name):
        closing = BRACKETS[self.take("(", "[") or self.refuse()]
        first = second = self.sum()
        if name in (r"\operatorname{Cov}", r"\operatorname{Corr}"):
            self.expect(",")
            second = self.sum()
        weights = self.conditional_chances()
        self.expect(closing)

        def mean(value):
            return (weights * value[None]).sum(axis=1)

        def covariance(a, b):
            return mean(a * b) - mean(a) * mean(b)

        if name == r"\operatorname{E}":
            return mean(first)
        if name == r"\operatorname{Corr}":
            return covariance(first, second) / np.sqrt(covariance(first, first) * covariance(second, second))
        return covariance(first, second)

    def conditional_chances(self):
        """Entry [s, t, i] is the chance of state t, given what is known in state s about observation i."""
        weights = np.array(self.world.chances)[None, :, None]
        more = self.take(r"\mid")
        while more:
            given = self.sum()
            known = self.sum() if self.take("=") else given
            weights = weights * np.isclose(known[:, None], given[None])
            more = self.take(",")
        return weights / weights.sum(axis=1, keepdims=True)
