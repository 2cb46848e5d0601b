"""The matrix algebra of the proofs is true, and each key is the one option that equals what is asked for."""

import re
from functools import cache

import numpy as np
import pytest

from tests.bank.identities.matrices import evaluate, transposed
from tests.bank.identities.printed import stem_and_parts

N, COLUMNS, VARIANCE = 7, 3, 1.7


def spelled(short):
    r"""`@X` is \mathbf{X}, and the other letters are listed here."""
    long = {"b": r"\boldsymbol{\beta}", "O": r"\boldsymbol{\Omega}", "g": r"\boldsymbol{\gamma}"}
    long |= {"B": r"\hat{\boldsymbol{\beta}}", "U": r"\hat{\mathbf{u}}", "Y": r"\hat{\mathbf{y}}"}
    return re.sub("@(.)", lambda found: long.get(found[1], rf"\mathbf{{{found[1]}}}"), short)


@cache
def world(change=""):
    """Estimates and residuals come from a least-squares solver, not from the formulas that are judged."""
    rng = np.random.default_rng(1)
    x, z = rng.normal(size=(2, N, COLUMNS))
    beta, gamma, c = rng.normal(size=(3, COLUMNS, 1))
    root = rng.normal(size=(N, N)) if change == "omega" else VARIANCE**0.5 * np.eye(N)
    u = (np.vstack([root.T, -root.T]) * N**0.5)[:, :, None] + (
        x @ c if change in ("mean", "endogenous") else 0
    )
    y = x @ beta + u + (z @ gamma if change == "omitted" else 0)
    basis = np.linalg.qr(x)[0]
    projection, estimates = basis @ basis.T, solved(x, y)
    values = {"X": x, "Z": z, "y": y, "u": u, "b": beta, "g": gamma, "c": c, "B": estimates, "0": 0}
    values |= {"Y": x @ estimates, "U": y - x @ estimates, "P": projection, "M": np.eye(N) - projection}
    values |= {"O": root @ root.T, "C": np.linalg.inv(root), "A": rng.normal(size=(COLUMNS, COLUMNS))}
    values |= {"I": np.eye(COLUMNS if change == "ridge" else N), "D": z.T @ values["M"]}
    values |= {"Q": x.T @ x / N, "R": rng.normal(size=(2, COLUMNS))}
    if change == "endogenous":
        values["c"] = x.T @ u.mean(axis=0) / N
    scalars = {r"\sigma^2": VARIANCE, r"\n": N, r"\k": COLUMNS - 1, "S": transposed(u) @ u}
    return {spelled(f"@{name}"): value for name, value in values.items()} | scalars


def solved(x, y):
    return np.array([np.linalg.lstsq(x, state)[0] for state in y])


def equal(left, right):
    conform = (1, 1) in (left.shape[-2:], right.shape[-2:]) or left.shape[-2:] == right.shape[-2:]
    return conform and np.allclose(left, right, atol=1e-7)


def maths(text):
    return re.findall(r"\$([^$]+)\$", text)


def cases(template):
    return [case for part in stem_and_parts(template)[1] for case in part.items("cases")]


def assert_equations_hold(case, values):
    passages = [case.note, case.task.model_answer, *(line.text for line in case.task.rubric)]
    for formula in (each for passage in passages for each in maths(passage.text) if "=" in each):
        first, *others = (evaluate(side, values) for side in formula.split("="))
        assert all(equal(first, other) for other in others), formula


@pytest.mark.parametrize("case", cases("matrix.projections"), ids=lambda case: f"line {case.text.line}")
def test_a_projection_simplifies_to_its_key_alone(case):
    asked = evaluate(maths(case.text.text)[0], world())
    options = stem_and_parts("matrix.projections")[1][0].items("options")
    right = [each.label for each in options if equal(asked, evaluate(maths(each.text.text)[0], world()))]
    assert right == [case.label]
    assert_equations_hold(case, world())


def refitted(x, y, change=""):
    return solved(*(evaluate(spelled(each), world(change)) for each in (x, y)))


def ridge_bias():
    x, beta = (world()[spelled(name)] for name in ("@X", "@b"))
    # Ridge is least squares with a made-up observation for each coefficient.
    stacked = np.vstack([x, 2**0.5 * np.eye(COLUMNS)])
    return np.linalg.lstsq(stacked, np.vstack([x @ beta, 0 * beta]))[0] - beta


def gradient_of_squares():
    x, y, beta = (world()[spelled(name)] for name in ("@X", "@y", "@b"))
    steps = np.eye(COLUMNS)[:, :, None]
    # A central difference is exact for a quadratic.
    gaps = [((y - x @ (beta + step)) ** 2 - (y - x @ (beta - step)) ** 2).sum(axis=1) / 2 for step in steps]
    return np.stack(gaps, axis=1)


def variance_with_copies():
    x, y = (world()[spelled(name)] for name in ("@X", "@y"))
    return np.cov(solved(np.vstack([x, x]), np.hstack([y, y]))[:, :, 0].T, ddof=0)


def added_coefficients():
    x, z, y = (world()[spelled(name)] for name in ("@X", "@Z", "@y"))
    return solved(np.hstack([x, z]), y)[:, COLUMNS:]


# By a few words of each case: what it changes in the world, and what it asks for.
ASKED = {
    "first derivatives": ("", gradient_of_squares),
    "sampling error": ("", "@B - @b"),
    "Consider the covariance matrix": ("", r"\Var(@B)"),
    "What is the covariance matrix": ("omega", r"\Var(@B)"),
    "Another linear estimator": ("", None),  # its options are conditions
    "left out": ("omitted", r"\E(@B) - @b"),
    "sum of squared residuals": ("", r"\E(@U'@U)"),
    "regressors are replaced": ("", lambda: refitted("@X@A", "@y")),
    "outcome is replaced": ("", lambda: refitted("@X", "2@y + @X@c")),
    "A colleague": ("", r"\Var((@Z'@X)^{-1}@Z'@y)"),
    "ridge": ("ridge", ridge_bias),
    "What does OLS of": ("omega", lambda: refitted("@C@X", "@C@y", "omega")),
    "A new observation": ("", r"\sigma^2 + \Var(@c'@B)"),
    "squared outcomes": ("", "@y'@y"),
    "What is the mean": ("mean", r"\E(@B)"),
    "two linearly independent rows": ("", r"\Var(@R@B)"),
    "their covariance matrix": ("", r"\Var(@Y)"),
    "entered twice": ("", variance_with_copies),
    "minus the residuals": ("", lambda: refitted("@X", "@Y - @U")),
    "Further regressors": ("", added_coefficients),
    "Someone uses": ("", "(@y - @X(@B + @c))'(@y - @X(@B + @c)) - @U'@U"),
    "the GLS estimator": ("omega", r"\Var((@X'@C'@C@X)^{-1}@X'@C'@C@y)"),
    "probability limit": ("endogenous", r"\E(@B)"),
    "limiting covariance": ("", r"\n\Var(@B)"),
    "covariances between": ("", r"\E((@B - @b)@U')"),
}


@pytest.mark.parametrize("case", cases("matrix.proofs"), ids=lambda case: f"line {case.text.line}")
def test_a_proof_reaches_its_key_alone(case):
    ((change, asked),) = (rule for words, rule in ASKED.items() if words in case.text.text)
    values = world(change)
    assert_equations_hold(case, values)
    if asked:
        wanted = asked() if callable(asked) else evaluate(spelled(asked), values)
        for option in case.children:
            assert equal(wanted, evaluate(maths(option.text.text)[0], values)) == option.true, (
                option.text.text
            )
