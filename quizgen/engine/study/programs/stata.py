"""`regress` and `test`, as Stata prints them since version 17."""

from collections.abc import Collection
from functools import partial

from quizgen.engine.study.models import INTERCEPT
from quizgen.engine.study.programs.cells import Cells
from quizgen.engine.study.regressions import Regression

TITLE, CONSTANT = "Stata", "_cons"

# What `regress, robust` leaves out of its header, and the stored result that holds it.
_STORED = {"adjusted": "e(r2_a)", "ssr": "e(rss)", "tss": "e(mss) + e(rss)"}


def general(value: float, digits: int) -> str:
    """Stata's general format: at most this many digits, without leading or trailing zeros."""
    size = abs(float(f"{value:.{digits}g}"))
    if not size:
        return "0"
    if not 1e-5 <= size < 10**digits:
        return f"{value:.{max(1, digits - 5)}e}"
    text = f"{abs(value):#.{digits - (len(str(int(size))) if size >= 1 else 0)}f}"
    return ("-" if value < 0 else "") + text.lstrip("0").rstrip("0").rstrip(".")


_ESTIMATE, _SQUARES, _ROOT_MSE, _DISPLAY = (partial(general, digits=digits) for digits in (7, 9, 5, 8))


def _statistics(cell: Cells, *, adjusted: bool) -> list[tuple[str, str]]:
    return [
        ("Number of obs", cell("n", ",d")),
        (f"F({cell('k')}, {cell('df')})", cell("f", ".2f")),
        ("Prob > F", cell("f_p", ".4f")),
        ("R-squared", cell("r2", ".4f")),
        *([("Adj R-squared", cell("adjusted", ".4f"))] if adjusted else []),
        ("Root MSE", cell("ser", _ROOT_MSE)),
    ]


def _analysis_of_variance(cell: Cells) -> list[str]:
    def source(name: str, squares: str, df: str, mean: str) -> str:
        return f"{name:>12} | {cell(squares, _SQUARES):>11} {cell(df, ',d'):>9} {cell(mean, _SQUARES):>11}"

    rule = "-" * 13 + "+" + "-" * 34
    table = [
        "      Source |       SS           df       MS",
        rule,
        source("Model", "ess", "k", "ms_model"),
        source("Residual", "ssr", "df", "ms_residual"),
        rule,
        source("Total", "tss", "total_df", "ms_total"),
    ]
    statistics = _statistics(cell, adjusted=True)
    return [f"{left:51}{name:16}={text:>10}" for left, (name, text) in zip(table, statistics, strict=True)]


def _robust_header(cell: Cells) -> list[str]:
    return [
        f"{'' if row else 'Linear regression':48}{name:18}={text:>11}"
        for row, (name, text) in enumerate(_statistics(cell, adjusted=False))
    ]


def _coefficients(m: Regression, cell: Cells) -> list[str]:
    error = "std. err." if m.robust else "Std. err."
    lines = ["-" * 78, *(["             |               Robust"] if m.robust else [])]
    lines += [f"{m.y:>12} | Coefficient  {error}      t    P>|t|     [95% conf. interval]"]
    lines += ["-" * 13 + "+" + "-" * 64]
    for name in [*m.regressors, INTERCEPT]:
        b, se, lower, upper = (cell(kind + name, _ESTIMATE) for kind in ("", "se:", "lower:", "upper:"))
        t, p = cell(f"t:{name}", ".2f"), cell(f"p:{name}", ".3f")
        label = CONSTANT if name == INTERCEPT else name
        lines.append(f"{label:>12} |{b:>11}{se:>11}{t:>9}{p:>8}{lower:>13}{upper:>12}")
    return [*lines, "-" * 78]


def _test(m: Regression, cell: Cells) -> list[str]:
    return [
        f". test {' '.join(m.tested)}",
        "",
        *(f" ({row:2})  {name} = 0" for row, name in enumerate(m.tested, 1)),
        "",
        f"       F({cell('test_count'):>3},{cell('df'):>6}) ={cell('test_f', '.2f'):>8}",
        f"            Prob > F ={cell('test_p', '.4f'):>10}",
    ]


def session(m: Regression, cell: Cells, need: Collection[str], name: str, brief: bool) -> list[str]:
    printed = [f". regress {m.y} {' '.join(m.regressors)}{', robust' if m.robust else ''}", ""]
    printed += _robust_header(cell) if m.robust else _analysis_of_variance(cell)
    printed += ["", *_coefficients(m, cell)]
    for statistic in cell.missing(need):
        printed += ["", f". display {_STORED[statistic]}", cell(statistic, _DISPLAY)]
    return printed + (["", *_test(m, cell)] if m.tested else [])
