"""Filling a template's prose: values through jinja2, the course's notation, and tidy signs."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any

import jinja2

from quizgen.catalog.course import notation
from quizgen.catalog.outline import Passage
from quizgen.errors import TemplateError
from quizgen.exact import Condition, Number, Numeric, number
from quizgen.layouts import CompiledCache
from quizgen.markup.source import MATHS
from quizgen.operations import Undefined

_MATHS = re.compile(rf"\\.|{MATHS}", re.DOTALL)
_BARE_NAME = re.compile(r"<< *([A-Za-z]\w*(?:\.[A-Za-z]\w*)*) *>>")
_JINJA_START = re.compile("<[<%#]")
_MACRO = re.compile(r"\\(?:([a-zA-Z]+)|.)")
# Only a filled-in number has the Unicode minus, so these never touch what an author typed.
_NEGATIVE = r"−\d(?:[\d\u202f]|\.\d)*"
_NEEDS_BRACKETS = re.compile(
    rf"({_NEGATIVE})(?=\s*\^)|(?:(?<=[-/\d)])|(?<=\\times)|(?<=\\cdot))\s*({_NEGATIVE})"
)
_PLUS_MINUS = re.compile(r"\+\s*−")


def text_of(value: Any) -> str:
    """How a value prints in prose."""
    if isinstance(value, str | Number | jinja2.Undefined):
        return str(value)
    if isinstance(value, int | float) and not isinstance(value, bool | Condition):
        return str(number(value))
    if isinstance(value, list):
        return ", ".join(map(text_of, value))
    if hasattr(value, "free_symbols"):
        from quizgen.engine.algebra import latex

        return latex(value)
    raise TypeError(f"a {type(value).__name__} cannot be printed")


def result(answer: Number, places: Numeric) -> str:
    """The end of a line of working, in LaTeX."""
    key = answer.round(places)
    if answer and not key:  # only set givens are this small
        return rf"\approx {answer} \approx {key}"
    return ("= " if key.value == answer.value else r"\approx ") + str(key)


def table(columns: Mapping[str, Iterable[Any]], *, across: bool = False) -> str:
    """A Markdown table from named columns; with `across`, each runs along a row instead."""
    lines = [[name, *map(text_of, values)] for name, values in columns.items()]
    rows = lines if across else [list(row) for row in zip(*lines, strict=True)]
    rows.insert(1, [":--", *["--:"] * (len(rows[0]) - 1)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


_JINJA = jinja2.Environment(
    variable_start_string="<<",
    variable_end_string=">>",
    block_start_string="<%",
    block_end_string="%>",
    comment_start_string="<#",
    comment_end_string="#>",
    undefined=jinja2.StrictUndefined,
    finalize=text_of,
    optimized=False,
    loader=jinja2.FunctionLoader(str),  # a passage is its own name
    bytecode_cache=CompiledCache(),
    cache_size=-1,
    auto_reload=False,
)
_JINJA.globals.clear()  # they would be copied for every passage
# jinja2's own versions of these three tests know only Python's True and False.
_JINJA.tests["boolean"] = lambda value: isinstance(value, bool | Condition)
_JINJA.tests["true"] = lambda value: isinstance(value, bool | Condition) and bool(value)
_JINJA.tests["false"] = lambda value: isinstance(value, bool | Condition) and not value
_JINJA.filters["round"] = lambda value, places=0: number(value).round(int(places))
_JINJA.filters["capitalize"] = lambda text: text[:1].upper() + text[1:]  # jinja2's own lowers "GDP"


@lru_cache(maxsize=32768)
def _bare_names(source: str) -> list[str] | None:
    """Text and names in turn, if nothing but names such as `story.x` are filled in."""
    pieces = _BARE_NAME.split(source)
    return None if any(_JINJA_START.search(text) for text in pieces[::2]) else pieces


def _render(source: str, values: dict[str, Any]) -> str:
    # Most passages only name values, and looking those up is far quicker than compiling a template.
    if pieces := _bare_names(source):
        filled = pieces.copy()
        try:
            for index in range(1, len(pieces), 2):
                name, *attributes = pieces[index].split(".")
                filled[index] = text_of(reduce(_JINJA.getattr, attributes, values[name]))
            return "".join(filled)
        except KeyError:
            pass  # jinja2 knows the name, or words the error
    return _JINJA.get_template(source).render(values)


def _tidy_signs(match: re.Match[str]) -> str:
    maths = _NEEDS_BRACKETS.sub(lambda found: f" ({found[1] or found[2]})", match[0])
    return _PLUS_MINUS.sub("- ", maths).replace("$ (", "$(", 1)


@lru_cache(maxsize=8192)
def in_notation(text: str, name: str) -> str:
    """Replace the notation macros, and bracket the negative numbers that need it."""
    symbols = notation(name).symbols

    def expand(match: re.Match[str]) -> str:
        if (symbol := symbols.get(match[1])) is None:
            return match[0]
        return (
            " " + symbol
            if text[match.start() - 1 : match.start()].isalpha() and symbol[0] != "\\"
            else symbol
        )

    filled = _MACRO.sub(expand, text) if "\\" in text else text
    return _MATHS.sub(_tidy_signs, filled) if "−" in filled else filled


class Filler:
    """Fills the passages of one variant."""

    def __init__(self, path: Path, notation_name: str, values: dict[str, Any]) -> None:
        self.path, self.notation = path, notation_name
        self.values = {"term": notation(notation_name).terms, **values}

    def __call__(self, passage: Passage) -> str:
        try:
            text = _render(passage.text, self.values).strip()
        except jinja2.TemplateSyntaxError as error:
            raise self.error(f"Cannot read this: {error.message}", passage.line + error.lineno - 1) from None
        except Undefined:
            raise
        except Exception as error:  # the prose can call anything that the template's Python exposes
            raise self.error(f"Cannot fill this in: {error}.", passage.line) from None
        return in_notation(text, self.notation)

    def error(self, problem: str, line: int) -> TemplateError:
        return TemplateError(problem, self.path, line)
