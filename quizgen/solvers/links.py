"""The distribution functions and densities of the logit and the probit."""

from quizgen.numbers.exact import Number, exp, normal_cdf, number

_ROOT_TWO_PI = number("2.506628274631")


def logistic(z: Number) -> Number:
    return 1 / (1 + exp(-z))


def logistic_density(z: Number) -> Number:
    return logistic(z) * logistic(-z)


def normal_density(z: Number) -> Number:
    return exp(-(z**2) / 2) / _ROOT_TWO_PI


CDF = {"logit": logistic, "probit": normal_cdf}
DENSITY = {"logit": logistic_density, "probit": normal_density}
OTHER_LINK = {"logit": "probit", "probit": "logit"}
