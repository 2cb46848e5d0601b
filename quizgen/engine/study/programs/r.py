"""`summary(lm())`, `confint`, `lmtest::coeftest` and `car::linearHypothesis`, as R prints them."""

import re
from collections.abc import Collection, Sequence

from quizgen.engine.study.models import INTERCEPT
from quizgen.engine.study.programs import r_numbers
from quizgen.engine.study.programs.cells import Cells
from quizgen.engine.study.regressions import Regression

TITLE, CONSTANT = "R", "(Intercept)"

_LEGEND = ["---", "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"]
_STARS = {0.001: "***", 0.01: "**", 0.05: "*", 0.1: "."}
_CODE_WIDTH = 60  # R breaks a line of code at the first chance after this many characters
_COMMANDS = {
    "n": "nobs({name})",
    "df": "df.residual({name})",
    "r2": "summary({name})$r.squared",
    "adjusted": "summary({name})$adj.r.squared",
    "ser": "sigma({name})",
    "ssr": "deviance({name})",
    "tss": "sum((d${y} - mean(d${y}))^2)",
}


def _matrix(labels: Sequence[str], columns: dict[str, list[str]]) -> list[str]:
    lines = [label.ljust(max(map(len, labels))) for label in ["", *labels]]
    for heading, texts in columns.items():
        width = max(map(len, [heading, *texts]))
        lines = [f"{line} {text:>{width}}" for line, text in zip(lines, [heading, *texts], strict=True)]
    return lines


def _with_stars(lines: list[str], p_cells: Sequence[str], cell: Cells) -> list[str]:
    """Stars go after the last lines. A blank p-value gets none, and the legend stays so as to tell nothing."""
    stars = [
        ""
        if name in cell.marks
        else next((s for level, s in _STARS.items() if cell.values[name] <= level), "")
        for name in p_cells
    ]
    marks = [""] * (len(lines) - len(stars)) + stars
    has_legend = any(stars) or any(name in cell.marks for name in p_cells)
    return [f"{line} {mark}" for line, mark in zip(lines, marks, strict=True)] + (
        _LEGEND if has_legend else []
    )


def _labels(m: Regression) -> list[str]:
    return [CONSTANT if name == INTERCEPT else name for name in m.b]


def _put(cell: Cells, names: Sequence[str], texts: Sequence[str]) -> list[str]:
    return [cell.put(name, text).rjust(len(text)) for name, text in zip(names, texts, strict=True)]


def _coefficients(m: Regression, cell: Cells, digits: int) -> list[str]:
    b, se, t, p = ([kind + name for name in m.b] for kind in ("", "se:", "t:", "p:"))
    both = _put(cell, b + se, r_numbers.estimates([cell.values[name] for name in b + se], digits))
    columns = {
        "Estimate": both[: len(b)],
        "Std. Error": both[len(b) :],
        "t value": _put(cell, t, r_numbers.statistics([cell.values[name] for name in t], digits)),
        "Pr(>|t|)": _put(cell, p, r_numbers.p_values([cell.values[name] for name in p], digits - 1)),
    }
    return _with_stars(_matrix(_labels(m), columns), p, cell)


def _deparsed(code: str) -> str:
    """R's own way to break long code: after a plus or a comma."""
    lines = [""]
    for piece in re.split(r"(?<=[+,] )", code):
        if len(lines[-1]) > _CODE_WIDTH:
            lines.append("    ")
        lines[-1] += piece
    return "\n".join(line.rstrip() for line in lines)


def _residuals(m: Regression) -> list[str]:
    texts = r_numbers.column(r_numbers.zapped([float(each) for each in m.residuals.quartiles], 5), 4)
    rows = (["Min", "1Q", "Median", "3Q", "Max"], texts)
    return [" ".join(text.rjust(max(len("Median"), len(texts[0]))) for text in row) for row in rows]


def _four_digits(value: float) -> str:
    return r_numbers.column([float(f"{value:.4g}")], 7)[0]


