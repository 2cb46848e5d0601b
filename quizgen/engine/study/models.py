"""A fitted model as it is printed. Keys come from these rounded numbers, never from the fit behind them."""

from collections.abc import Mapping, Sequence
from math import floor, log10
from typing import NamedTuple

import numpy as np

from quizgen.engine.study.data import Columns, count_rows, floats
from quizgen.numbers.exact import Number, number
from quizgen.numbers.operations import Undefined
from quizgen.pipeline.arguments import BadArgument, check_names, several
from quizgen.pipeline.givens import printed
from quizgen.solvers.distributions import t_tail
from quizgen.solvers.least_squares import Array, least_squares
from quizgen.solvers.regression import residual_df
from quizgen.solvers.tables import LEVELS, neighbours, t_critical

INTERCEPT = "const"


class Model(NamedTuple):
    y: str
    b: dict[str, Number]  # by regressor; the intercept is "const"
    se: dict[str, Number]
    errors: str  # textbook, robust or clustered
    n: Number
    k: Number  # slopes
    r2: Number
    adjusted: Number
    ssr: Number
    ser: Number
    f: Number  # for all slopes, with the same kind of standard errors
    tests: dict[str, Number]  # the F statistics that `fit` was asked for

    @property
    def df(self) -> Number:
        return residual_df(self.n, self.k)

    def t(self, name: str) -> Number:
        """The t statistic against zero, from the printed numbers and not rounded."""
        return self.b[name] / self.se[name]

    def p(self, name: str) -> Number:
        """The two-sided p-value against zero, from the printed numbers and to three decimals."""
        t = abs(float(self.t(name)))
        return printed(2 * t_tail(t, int(self.df)), 3)

    def stars(self, name: str) -> int:
        """The number of significance stars, 0 to 3. It uses the printed numbers, as a student's own test does."""
        t, df = abs(self.t(name)), int(self.df)
        count = 0
        for level in LEVELS:
            # The tabled rows on either side nearly always settle it, and save computing a quantile.
            verdicts = {bool(t > t_critical(row, level)) for row in neighbours(df)}
            count += verdicts.pop() if len(verdicts) == 1 else bool(t > t_critical(df, level))
        return count


def places_for(value: float, digits: int) -> int:
    """How many decimals show this many significant digits: 3 for two digits of 0.047."""
    if not value > 1e-9:
        raise Undefined("the fit is perfect")
    return max(0, digits - 1 - floor(log10(value)))


def check_columns(data: Columns, y: str, regressors: Sequence[str], others: Sequence[str]) -> None:
    if not all(isinstance(name, str) for name in (y, *regressors, *others)):
        raise BadArgument('A fit takes the names of its columns one by one: fit(data, "y", "x1", "x2").')
    if not regressors:
        raise ValueError(f"the fit of {y} needs a regressor")
    if len({y, INTERCEPT, *regressors}) < len(regressors) + 2:
        raise ValueError(f"a fit names each column once, and none of them {INTERCEPT!r}")
    count_rows(data, [y, *regressors, *others])


def _groups(data: Columns, cluster: str) -> Array:
    """Clusters may be named by numbers or by words."""
    column = data[cluster]
    groups: Array = column if isinstance(column, np.ndarray) else np.array([str(each) for each in column])
    if len(np.unique(groups)) < 2:
        raise BadArgument(f"Clustered standard errors need two clusters or more, and {cluster} has one.")
    return groups


def fit(
    data: Columns,
    y: str,
    *regressors: str,
    robust: bool = False,
    cluster: str = "",
    instruments: Mapping[str, Sequence[str]] | None = None,
    tests: Mapping[str, Sequence[Mapping[str, float]]] | None = None,
) -> Model:
    """Fit y on these columns and an intercept, and round the result for print.

    `instruments` maps an endogenous regressor to its instruments. `tests` names sets of restrictions,
    each the weights of a sum of coefficients that is zero: {"both": [{"age": 1}, {"age2": 1}]}.
    """
    exogenous: list[str] = []
    if instruments:
        for name in regressors:
            exogenous += several(f"The instruments of {name}", instruments.get(name, [name]))
    names = [INTERCEPT, *regressors]
    check_columns(data, y, regressors, [*exogenous, *filter(None, [cluster])])
    check_names("regressor to instrument", instruments or (), regressors)
    if instruments and len(set(exogenous)) < len(regressors):
        raise BadArgument("A fit needs at least as many instruments as endogenous regressors.")
    for label, rows in (tests or {}).items():
        if not rows or not all(isinstance(weights, Mapping) and weights for weights in rows):
            raise BadArgument(f'The test {label} is a list of restrictions: [{{"age": 1}}, {{"age2": 1}}].')
        check_names("regressor to test", (name for weights in rows for name in weights), names)
    result = least_squares(
        floats(data, y),
        [floats(data, name) for name in regressors],
        robust=robust,
        clusters=_groups(data, cluster) if cluster else None,
        instruments=[floats(data, name) for name in dict.fromkeys(exogenous)],
    )
    b, se = {}, {}
    for name, estimate, error in zip(names, result.b.tolist(), result.se.tolist(), strict=True):
        # A standard error gets three significant digits if three decimals hold them (0.123), and otherwise
        # two (0.012, 0.0012). Its estimate gets the same decimals.
        places = max(places_for(error, 2), min(3, places_for(error, 3)))
        b[name], se[name] = printed(estimate, places), printed(error, places)
    ser = (result.ssr / result.df) ** 0.5
    asked = {
        label: printed(result.f(np.array([[weights.get(name, 0) for name in names] for weights in rows])), 2)
        for label, rows in (tests or {}).items()
    }
    return Model(
        y=y,
        b=b,
        se=se,
        errors="clustered" if cluster else "robust" if robust else "textbook",
        n=number(result.n),
        k=number(len(regressors)),
        r2=printed(result.r2, 3),
        adjusted=printed(result.adjusted, 3),
        ssr=printed(result.ssr, places_for(result.ssr, 5)),
        ser=printed(ser, places_for(ser, 3)),
        f=printed(result.f(np.eye(len(names))[1:]), 2),
        tests=asked,
    )
