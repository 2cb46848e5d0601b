r"""Evaluates the matrix formulas of the topic `matrix` with numpy.

A value has a matrix for each of a few equally likely states of the errors, so that a mean or a covariance matrix is
exact. A scalar is a 1×1 matrix.
"""

import re

import numpy as np

from tests.bank.identities.reader import Unreadable

_NAME = r"\\(?:mathbf|boldsymbol)\{[^{}]*\}"
_TOKEN = re.compile(rf"\\(?:hat|tilde)\{{{_NAME}\}}|{_NAME}|\^\{{-1\}}|\\sigma\^2|\\[A-Za-z]+|\d+|\S")


def transposed(value):
    return value.swapaxes(-1, -2)


def _times(left, right):
    return left * right if (1, 1) in (left.shape[-2:], right.shape[-2:]) else left @ right


def _mean(value):
    return value.mean(axis=0) if value.ndim == 3 else value


def _variance(value):
    deviation = value - _mean(value)
    return _mean(deviation @ transposed(deviation))


def evaluate(latex, values):
    """`values` has each symbol by its LaTeX. Matrices that do not conform raise ValueError."""
    tokens = [*_TOKEN.findall(latex), ""]

    def factor():
        token = tokens.pop(0)
        if token in (r"\E", r"\Var"):
            return (_mean if token == r"\E" else _variance)(factor())
        if token == "(":
            value = terms()
            if tokens.pop(0) != ")":
                raise Unreadable(latex)
        elif token.isdigit() or token in values:
            value = np.atleast_2d(float(token) if token.isdigit() else values[token])
        else:
            raise Unreadable(f"{token} in {latex}")
        while tokens[0] in ("'", "^{-1}"):
            value = transposed(value) if tokens.pop(0) == "'" else np.linalg.inv(value)
        return value

    def product():
        value = factor()
        while tokens[0] not in ("+", "-", ")", ""):
            if tokens[0] == "/":
                tokens.pop(0)
                value = value / factor()
            else:
                value = _times(value, factor())
        return value

    def terms():
        value = 0 if tokens[0] == "-" else product()
        while tokens[0] in ("+", "-"):
            value = value + (1 if tokens.pop(0) == "+" else -1) * product()
        return value

    value = terms()
    if tokens != [""]:
        raise Unreadable(latex)
    return value
