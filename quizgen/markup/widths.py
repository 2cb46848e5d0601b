"""How wide a table, a code block or a formula must be, in ems: estimates, made without typesetting."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from xml.etree.ElementTree import Element

# A line of 160 mm holds this many ems of 7-point type, the smallest that we print.
WIDEST = 65
_LETTER, _CODE_LETTER, _CELL_PADDING = 0.55, 0.61, 0.7


def table_width(rows: Iterable[Sequence[str]]) -> float:
    """With each cell's plain text wrapped at every space."""
    longest_words = (
        max(map(len, " ".join(column).split()), default=0) for column in zip_longest(*rows, fillvalue="")
    )
    return sum(_LETTER * length + _CELL_PADDING for length in longest_words)


def code_width(code: str) -> float:
    return _CODE_LETTER * max(map(len, code.expandtabs().split("\n")))


def formula_width(node: Element) -> float:
    """Of MathML. The parts of a fraction and the rows of an array lie above each other."""
    widths = [formula_width(child) for child in node]
    if node.tag in ("mfrac", "mtable", "munder", "mover", "munderover"):
        return max(widths, default=0)
    if node.tag in ("msub", "msup", "msubsup"):
        return widths[0] + 0.7 * max(widths[1:])
    return sum(widths) + _LETTER * len((node.text or "").strip())
