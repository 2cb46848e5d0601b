"""The library's algebra of moments and sums, and the marks of a derivation's steps."""

from itertools import product

import numpy as np
import pytest
import sympy

from quizgen import api
from quizgen.engine import (
    Derived,
    Population,
    Sums,
    formula,
    large_sample_limit,
    minimiser,
    named_moments,
    symbol,
    with_numbers,
    worked_out,
    written_sum,
)
from quizgen.markup.plain_text import to_text

x, z, u, b, n = map(symbol, "xzubn")


def test_moments_and_limits_agree_with_an_enumerated_population():
    first, second, third = np.array(list(product((-1, 1), repeat=3))).T
    data = {x: 2 + 3 * first, z: first + 2 * second, u: third - second}
    population = Population({x: 9, z: 5, u: 2}, means={x: 2}, covariances={(x, z): 3, (u, z): -2})
    outcome, y = 1 + 4 * x - 2 * z + u, 1 + 4 * data[x] - 2 * data[z] + data[u]
    both = np.linalg.lstsq(np.column_stack([np.ones(8), data[x], data[z]]), y)[0]
    pairs = [
        (population.mean(outcome), y.mean()),
        (population.variance(outcome), y.var()),
        (population.plim_slope(outcome, x), np.polyfit(data[x], y, 1)[0]),
        (
            population.plim_slope(outcome, x, instrument=z),
            np.cov(data[z], y)[0, 1] / np.cov(data[z], data[x])[0, 1],
        ),
        (population.plim_slope(outcome, population.partialled_out(x, z)), both[1]),
    ]
    assert [float(derived) for derived, _ in pairs] == pytest.approx([counted for _, counted in pairs])


@pytest.mark.parametrize("combination", [x**2, x * z, 1 / x])
def test_a_combination_that_is_not_linear_is_refused(combination):
    with pytest.raises(ValueError, match="not linear"):
        named_moments(x, z).mean(combination)


def test_a_covariance_of_an_unknown_variable_is_refused():
    with pytest.raises(ValueError, match="no variance"):
        Population({x: 1}, covariances={(x, z): 1})


@pytest.mark.parametrize(
    "value", [b * n / (n + 1) - b, (2 * n**2 + b) / (3 * n - 1) ** 2, b, n**2 / (1 - n), 0 * b]
)
def test_a_large_sample_limit_is_sympys(value):
    assert large_sample_limit(value, n) == sympy.limit(value, n, sympy.oo)


def test_only_a_quadratic_has_a_minimiser():
    assert minimiser((b - x) ** 2 + (b - z) ** 2, b).expand() == (x + z) / 2
    with pytest.raises(ValueError, match="not a quadratic"):
        minimiser(b**3, b)


def test_sums_multiply_out_and_count_a_constant_n_times():
    sums, columns = Sums(x, z), {"x": [1, 2, 4], "z": [3, 5, 6]}
    result = sums.of((z / x - b) ** 2)
    value = worked_out(result, sums.numbers([result], columns) | {"b": 2})
    assert float(value) == (3 - 2) ** 2 + (2.5 - 2) ** 2 + (1.5 - 2) ** 2
    assert sums.written(sums.of(x * (z - b * x))) == r"\sum \x_i \z_i - b \sum \x_i^2"


def test_a_mistake_that_does_no_harm_is_left_out():
    derived = Derived(
        (x**2 - 1) / (x - 1), same=x + 1, wrong=x - 1, again=(2 * x - 2) / 2, undefined=x / 0, unused=None
    )
    assert (derived.key, derived.mistakes) == (x + 1, {"wrong": x - 1})


def test_formulas_print_as_a_textbook_has_them():
    assert formula(1 / (symbol("n", positive=True) - 1)) == r"\frac{1}{\n - 1}"
    assert formula(1 + b**2 / (1 - b**2)) == r"\frac{1}{1 - b^{2}}"
    assert written_sum([(1, "A"), (0, "B"), (-b, "C"), (1 - b, "D"), (-1, "")]) == "A - b C + (1 - b) D - 1"
    assert (
        with_numbers(b * (x - z) ** 2 / n, {"b": 2, "x": 5, "z": 3, "n": 7})
        == r"\frac{2 \times (5 - 3)^{2}}{7}"
    )


NOISY = {"story": "in-x", "b1": 2, "vxstar": 6, "ve": 2}  # the limit is 2 × 6/8


def marks(answers, **style):
    return api.question("derivations.noisy-variable", 1, givens=NOISY, **style).mark(answers)


def test_steps_name_a_mistake_and_follow_it():
    found = marks({"covariance": "vxstar*b1", "plim": "b1*ve/(vxstar + ve)", "value": "0.50"})
    assert [found[part].status for part in ("covariance", "plim", "value")] == ["right", "wrong", "followed"]
    assert "share of the variance that is noise" in found["plim"].feedback


def test_the_number_is_marked_in_the_written_style_where_no_step_is_asked():
    assert marks({"value": "1.50"}, written=True)["value"].status == "right"
    assert marks({"value": "0.50"}, written=True)["value"].status == "wrong"


def test_a_product_in_a_denominator_keeps_its_brackets_as_text():
    assert to_text(r"$\frac{2}{3 \left(n - 1\right)}$") == "2/(3(n − 1))"
    assert to_text(r"$\frac{1}{n(n - 1)} + \sqrt{n(n - 1)}$") == "1/(n(n − 1)) + √(n(n − 1))"
