"""Annotations for the givens of `solve`. Each refuses set values, and redraws, unless its rule holds."""

from typing import Annotated, TypeAlias

from quizgen.numbers.exact import Number
from quizgen.pipeline.givens import WHOLE, Rule
from quizgen.solvers.tables import LEVELS

Positive: TypeAlias = Annotated[Number, Rule(lambda value: value > 0, "must be positive")]
NonNegative: TypeAlias = Annotated[Number, Rule(lambda value: value >= 0, "cannot be negative")]
NonZero: TypeAlias = Annotated[Number, Rule(lambda value: value != 0, "must not be zero")]
Share: TypeAlias = Annotated[Number, Rule(lambda value: 0 < value < 1, "must lie between 0 and 1")]
Count: TypeAlias = Annotated[Number, WHOLE, Rule(lambda value: value >= 1, "must be at least 1")]
Dummy: TypeAlias = Annotated[Number, WHOLE, Rule(lambda value: value in (0, 1), "is 0 or 1")]
Level: TypeAlias = Annotated[
    Number, Rule(lambda value: value in LEVELS, "is 0.10, 0.05 or 0.01, as in the table")
]
Confidence: TypeAlias = Annotated[
    Number, WHOLE, Rule(lambda value: 1 - value / 100 in LEVELS, "is 90, 95 or 99, as in the table")
]
