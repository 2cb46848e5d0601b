"""Tests of normality from a sample's skewness and kurtosis. Both statistics are χ² with 2 degrees of freedom."""

from math import asinh, copysign, log, sqrt


def jarque_bera(n: int, skew: float, kurtosis: float) -> float:
    return n / 6 * (skew**2 + (kurtosis - 3) ** 2 / 4)


def omnibus(n: int, skew: float, kurtosis: float) -> float:
    """D'Agostino and Pearson's K²: skewness and kurtosis are each made standard normal, squared and added."""
    return _skew_score(n, skew) ** 2 + _kurtosis_score(n, kurtosis) ** 2


def _skew_score(n: int, skew: float) -> float:
    """D'Agostino's transformation."""
    standardised = skew * sqrt((n + 1) * (n + 3) / (6 * (n - 2)))
    its_kurtosis = 3 * (n**2 + 27 * n - 70) * (n + 1) * (n + 3) / ((n - 2) * (n + 5) * (n + 7) * (n + 9))
    w2 = sqrt(2 * (its_kurtosis - 1)) - 1
    return asinh(standardised * sqrt((w2 - 1) / 2)) / sqrt(log(w2) / 2)


def _kurtosis_score(n: int, kurtosis: float) -> float:
    """Anscombe and Glynn's transformation."""
    mean, variance = 3 * (n - 1) / (n + 1), 24 * n * (n - 2) * (n - 3) / ((n + 1) ** 2 * (n + 3) * (n + 5))
    its_skew = 6 * (n**2 - 5 * n + 2) / ((n + 7) * (n + 9))
    its_skew *= sqrt(6 * (n + 3) * (n + 5) / (n * (n - 2) * (n - 3)))
    a = 6 + 8 / its_skew * (2 / its_skew + sqrt(1 + 4 / its_skew**2))
    ratio = (1 - 2 / a) / (1 + (kurtosis - mean) / sqrt(variance) * sqrt(2 / (a - 4)))
    return (1 - 2 / (9 * a) - copysign(abs(ratio) ** (1 / 3), ratio)) / sqrt(2 / (9 * a))
