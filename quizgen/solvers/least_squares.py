"""Multiple regression in floats, for a table that is then rounded."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from quizgen.numbers.operations import Undefined

Array = NDArray[Any]


class Fit(NamedTuple):
    """A least-squares fit. In `b` and `covariance` the intercept comes first."""

    b: Array
    covariance: Array
    ssr: float
    tss: float
    n: int

    @property
    def se(self) -> Array:
        return np.asarray(np.diag(self.covariance) ** 0.5)

    @property
    def df(self) -> int:
        return self.n - len(self.b)

    @property
    def r2(self) -> float:
        return 1 - self.ssr / self.tss

    @property
    def adjusted(self) -> float:
        return 1 - (1 - self.r2) * (self.n - 1) / self.df

    def f(self, restrictions: Array) -> float:
        """The Wald F statistic for the hypothesis Rb = 0, where R is `restrictions`."""
        gaps = restrictions @ self.b
        return float(
            gaps @ np.linalg.solve(restrictions @ self.covariance @ restrictions.T, gaps) / len(gaps)
        )


def least_squares(
    y: Array,
    regressors: Sequence[Array],
    *,
    robust: bool = False,
    clusters: Array | None = None,
    instruments: Sequence[Array] = (),
) -> Fit:
    """OLS with an intercept; with `instruments` (all that is exogenous), two-stage least squares.

    Robust standard errors are HC1, and clustered ones have the matching small-sample factor.
    """
    n, ones = len(y), np.ones(len(y))
    x = used = np.column_stack([ones, *regressors])
    if instruments:
        z = np.column_stack([ones, *instruments])
        used = z @ np.linalg.lstsq(z, x)[0]
    q, r = np.linalg.qr(used)
    if n <= x.shape[1] or np.any(np.abs(np.diag(r)) <= 1e-9 * np.linalg.norm(used, axis=0)):
        raise Undefined("the regressors are collinear")
    root = np.linalg.inv(r)
    b = root @ (q.T @ y)
    residuals, df = y - x @ b, n - x.shape[1]
    ssr = float(residuals @ residuals)
    if clusters is not None:
        _, group = np.unique(clusters, return_inverse=True)
        scores = np.column_stack([np.bincount(group, column * residuals) for column in q.T])
        middle = scores.T @ scores * len(scores) / (len(scores) - 1) * (n - 1) / df
    elif robust:
        middle = (q.T * residuals**2) @ q * n / df
    else:
        middle = np.eye(len(b)) * ssr / df
    return Fit(b, root @ middle @ root.T, ssr, float(np.var(y) * n), n)
