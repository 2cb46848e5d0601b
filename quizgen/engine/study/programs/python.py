"""`summary()` of an OLS fit, as Python's statsmodels prints it. The date and the time are left empty."""

from collections.abc import Collection
from functools import partial
from itertools import zip_longest
from math import exp, log, pi

from quizgen.engine.study.models import INTERCEPT
from quizgen.engine.study.programs.cells import Cells
from quizgen.engine.study.regressions import Regression
from quizgen.solvers.normality import jarque_bera, omnibus

TITLE, CONSTANT = "statsmodels", "Intercept"

Pairs = list[tuple[str, str]]

_RULE = "=" * 78
_LARGE_CONDITION = 1000
_ATTRIBUTES = {"df": "df_resid", "ssr": "ssr", "tss": "centered_tss", "ser": "scale ** 0.5"}


def _number(value: float, places: int = 3) -> str:
    return f"{value:.{places}{'f' if 1e-4 <= abs(value) < 1e4 else 'g'}}"


def _side_by_side(left: Pairs, right: Pairs) -> list[str]:
    return [
        f"{name}{text:>{37 - len(name)}}   {other}{other_text:>{38 - len(other)}}"
        for (name, text), (other, other_text) in zip_longest(left, right, fillvalue=("", ""))
    ]


def _header(m: Regression, cell: Cells, brief: bool) -> list[str]:
    n, parameters = int(m.n), len(m.b)
    model, size = [("Dep. Variable:", m.y), ("Model:", "OLS")], ("No. Observations:", cell("n"))
    covariance = ("Covariance Type:", "HC1" if m.robust else "nonrobust")
    fit = [
        ("R-squared:", cell("r2", ".3f")),
        ("Adj. R-squared:", cell("adjusted", ".3f")),
        ("F-statistic:", cell("f", "#.4g")),
        ("Prob (F-statistic):", cell("f_p", "#.3g")),
    ]
    if brief:
        return _side_by_side([*model, size, covariance], fit)
    likelihood = -n / 2 * (log(2 * pi * float(m.ssr) / n) + 1)
    model += [("Method:", "Least Squares"), ("Date:", ""), ("Time:", ""), size]
    model += [("Df Residuals:", cell("df")), ("Df Model:", cell("k")), covariance]
    fit += [
        ("Log-Likelihood:", f"{likelihood:#.5g}"),
        ("AIC:", f"{2 * parameters - 2 * likelihood:#.4g}"),
        ("BIC:", f"{log(n) * parameters - 2 * likelihood:#.4g}"),
    ]
    return _side_by_side(model, fit)


def _coefficients(m: Regression, cell: Cells) -> list[str]:
    lines = ["                 coef    std err          t      P>|t|      [0.025      0.975]", "-" * 78]
    for name in m.b:
        b, p = cell(name, partial(_number, places=4)), cell(f"p:{name}", ".3f")
        se, t, lower, upper = (cell(kind + name, _number) for kind in ("se:", "t:", "lower:", "upper:"))
        label = CONSTANT if name == INTERCEPT else name
        lines.append(f"{label:10}{b:>11}{se:>11}{t:>11}{p:>11}{lower:>12}{upper:>12}")
    return lines


def _diagnostics(m: Regression) -> list[str]:
    skew, kurtosis = float(m.residuals.skew), float(m.residuals.kurtosis)
    k2, jb = omnibus(int(m.n), skew, kurtosis), jarque_bera(int(m.n), skew, kurtosis)
    # Both statistics are χ² with two degrees of freedom, whose upper tail is exp(-x/2).
    left = {"Omnibus:": k2, "Prob(Omnibus):": exp(-k2 / 2), "Skew:": skew, "Kurtosis:": kurtosis}
    right = [
        ("Durbin-Watson:", f"{float(m.residuals.durbin_watson):.3f}"),
        ("Jarque-Bera (JB):", f"{jb:.3f}"),
        ("Prob(JB):", f"{exp(-jb / 2):#.3g}"),
        ("Cond. No.", f"{float(m.condition):#.3g}"),
    ]
    return _side_by_side([(name, f"{value:.3f}") for name, value in left.items()], right)


def _notes(m: Regression) -> list[str]:
    # The long lines are broken, as a terminal would break them, so that the output is 78 columns wide.
    usual = ["[1] Standard Errors assume that the covariance matrix of the errors is", "correctly specified."]
    notes = ["[1] Standard Errors are heteroscedasticity robust (HC1)"] if m.robust else usual
    if m.condition > _LARGE_CONDITION:
        notes.append(
            f"[2] The condition number is large, {float(m.condition):6.3g}. This might indicate that"
        )
        notes.append("there are strong multicollinearity or other numerical problems.")
    return ["Notes:", *notes]


def session(m: Regression, cell: Cells, need: Collection[str], name: str, brief: bool) -> list[str]:
    printed = [f'>>> ols = smf.ols("{m.formula}", data=d)']
    # Without use_t, robust errors would come with z statistics, unlike those of Stata and R.
    printed += [
        f'>>> {name} = ols.fit(cov_type="HC1", use_t=True)' if m.robust else f">>> {name} = ols.fit()"
    ]
    printed += [f">>> print({name}.summary({'slim=True' if brief else ''}))"]
    printed += ["OLS Regression Results".center(78), _RULE, *_header(m, cell, brief)]
    printed += [_RULE, *_coefficients(m, cell), _RULE, *([] if brief else [*_diagnostics(m), _RULE])]
    printed += ["", *_notes(m)]
    for statistic in cell.missing(need):
        printed += [f'>>> print(f"{{{name}.{_ATTRIBUTES[statistic]}:.7g}}")', cell(statistic, ".7g")]
    if m.tested:
        printed += [
            f'>>> test = {name}.f_test("{", ".join(f"{each} = 0" for each in m.tested)}")',
            '>>> print(f"F = {test.fvalue:.3f}, p = {test.pvalue:.4f}")',
            f"F = {cell('test_f', '.3f')}, p = {cell('test_p', '.4f')}",
        ]
    return printed
