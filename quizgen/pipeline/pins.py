"""Options that refer to other options, and so cannot be drawn and shuffled like the rest."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from quizgen.catalog.outline import Item

Summary = Literal["all", "none", ""]

_OTHERS = (
    r"(?:the above|these|the (?:other|previous|preceding)s?)(?: (?:options|answers|statements|choices))?"
)
_SUMMARY = re.compile(
    rf"\W*(?:(all|none) of {_OTHERS}|(both|neither) of the above|(all) the above)"
    r"(?: (?:is|are) (?:true|correct|right)| appl(?:y|ies))?\W*",
    re.IGNORECASE,
)
_LETTER = r"(?:[A-H]|\([A-Ha-h]\))"
_LETTERS = rf"{_LETTER}(?:(?:,|,? and|,? or| nor| &|,? but not) (?:option )?{_LETTER})"
# The whole text, as in "Both A and B", "A and C only" and "Only B is correct".
_BY_LETTERS = re.compile(
    rf"\W*?(?:(?i:both |neither |either |only )?(?i:options |answers )?{_LETTERS}+(?: only)?"
    rf"|(?i:only) {_LETTER}|{_LETTER} only)(?: (?:is|are)(?: both| all)? (?:true|false|correct|right|wrong))?\W*"
)
NAMED_LETTER = re.compile(r"\b(?:[Oo]ptions?|[Aa]nswers?) \(?([A-H])\b")
# Not "the above regressions", which are the stem's.
_ABOVE = re.compile(r"\bof the above\b(?! (?!is|are|but|and|because|except|options|answers|statements)[a-z])")


@lru_cache(maxsize=8192)
def summary(text: str) -> Summary:
    """Whether an option says that all the others are right, or that none is."""
    if len(text) > 60 or not (found := _SUMMARY.fullmatch(text)):
        return ""
    return "none" if (found[1] or found[2] or found[3]).lower() in ("none", "neither") else "all"


def counts_two(text: str) -> bool:
    """Whether it is "Both of the above" or "Neither of the above"."""
    return bool((found := _SUMMARY.fullmatch(text)) and found[2])


def named_letters(text: str, question: str) -> list[str]:
    """The letters of the options that an option names. The question may have its own A and B, such as two events."""
    by_letters = _BY_LETTERS.fullmatch(text)
    names = (
        re.findall(_LETTER.replace("[A-H]", r"\b[A-H]\b"), text) if by_letters else NAMED_LETTER.findall(text)
    )
    if all(is_label(name, question) for name in names):
        return []
    return [name.strip("()").upper() for name in names]


def is_label(name: str, question: str) -> bool:
    """Whether the question itself calls something by this letter. The article in "A firm sells" does not count."""
    return bool(re.search(rf"(?<![\w\\]){re.escape(name)}(?!\w)(?<!^A)(?<![.?!] A)|^A[:.)]", question, re.M))


def in_written_order(items: Sequence[Item], question: str) -> bool:
    """Whether the options make sense only as they were written: all of them, and in that order."""
    texts = [item.text.text for item in items]
    return all(item.pinned for item in items) or any(
        _names_others(text, question) for text in filter(_may_name_others, texts)
    )


@lru_cache(maxsize=8192)
def _may_name_others(text: str) -> bool:
    return _names_others(text, "")


def _names_others(text: str, question: str) -> bool:
    return bool(named_letters(text, question) or (_ABOVE.search(text) and not summary(text)))
