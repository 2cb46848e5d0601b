"""Reads which options an answer picks."""

import re
from contextlib import suppress

from quizgen.marking.numbers import is_percent, read_number
from quizgen.marking.spelling import LONGEST, Unreadable, one_spelling
from quizgen.model import LETTERS, Option, Part
from quizgen.rational import ratio


def read_choice(text: str, part: Part) -> list[Option]:
    """By letter or by id: `b`, `(B)`, `fail to reject`; for a multi also `a, c` or `AC`."""
    picked = (_named(text, part) or _copied(text, part)) if len(text) <= LONGEST else []
    last = LETTERS[len(part.options) - 1]
    if part.kind == "multi" and not picked:
        raise Unreadable(f"Type the letters of all the right options, from A to {last}, with commas between.")
    if part.kind == "choice" and len(picked) != 1:
        raise Unreadable(f"Type one letter, from A to {last}.")
    return picked


def _named(text: str, part: Part) -> list[Option]:
    # A letter is what the student sees, so it outranks an id that is spelt the same.
    names = {option.id.lower(): option for option in part.options}
    names |= dict(zip(LETTERS.lower(), part.options, strict=False))
    text = one_spelling(text).lower()
    words = ["-".join(text.strip("()[].'\"").replace("_", " ").split())]
    if words[0] not in names:
        words = [word for word in re.split(r"[\s,;&+/()\[\].]+", text) if word not in ("", "and", "option")]
        if len(words) == 1 and words[0] not in names and len(set(words[0])) == len(words[0]):
            words = list(words[0])
    return list(dict.fromkeys(names[word] for word in words)) if set(words) <= names.keys() else []


def _copied(text: str, part: Part) -> list[Option]:
    """Someone may type a number option in place of its letter, but a bare 2 could be a position."""
    if text.strip(" ().") not in map(str, range(1, len(part.options) + 1)):
        with suppress(Unreadable):
            value, percent = read_number(text, part.unit)
            value /= 100 if percent and not is_percent(part.unit) else 1
            return [option for option in part.options if option.value and ratio(option.value) == value]
    return []
