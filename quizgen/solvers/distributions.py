"""Upper tails and critical values of t, F and χ². Degrees of freedom of None mean infinitely many."""

from collections.abc import Callable
from functools import lru_cache
from math import exp, inf, log
from statistics import NormalDist

from quizgen.numbers.operations import mpmath_at

_DIGITS = 18


def chi2_tail(x: float, df: int) -> float:
    return float(mpmath_at(_DIGITS).gammainc(df / 2, x / 2, inf, regularized=True))


def f_tail(x: float, q: int, df: int | None) -> float:
    if df is None:
        return chi2_tail(x * q, q)
    mp = mpmath_at(_DIGITS)
    share = mp.mpf(q * x) / (df + q * x)
    if df > 200 and q * x < 30:  # near the centre, the other series converges much faster
        return float(1 - mp.betainc(q / 2, df / 2, 0, share, regularized=True))
    return float(mp.betainc(df / 2, q / 2, 0, 1 - share, regularized=True))


def t_tail(x: float, df: int | None) -> float:
    beyond = f_tail(x * x, 1, df) / 2
    return beyond if x > 0 else 1 - beyond


def _solve(tail: Callable[[float], float], probability: float, start: float) -> float:
    """The x at which `tail(x)` equals `probability`.

    On logarithmic axes a tail is nearly straight, so the secant method needs only a few steps.
    """
    from mpmath import fp

    def gap(position: float) -> float:
        return log(tail(exp(position)) / probability)

    return exp(fp.findroot(gap, (log(start), log(start) + 0.02), tol=1e-10, verify=False))


@lru_cache(maxsize=4096)
def f_quantile(probability: float, q: int, df: int | None) -> float:
    """The value of F(q, df) with this upper-tail probability, which must be below one half."""
    # The Wilson-Hilferty approximation for infinite df is near enough to start from.
    start = (1 - 2 / (9 * q) - NormalDist().inv_cdf(probability) * (2 / (9 * q)) ** 0.5) ** 3
    return _solve(lambda x: f_tail(x, q, df), probability, start)
