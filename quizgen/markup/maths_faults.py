"""Finds a formula that some output would show wrongly, or only in part."""

import re
from xml.etree.ElementTree import Element

from quizgen.markup.maths import mathml, tree, unsupported
from quizgen.markup.text_maths import text_maths
from quizgen.markup.typst_maths import typst_maths
from quizgen.markup.widths import WIDEST, formula_width
from quizgen.support.errors import MarkupError

_COMMAND = re.compile(r"\\begin\{array\}\s*\{[^}]*\}|\\begin\{[\w*]+\}|\\[A-Za-z]+|\\.|[^ -~]")
_ENVIRONMENT = re.compile(r"\\begin\{([\w*]+)\}(?:(?!\\begin\b).)*?\\end\{\1\}", re.DOTALL)
_LINE_BREAKS = {r"\\", r"\newline"}
_LEAVES = ("mi", "mn", "mo", "mtext", "mspace")
# The MathML attributes that are safe: the conversions to Typst and to text either apply them, or can ignore
# them because they only set spacing and size.
_KNOWN_ATTRIBUTE = re.compile(
    "accent|display|displaystyle|form|largeop|[lr]space|mathvariant|(?:max|min)size|movablelimits"
    "|scriptlevel|stretchy|style|symmetric|width"
)
_KNOWN_STYLE = re.compile(r"(?:margin|padding)(?:-\w+)?|text-align|justify-items|width")
_ADVICE = {
    "color": r"A formula cannot be coloured, as papers and terminals would not show it. Use \mathbf.",
    "border": "An array cannot have rules, as papers and terminals would not show them. Use a Markdown table.",
}

_sound_commands: set[str] = set()


def latex_problem(latex: str, display: bool) -> str:
    try:
        mathml(latex, display)
        # Converting is slow. Whether an output can show a formula depends only on its LaTeX commands, so one
        # whose commands have all passed before is not converted again.
        if not (commands := set(_COMMAND.findall(latex))) <= _sound_commands:
            typst_maths(latex, display)
            text_maths(latex, display)
            _refuse_what_is_passed_over(tree(latex, display))
            _sound_commands.update(commands)
    except MarkupError as error:
        return str(error)
    if commands & _LINE_BREAKS and _LINE_BREAKS & set(_COMMAND.findall(_outside_environments(latex))):
        return r"In a formula, \\ breaks a line only between \begin{aligned} and \end{aligned}."
    if display and len(latex) > 2 * WIDEST and formula_width(tree(latex, display)) > WIDEST:
        return r"This formula is too wide for the page. Break it into lines with \begin{aligned}."
    return ""


def _outside_environments(latex: str) -> str:
    while _ENVIRONMENT.search(latex):
        latex = _ENVIRONMENT.sub(" ", latex)
    return latex


def _refuse_what_is_passed_over(node: Element) -> None:
    """The conversions refuse an element that they do not know. This covers attributes and stray content."""
    for style in re.findall(r"([\w-]+) *:", node.get("style", "")):
        if not _KNOWN_STYLE.fullmatch(style):
            advice = _ADVICE.get(style.partition("-")[0])
            raise MarkupError(advice) if advice else unsupported(node)
    if not all(map(_KNOWN_ATTRIBUTE.fullmatch, node.attrib)) or node.tail:
        raise unsupported(node)
    if node.tag == "mtext":  # `text_and_fonts` has read all of it
        return
    if len(node) if node.tag in _LEAVES else node.text:
        raise unsupported(node)
    for child in node:
        _refuse_what_is_passed_over(child)
