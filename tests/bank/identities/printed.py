"""The formulas in a template, as the default notation prints them.

They are taken from the Markdown and not from drawn variants, so that no case or option is missed.
"""

import re
import tomllib
from typing import NamedTuple

from quizgen.catalog.bank import Bank
from quizgen.catalog.outline import outline
from tests.bank.identities.reader import RELATIONS, tokens

BANK = Bank()
FILLED = "?"  # stands for whatever jinja2 fills in

_NOTATIONS = BANK.path(BANK.ids[0]).parents[1] / "notations.toml"
_SYMBOLS = next(iter(tomllib.loads(_NOTATIONS.read_text("utf-8")).values()))["symbols"]
MATHS = re.compile(r"(?<!\\)(\$\$?)(.+?)(?<!\\)\1", re.DOTALL)
_STEP_NUMBER = re.compile(r"\((\d)\)\s*\\quad")


class Formula(NamedTuple):
    source: str  # as the author wrote it
    line: int
    step: int = 0  # its number, in an attempt with numbered lines

    @property
    def latex(self):
        return expand(self.source)

    @property
    def is_equation(self):
        return len(sides(self.source)) > 1


def stem_and_parts(template):
    return outline(BANK.get(template))


def expand(source):
    return re.sub(r"\\([A-Za-z]+)", lambda m: f" {_SYMBOLS[m[1]]} " if m[1] in _SYMBOLS else m[0], source)


def sides(source):
    r"""The text between relations. The = in `\E(y \mid x = 1)` is inside brackets, and divides nothing."""
    found, depth, start = [], 0, 0
    for match in re.finditer(r"\\[A-Za-z]+|\\.|\S", source):
        depth += (match[0] in "([{") - (match[0] in ")]}")
        if match[0] in RELATIONS and depth == 0:
            found.append(source[start : match.start()])
            start = match.end()
    return [*found, source[start:]]


def formulas(passage):
    """One for each `$…$`, and for each equation of a display that has several."""
    # A value keeps its line breaks, so that lines are still counted rightly.
    text = re.sub(r"<<.*?>>", lambda m: FILLED + "\n" * m[0].count("\n"), passage.text, flags=re.DOTALL)
    found, step, end = [], 0, 0
    for match in MATHS.finditer(text):
        for number in re.findall(r"(?:^ *(\d)\. |\s\((\d)\) )", text[end : match.start()], re.MULTILINE):
            step = int("".join(number))
        end = match.end()
        line = passage.line_of(text.count("\n", 0, match.start()))
        maths = re.sub(r"<%.*?%>", FILLED, match[2], flags=re.DOTALL)
        maths = re.sub(r"\\(begin|end)\{aligned\}", "", maths)
        maths = re.sub(r"\\\\\s*&\s*=", "=", maths)  # a row that carries on the one before
        for row in maths.replace("&", "").split(r"\\"):
            if number := _STEP_NUMBER.search(row):
                step, row = int(number[1]), row[number.end() :]
            for each in re.split(r",\s*\\q?quad|\\qquad", row):
                found.append(Formula(" ".join(each.split()).rstrip(".,"), line, step))
    return found


def is_only_maths(passage):
    """Whether an option is formulas and nothing more, but for an "and" between them."""
    return MATHS.sub("", passage.text).split() in ([], ["and"])


def without_filled_sides(formula):
    r"""Of `R^2 = \ESS/\TSS = << ess >>/<< tss >>`, the general formula `R^2 = \ESS/\TSS`."""
    if FILLED not in formula.source:
        return formula
    before = formula.source.partition(FILLED)[0]
    unfinished = sides(before)[-1]
    if formula.source == f"{before}{FILLED}" and re.search(r"[\w})\]] $", unfinished):
        return formula._replace(source=before.strip())  # only << result >> follows
    general = before[: len(before) - len(unfinished)]
    return formula._replace(source=re.sub(r"\s*(\\[a-z]+|.)$", "", general))


def key(source):
    """What two spellings of one formula have in common."""
    return tokens(expand(source))
