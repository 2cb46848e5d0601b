"""Phrases about a finished part that every output uses, as Markdown."""

from decimal import Decimal
from typing import NamedTuple

from quizgen.markup.source import escape
from quizgen.model.question import LETTERS, Part
from quizgen.numbers.printing import pretty


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def plain(amount: Decimal) -> str:
    """Without trailing zeros or an exponent, and never -0."""
    return f"{amount.normalize():f}" if amount else "0"


def points(amount: Decimal | str | int) -> str:
    shown = plain(Decimal(amount))
    return f"{shown} point{'' if shown == '1' else 's'}"


def key_of(part: Part) -> str:
    """The answer in a few characters; empty for an open part."""
    if part.options:
        return ", ".join(part.right_letters)
    if part.kind == "number":
        return pretty(part.key) + ("%" if part.unit == "%" else "")
    return f"${part.latex}$" if part.kind == "expression" else ""


def accepted_range(part: Part) -> str:
    places = max(len(end.partition(".")[2]) for end in (part.low, part.high))
    return " to ".join(pretty(f"{Decimal(end):.{places}f}") for end in (part.low, part.high))


def how_to_type(part: Part) -> str:
    """For an expression that is typed rather than written."""
    names = "".join(f", `{v.name}` for ${v.latex}$" for v in part.variables if v.latex != v.name)
    return f"Type an expression in the style of `2*x^2/(1 - x)`{names.replace(', ', ', with ', 1)}."


def answer_of(part: Part) -> str:
    """The line above a worked solution."""
    if part.kind == "open":
        return "Model answer"
    if part.kind == "choice":
        return f"**{key_of(part)}:** {' '.join(next(o.text for o in part.options if o.correct).split())}"
    unit = escape(part.unit) if part.unit != "%" else ""
    return f"**{key_of(part)}** {unit}".strip()


class Notes(NamedTuple):
    title: str
    rows: list[tuple[str, str]]  # a plain label, and Markdown


def notes_on(part: Part) -> Notes:
    """What goes below a worked solution: the rubric, each option's feedback, or the usual slips."""
    if part.rubric:
        return Notes("Rubric", [(points(line.points), line.text) for line in part.rubric])
    if part.options:
        pairs = zip(LETTERS, part.options, strict=False)
        return Notes("", [(letter, o.feedback) for letter, o in pairs if o.feedback not in ("", "Right.")])
    if part.kind == "number":
        return Notes(
            "Usual slips", [(pretty(m.shown), m.feedback) for m in part.mistakes if not m.typed_only]
        )
    return Notes("Usual slips", [("•", f"${slip.latex}$. {slip.feedback}") for slip in part.mistakes])
