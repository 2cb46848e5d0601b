"""Reads regression output off a question's text, as a student would. A blank or absent cell is None."""

import re
from types import SimpleNamespace

CELL = r"(?:< ?)?(-?\.?\d[\d,.]*(?:e[-+]\d+)?|\[\w\]|\?)"
START = r"^(?=\. regress |> \w+ <- lm\(|>>> ols = |OLS, dependent variable)"
INTERCEPTS = ("_cons", "(Intercept)", "Intercept")
R_TEST_ROW = r"\n2 +\S+ +(?:\S+ +)?\S+ +(?:\S+ +)?(?=\S+ +(?:< ?)?[\d?]\S*[ *.]*\n)"  # F is last but for p
# What comes just before each figure, in Stata, R, statsmodels and the plain table.
BEFORE = {
    "n": ["Number of obs +=", r"nobs\(\w+\)\n\[1\]", "No. Observations:", r"\| Observations \|"],
    "df": [
        r"F\(\S+,",
        r"error: \S+ on",
        r"df.residual\(\w+\)\n\[1\]",
        "Df Residuals:",
        r"df_resid.*\n",
        r"freedom \|",
    ],
    "r2": ["  R-squared +=", "Multiple R-squared:", "  R-squared:", r"\| \$R\^2\$ \|"],
    "ssr": [r"Residual \|", r"deviance\(\w+\)\n\[1\]", r"\.ssr:.*\n", r"squared residuals \|"],
    "tss": [r"Total \|", r"\^2\)\n\[1\]", r"centered_tss.*\n", r"Total sum of squares \|"],
    "f_p": ["Prob > F +=", "DF, +p-value:", r"Prob \(F-statistic\):", r"that \$F\$ \|"],
    "test_f": [
        r"F\( +\S+, *\S+\) =",
        R_TEST_ROW,
        r"\nF =",
        r"\$F\$ =",
    ],
}


def _number(text):
    return None if text[0] in "[?" else float(text.replace(",", ""))


def _read(text):
    text = re.sub(r"(?<=\d)[\u2009\u202f\u00a0](?=\d)", "", text).replace("−", "-")
    found = {name: re.search(f"(?:{'|'.join(before)}) *{CELL}", text) for name, before in BEFORE.items()}
    figures = {name: match and _number(match[1]) for name, match in found.items()}
    rows = {}
    for line in re.sub(r"[|`]", " ", text).splitlines():
        if match := re.fullmatch(rf" *([A-Za-z_(][\w)]*)((?: +{CELL})+)[ *.]*", line):
            name = "const" if match[1] in INTERCEPTS else match[1]
            rows.setdefault(name, []).extend(
                map(_number, re.findall(CELL, match[2]))
            )  # confint adds to a row
    rows = {name: [*cells, None, None] for name, cells in rows.items() if len(cells) >= 4}
    for place, column in enumerate(["b", "se", "t", "p", "lower", "upper"]):
        figures[column] = SimpleNamespace(**{name: cells[place] for name, cells in rows.items()})
    if figures["n"] is None and figures["df"]:  # R prints only the degrees of freedom
        figures["n"] = figures["df"] + len(rows)
    return SimpleNamespace(**figures, k=len(rows) - 1)


def outputs(stem):
    return [_read(text) for text in re.split(START, stem, flags=re.MULTILINE)[1:]]