def _summary(m: Regression, cell: Cells) -> list[str]:
    p = cell("f_p", lambda value: r_numbers.p_values([value], 4)[0])
    r2, adjusted, f = (cell(name, "5.4g") for name in ("r2", "adjusted", "f"))
    return [
        *("", "Call:", _deparsed(f"lm(formula = {m.formula}, data = d)")),
        *("", "Residuals:", *_residuals(m)),
        *("", "Coefficients:", *_coefficients(m, cell, 4)),
        "",
        f"Residual standard error: {cell('ser', _four_digits)} on {cell('df')} degrees of freedom",
        f"Multiple R-squared:  {r2},\tAdjusted R-squared:  {adjusted}".expandtabs(),
        f"F-statistic: {f} on {cell('k')} and {cell('df')} DF,  p-value: {p}",
    ]


def _intervals(m: Regression, cell: Cells) -> list[str]:
    columns = {}
    for heading, kind in (("2.5 %", "lower:"), ("97.5 %", "upper:")):
        names = [kind + name for name in m.b]
        columns[heading] = _put(cell, names, r_numbers.column([cell.values[name] for name in names], 7))
    return _matrix(_labels(m), columns)


def _test(m: Regression, cell: Cells) -> list[str]:
    df, count, f, ssr = (cell.values[name] for name in ("df", "test_count", "test_f", "ssr"))
    gain = f * count * ssr / df
    # The smaller model's figures would show a blank count or sum of squares at a glance.
    small_df = "?" if {"df", "test_count"} & cell.marks.keys() else str(df + count)
    columns = {"Res.Df": [small_df, cell("df")]}
    if not m.robust:
        small, large = r_numbers.column(r_numbers.zapped([ssr + gain, ssr], 5), 5)
        columns["RSS"] = [small, cell.put("ssr", large)]
    columns["Df"] = ["", cell("test_count")]
    if not m.robust:
        columns["Sum of Sq"] = ["", *r_numbers.column(r_numbers.zapped([gain], 5), 5)]
    columns["F"] = ["", cell.put("test_f", *r_numbers.statistics([f], 5))]
    columns["Pr(>F)"] = ["", cell.put("test_p", *r_numbers.p_values([cell.values["test_p"]], 4))]
    return [
        *("Linear hypothesis test", "", "Hypothesis:", *(f"{name} = 0" for name in m.tested)),
        *("", "Model 1: restricted model", f"Model 2: {_deparsed(m.formula)}", ""),
        *(["Note: Coefficient covariance matrix supplied.", ""] if m.robust else []),
        *_with_stars(_matrix(["1", "2"], columns), ["test_p"], cell),
    ]


def session(m: Regression, cell: Cells, need: Collection[str], name: str, brief: bool) -> list[str]:
    printed, covariance = [f"> {name} <- lm({m.formula}, data = d)"], ", vcov. = V" if m.robust else ""
    if m.robust:
        printed += [
            f'> V <- sandwich::vcovHC({name}, type = "HC1")',
            f"> lmtest::coeftest({name}{covariance})",
        ]
        printed += ["", "t test of coefficients:", "", *_coefficients(m, cell, 5)]
    else:
        printed += [f"> summary({name})", *_summary(m, cell)]
    missing = cell.missing(need)
    if any(each.startswith("lower:") for each in missing):
        command = f"lmtest::coefci({name}{covariance})" if m.robust else f"confint({name})"
        printed += ["", f"> {command}", *_intervals(m, cell)]
    if missing := cell.missing(missing):
        printed.append("")
    for statistic in missing:
        printed.append(f"> {_COMMANDS[statistic].format(name=name, y=m.y)}")
        printed.append(f"[1] {cell(statistic, lambda value: r_numbers.column([value], 7)[0])}")
    if m.tested:
        restrictions = ", ".join(f'"{each} = 0"' for each in m.tested)
        printed += ["", f"> H0 <- c({restrictions})", f"> car::linearHypothesis({name}, H0{covariance})"]
        printed += _test(m, cell)
    return printed
