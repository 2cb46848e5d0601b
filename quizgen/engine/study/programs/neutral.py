"""A regression as a plain table, for a course that uses no software."""

from collections.abc import Collection

from quizgen.engine.study.models import INTERCEPT, places_for
from quizgen.engine.study.printed_models import ERRORS, STATISTICS
from quizgen.engine.study.programs.cells import Cells
from quizgen.engine.study.regressions import Regression
from quizgen.messages import _
from quizgen.numbers.printing import pretty


def _table(rows: list[list[str]]) -> str:
    rows.insert(1, [":--", *["--:"] * (len(rows[0]) - 1)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(cell: Cells, name: str, places: int) -> str:
    text = cell(name, f".{places}f")
    return text if name in cell.marks else pretty(text)


def _coefficients(m: Regression, cell: Cells, intervals: bool) -> str:
    rows = [["", _("Coefficient"), _("Standard error"), "$t$", _("$p$-value")]]
    rows[0] += [_("Lower 95% limit"), _("Upper 95% limit")] if intervals else []
    for name in m.b:
        places = places_for(float(m.se[name]), 3)
        columns = {"": places, "se:": places, "t:": 2, "p:": 3}
        columns |= {"lower:": places, "upper:": places} if intervals else {}
        label = _("Intercept") if name == INTERCEPT else f"`{name}`"
        rows.append([label, *(_cell(cell, kind + name, decimals) for kind, decimals in columns.items())])
    return _table(rows)


def _statistics(m: Regression, cell: Cells, need: Collection[str]) -> str:
    labels = {
        **STATISTICS,
        "df": _("Residual degrees of freedom"),
        "tss": _("Total sum of squares"),
        "f_p": _("$p$-value of that $F$"),
    }
    digits = {"ssr": 6, "tss": 6, "ser": 4}
    places = {"n": 0, "df": 0, "r2": 4, "adjusted": 4}
    places |= {name: places_for(cell.values[name], count) for name, count in digits.items()}
    places |= {"f": 2, "f_p": 4}
    rows = [
        [labels[name], _cell(cell, name, decimals)]
        for name, decimals in places.items()
        if name in need or name not in ("ssr", "tss")
    ]
    return _table([[_("Statistic"), _("Value")], *rows])


def tables(m: Regression, cell: Cells, need: Collection[str]) -> str:
    title = _("OLS, dependent variable {name}").format(name=f"`{m.y}`")
    blocks = [
        f"{title}. {ERRORS['robust' if m.robust else 'textbook']}.",
        _coefficients(m, cell, intervals=any(name.startswith("lower:") for name in need)),
        _statistics(m, cell, need),
    ]
    if m.tested:
        blocks.append(
            _("Test of zero coefficients on {names}: $F$ = {f}, $p$-value = {p}.").format(
                names=", ".join(f"`{name}`" for name in m.tested),
                f=_cell(cell, "test_f", 2),
                p=_cell(cell, "test_p", 4),
            )
        )
    return "\n\n".join(blocks)
