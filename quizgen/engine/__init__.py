"""Template + seed → finished question. These are the names that a template's Python imports."""

from typing import Any

from quizgen.engine.draft import Draft
from quizgen.engine.givens import Column, Givens, Whole, printed
from quizgen.engine.plots import curve, line, points
from quizgen.engine.prose import table
from quizgen.engine.random import Random
from quizgen.exact import Number, exp, ln, negated, normal_cdf, number, sqrt, where

__all__ = [
    "Column",
    "Draft",
    "Givens",
    "Number",
    "Random",
    "Whole",
    "curve",
    "exp",
    "line",
    "ln",
    "negated",
    "normal_cdf",
    "number",
    "points",
    "printed",
    "sqrt",
    "symbol",
    "table",
    "where",
]


def symbol(name: str, tex: str = "", *, positive: bool = False) -> Any:
    """A sympy symbol. `b1` prints as β₁ and `x` in the course's notation, unless `tex` says otherwise."""
    from quizgen.engine.algebra import new_symbol

    return new_symbol(name, tex, positive)
