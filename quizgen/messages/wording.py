"""Phrases about a finished part that every output uses, as Markdown."""

import re
from decimal import Decimal
from typing import NamedTuple

from quizgen.markup.source import escape
from quizgen.messages import _, ngettext, plural_count
from quizgen.messages.marks import says_only_right
from quizgen.model.question import LETTERS, Part
from quizgen.numbers.printing import pretty


def counted(count: int, noun: str) -> str:
    """For lecturers and authors, whose messages are in English. A student's message takes `ngettext`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def plain(amount: Decimal) -> str:
    """An amount as text, without trailing zeros or an exponent, and never as -0."""
    return f"{amount.normalize():f}" if amount else "0"


def points(amount: Decimal | str | int) -> str:
    return ngettext("{points} point", "{points} points", plural_count(amount)).format(
        points=plain(Decimal(amount))
    )


def points_of(earned: str, most: Decimal | str) -> str:
    return ngettext("{earned} of {points} point", "{earned} of {points} points", plural_count(most)).format(
        earned=earned, points=plain(Decimal(most))
    )


def minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)


def key_of(part: Part) -> str:
    """The answer in a few characters; empty for an open part."""
    if part.options:
        return ", ".join(part.right_letters)
    if part.kind == "number":
        return pretty(part.key) + ("%" if part.unit == "%" else "")
    return f"${part.latex}$" if part.is_typed_algebra else ""


def accepted_range(part: Part) -> str:
    places = max(len(end.partition(".")[2]) for end in (part.low, part.high))
    low, high = (pretty(f"{Decimal(end):.{places}f}") for end in (part.low, part.high))
    return _("{low} to {high}").format(low=low, high=high)


def how_to_type(part: Part) -> str:
    """Instructions for typing algebra, for outputs where it is not written by hand."""
    if part.kind == "model":
        return _(
            "Type one equation in the style of {example}, with any names for the coefficients."
            " The variables are {variables}."
        ).format(
            example="`y = b0 + b1*x + b2*log(z) + u`",
            variables=", ".join(f"`{each.name}`" for each in part.variables),
        )
    example = "`2*x^2/(1 - x)`"
    # Translators: how to type one symbol, as in "`b1` for β₁".
    spelling = _("{typed} for {symbol}")
    spellings = [
        spelling.format(typed=f"`{each.name}`", symbol=f"${each.latex}$")
        for each in part.variables
        if each.latex != each.name
    ]
    if part.kind == "hypothesis":
        # A long list of coefficients is plain from its first few.
        few = [
            each
            for each, variable in zip(spellings, part.variables, strict=False)
            if not re.fullmatch(r"b[3-9]|b\d\d", variable.name)
        ]
        shown = ", ".join([*few[:8], "…"] if 0 < len(few) < len(spellings) else spellings)
        return " ".join(
            [
                _("Type {spellings}.").format(spellings=shown) if shown else "",
                _(
                    "Use `=`, `<`, `>`, `<=`, `>=`, or `!=` for ≠. Join several restrictions with commas, or with the word `or`."
                ),
            ]
        ).strip()
    if not spellings:
        return _("Type an expression in the style of {example}.").format(example=example)
    return _("Type an expression in the style of {example}, with {spellings}.").format(
        example=example, spellings=", ".join(spellings)
    )


def answer_of(part: Part) -> str:
    """The line above a worked solution."""
    if part.kind == "open":
        return _("Model answer")
    if part.kind == "choice":
        return f"**{key_of(part)}:** {' '.join(next(o.text for o in part.options if o.correct).split())}"
    unit = escape(part.unit) if part.unit != "%" else ""
    return f"**{key_of(part)}** {unit}".strip()


class Notes(NamedTuple):
    title: str
    rows: list[tuple[str, str]]  # a plain label, and Markdown


def notes_on(part: Part) -> Notes:
    """What goes below a worked solution: the rubric, each option's feedback, or the usual mistakes."""
    if part.rubric:
        return Notes(_("Rubric"), [(points(line.points), line.text) for line in part.rubric])
    if part.options:
        pairs = zip(LETTERS, part.options, strict=False)
        return Notes(
            "",
            [(letter, o.feedback) for letter, o in pairs if o.feedback and not says_only_right(o.feedback)],
        )
    if part.kind == "number":
        return Notes(
            _("Usual mistakes"), [(pretty(m.shown), m.feedback) for m in part.mistakes if not m.typed_only]
        )
    return Notes(_("Usual mistakes"), [("•", f"${each.latex}$. {each.feedback}") for each in part.mistakes])


def losing_answers(part: Part) -> Notes:
    """What follows an open part's rubric: wrong answers that students write, each with its reason."""
    # Translators: a wrong answer, and why it loses marks.
    row = _("“{answer}” {reason}")
    return Notes(
        _("Answers that lose marks"),
        [("×", row.format(answer=each.text, reason=each.reason).strip()) for each in part.losing_answers],
    )


def all_notes_on(part: Part) -> list[Notes]:
    return [notes for notes in (notes_on(part), losing_answers(part)) if notes.rows]
