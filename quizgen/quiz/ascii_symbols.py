"""ASCII spellings, for a terminal that lacks a character. A minus sign must never become a question mark."""

import re
import unicodedata
from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Span, Text

from quizgen.support.text import greek_name

_SIGNS = {
    **dict.fromkeys("−–—─", "-"),
    **dict.fromkeys("×·⋅∗•", "*"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("│∣", "|"),
    **dict.fromkeys("┤┬└", "+"),
    **dict.fromkeys("⇒⟹", "=>"),
    **dict.fromkeys("⇔⟺", "<=>"),
    **dict.fromkeys("⟂⊥", "independent of"),
    **{"≤": "<=", "≥": ">=", "≠": "!=", "≈": "~=", "∼": "~", "≡": "==", "±": "+/-", "→": "->", "÷": "/"},
    **{"√": "sqrt", "∑": "sum", "∏": "product", "∞": "inf", "∂": "d", "∈": "in", "⋯": "...", "⁄": "/"},
    **{"€": "EUR ", "£": "GBP ", "°": " deg", "✓": "+", "✗": "x", "█": "#", "░": "."},
    **{"\u0302": "_hat", "\u0304": "_bar", "\u0303": "_tilde", "\u0307": "_dot"},
}
_LOWERED, _RAISED = "[₀-ₜᵢⱼᵣᵤᵥ]+", "[⁰¹²³⁴-ⁿʰᵏ]+"
_PIECE = re.compile(f"({_LOWERED})|({_RAISED})|[^\\x00-\\x7f]")
_FACTOR = re.compile("[A-Za-z0-9Α-ω]")


def _character(character: str) -> str:
    if character in _SIGNS:
        return _SIGNS[character]
    if unicodedata.name(character, "").startswith("BRAILLE"):  # a plot's line
        return "."
    if name := greek_name(character):
        return name
    return unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode() or "?"


def spelled(text: str, encoding: str) -> str:
    """β̂₁ becomes beta_hat_1. What the encoding has is kept."""

    def spell(found: re.Match[str]) -> str:
        if found[0].encode(encoding, "replace").decode(encoding) == found[0]:
            return found[0]
        if found.lastindex:
            script = spelled(unicodedata.normalize("NFKC", found[0]), "ascii")
            word = ("_" if found[1] else "^") + (script if script.isalnum() else f"({script})")
        else:
            word = _character(found[0])
        # √n is "sqrt n" and β₁x is "beta_1 x", not one word.
        runs_on = len(word) > 1 and word[-1].isalnum() and _FACTOR.match(text, found.end())
        return f"{word} " if runs_on else word

    return _PIECE.sub(spell, text)


def _texts(renderable: RenderableType) -> Iterator[Text]:
    children: list[RenderableType] = []
    if isinstance(renderable, Text):
        yield renderable
    elif isinstance(renderable, Padding):
        children = [renderable.renderable]
    elif isinstance(renderable, Group):
        children = renderable.renderables
    elif isinstance(renderable, Table):
        children = [cell for column in renderable.columns for cell in (column.header, *column.cells)]
    for child in children:
        yield from _texts(child)


def respell(renderable: RenderableType, encoding: str) -> None:
    """Replaces, in place, the characters that the encoding lacks.

    Call it before rich lays the text out, as "beta" is wider than β.
    """
    for text in _texts(renderable):
        plain = text.plain
        spans = [
            Span(len(spelled(plain[:start], encoding)), len(spelled(plain[:end], encoding)), style)
            for start, end, style in text.spans
        ]
        text.plain = spelled(plain, encoding)
        text.spans = spans
