"""Multiple regression in exact numbers, for a key."""

from collections.abc import Sequence
from math import lcm
from operator import mul
from typing import NamedTuple

from sympy import QQ
from sympy.polys.matrices import DomainMatrix

from quizgen.numbers.exact import Number, number, sqrt
from quizgen.numbers.operations import Undefined


class ExactFit(NamedTuple):
    """An OLS fit. In `b` and `se` the intercept comes first, and standard errors assume homoskedasticity."""

    b: list[Number]
    se: list[Number]
    ssr: Number
    tss: Number
    df: int

    @property
    def r2(self) -> Number:
        return 1 - self.ssr / self.tss


def exact_least_squares(y: Sequence[Number], regressors: Sequence[Sequence[Number]]) -> ExactFit:
    n, size = len(y), len(regressors) + 1
    if any(len(column) != n for column in regressors):
        raise ValueError(f"each regressor must be a column of {n} values, as y is")
    # Each column as whole numbers over one denominator, as sums of fractions are far slower.
    columns = [[number(each).value for each in column] for column in ([number(1)] * n, *regressors, y)]
    scales = [lcm(*(value.denominator for value in column)) for column in columns]
    wholes = [[v.numerator * (s // v.denominator) for v in c] for c, s in zip(columns, scales, strict=True)]
    scaled = list(zip(wholes, scales, strict=True))
    rows = [[QQ(sum(map(mul, a, b)), s * t) for b, t in scaled] for a, s in scaled]
    products = DomainMatrix(rows, (size + 1, size + 1), QQ)
    if n <= size or products[:size, :size].rank() < size:
        raise Undefined("the regressors are collinear")
    inverse, sums = products[:size, :size].inv(), [Number(row[size]) for row in products.to_list()]
    b = [Number(row[0]) for row in (inverse * products[:size, size:]).to_list()]
    ssr = sums[size] - sum(each * total for each, total in zip(b, sums, strict=False))
    se = [sqrt(ssr / (n - size) * Number(row[index])) for index, row in enumerate(inverse.to_list())]
    tss = sums[size] - sums[0] ** 2 / n
    # A student reads these off a program's output, and does none of this arithmetic.
    return ExactFit(b, [each.as_given() for each in se], ssr.as_given(), tss.as_given(), n - size)
