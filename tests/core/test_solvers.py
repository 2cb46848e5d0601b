import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from linearmodels.iv import IV2SLS
from scipy import stats

from quizgen.engine import shares
from quizgen.numbers.exact import exp, ln, number, sqrt
from quizgen.numbers.operations import Undefined
from quizgen.solvers import tables
from quizgen.solvers.exact_fit import exact_least_squares
from quizgen.solvers.least_squares import least_squares
from quizgen.solvers.regression import dot, moments, total

quick = settings(max_examples=150)
decimals = st.decimals(-1000, 1000, places=2).map(lambda value: number(str(value)))
samples = st.lists(st.tuples(decimals, decimals), min_size=3, max_size=12)


@quick
@given(st.fractions(-(10**6), 10**6, max_denominator=4000), st.integers(0, 4))
def test_rounding_agrees_with_decimal(value, places):
    with localcontext(prec=60):
        expected = (Decimal(value.numerator) / value.denominator).quantize(
            Decimal(10) ** -places, ROUND_HALF_UP
        )
    printed = (number(value.numerator) / value.denominator).round(places).plain()
    assert printed == f"{abs(expected) if expected == 0 else expected:f}"


def test_an_irrational_detour_keeps_a_tie():
    for value in (sqrt(2) * sqrt(2), exp(ln(2)), number(8) ** (number(1) / 3)):
        assert (value * 0.5625).round(2).plain() == "1.13"


def test_an_inexact_float_is_refused():
    with pytest.raises(ValueError, match="not exact"):
        number(2) * (1 / 3)


def test_an_undefined_number_spreads_and_cannot_be_printed():
    for value in (number(1) / 0 + 1, sqrt(-1), ln(0), number(-8) ** 0.5, exp(10**6), number(0) ** -1):
        assert not value.defined
        with pytest.raises(Undefined):
            str(value)


@quick
@given(samples)
def test_identities_of_simple_regression(pairs):
    x, y = zip(*pairs, strict=True)
    m = moments(x, y)
    assume(m.sxx)
    assert total(m.residuals) == 0
    assert dot(x, m.residuals) == 0
    assert m.intercept + m.slope * m.mean_x == m.mean_y
    assert m.slope**2 * m.sxx + dot(m.residuals, m.residuals) == m.syy
    fit = exact_least_squares(y, [x])
    assert fit.b == [m.intercept, m.slope]
    assert fit.tss == m.syy


def test_the_omitted_variable_identity_is_exact():
    x, z, y = (
        [number(v) for v in column] for column in ([1, 2, 3, 4, 5], [1, 0, 2, 4, 3], [4, 4, 9, 15, 18])
    )
    assert [Fraction(b.exact) for b in exact_least_squares(y, [x, z]).b] == [
        Fraction(-7, 6),
        Fraction(17, 6),
        Fraction(4, 3),
    ]
    assert moments(x, y).slope.exact == "39/10"


@pytest.fixture
def sample():
    g = np.random.default_rng(5)
    x, w, z = g.normal(size=(3, 120)).round(2)
    x = (x + z).round(2)
    return (1 + x - w + g.normal(size=120) * (1 + w**2)).round(2), x, w, z, g.integers(0, 15, 120)


@pytest.mark.parametrize("kind", ["nonrobust", "HC1", "cluster"])
def test_fits_agree_with_statsmodels(sample, kind):
    y, x, w, _, groups = sample
    options = {"groups": groups} if kind == "cluster" else None
    expected = sm.OLS(y, sm.add_constant(np.c_[x, w])).fit(cov_type=kind, cov_kwds=options)
    fit = least_squares(y, [x, w], robust=kind == "HC1", clusters=groups if options else None)
    assert [*fit.b, *fit.se] == pytest.approx([*expected.params, *expected.bse])
    assert [fit.r2, fit.adjusted, fit.ssr] == pytest.approx(
        [expected.rsquared, expected.rsquared_adj, expected.ssr]
    )
    assert fit.f(np.eye(3)[1:]) == pytest.approx(expected.fvalue)


@pytest.mark.parametrize("kind", ["unadjusted", "robust"])
def test_two_stage_least_squares_agrees_with_linearmodels(sample, kind):
    y, x, w, z, _ = sample
    expected = IV2SLS(y, sm.add_constant(w), x, z).fit(cov_type=kind, debiased=True)
    fit = least_squares(y, [w, x], instruments=[w, z], robust=kind == "robust")
    assert [*fit.b, *fit.se] == pytest.approx([*expected.params, *expected.std_errors])


def test_the_exact_fit_agrees_with_statsmodels(sample):
    y, x, w = sample[:3]
    expected = sm.OLS(y, sm.add_constant(np.c_[x, w])).fit()
    exact = [[number(f"{value:.2f}") for value in column] for column in (y, x, w)]
    fit = exact_least_squares(exact[0], exact[1:])
    assert [float(each) for each in (*fit.b, *fit.se, fit.r2)] == pytest.approx(
        [*expected.params, *expected.bse, expected.rsquared]
    )


def test_collinear_regressors_have_no_fit(sample):
    y, x = sample[:2]
    with pytest.raises(Undefined):
        least_squares(y, [x, 2 * x + 1])


@pytest.mark.parametrize("df", [1, 2, 37, 473, 4359, 10**6, 10**11])
@pytest.mark.parametrize("level", [0.0001, 0.025, 0.05, 0.4])
def test_critical_values_between_the_rows_agree_with_scipy(df, level):
    assert float(tables.t_critical(df, number(level))) == pytest.approx(stats.t.isf(level / 2, df), rel=1e-7)
    assert float(tables.f_critical(3, df, number(level))) == pytest.approx(
        stats.f.isf(level, 3, df), rel=1e-5
    )


@pytest.mark.parametrize("name", ["t", "f-0.1", "f-0.05", "f-0.01", "chi2", "normal"])
def test_every_cell_of_the_printed_tables_agrees_with_scipy(name):
    table = tables.table(name, tables.standard_rows(name))
    for first, *cells in table.rows:
        row = 1e9 if first == "∞" else float(first)
        for heading, cell in zip(table.header[1:], cells, strict=True):
            column = float(re.match(r"[\d.]+", heading)[0])
            if name.startswith("f"):
                expected = stats.f.isf(float(name[2:]), column, row)
            elif name == "normal":
                expected = stats.norm.cdf(row + column)
            else:
                expected = (stats.t if name == "t" else stats.chi2).isf(column / 100, row)
            assert abs(float(cell) - expected) <= 0.50001 * 10 ** -len(cell.partition(".")[2]), (
                first,
                heading,
            )


def test_shares_takes_plain_integers():
    assert [float(share) for share in shares([2, 7], 10)] == [0.2, 0.5, 0.3]
