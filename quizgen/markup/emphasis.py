"""Tells emphasis from the asterisks and underscores of formulas and significance stars.

CommonMark makes emphasis of `educ*exper and female*married`. Here a mark opens emphasis only at the start
of a word, and closes it only at the end of one, and it needs a partner of its own length.
"""

import re
from functools import lru_cache

from markdown_it.rules_inline import StateInline

_RUN = re.compile(r"\\.|`[^`]+`|(\*+|_+)", re.DOTALL)
_IN_A_WORD = re.compile("[^\\W_]|\ue000")  # with the slot that stands for a number or a formula
# *hetero*skedastic, in*consistent* and un**bias**ed, but not educ*exper*female.
_PART_OF_A_WORD = re.compile(
    r"(?<![^\s(\[\"“‘])(\*{1,3})[^\W\d_]+(\1)(?!\*)"
    r"|(?<![*\\])(\*)[^\W\d_]{2,}(\*)(?![^\s.,;:!?)\]\"”’])"
    r"|(?<![*\\])(\*\*)[^\W\d_]{2,}(\*\*)(?!\*)"
)
_LONGEST_MARK = 3  # bold and italic; a longer run is a blank to fill in


@lru_cache(maxsize=1024)
def plain_runs(text: str) -> dict[int, str]:
    """The runs of * or _ in a paragraph that are no emphasis, by where they start."""
    plain = {found.start(): found[1] for found in _RUN.finditer(text) if found[1]}
    for found in _PART_OF_A_WORD.finditer(text):
        marks = [found.start(group) for group, mark in enumerate(found.groups(), 1) if mark]
        if all(start in plain for start in marks):
            plain = {start: run for start, run in plain.items() if start not in marks}
    waiting: list[tuple[int, str]] = []  # marks that have opened, each with what is left to close
    for start, run in list(plain.items()):
        before, after = text[start - 1 : start] or " ", text[start + len(run) :][:1] or " "
        if _closes(before, after) and (partners := _close(waiting, run)):
            for position in (start, *partners):
                plain.pop(position, None)
        elif len(run) <= _LONGEST_MARK and opens(before, after):
            waiting.append((start, run))
    return plain


def opens(before: str, after: str) -> bool:
    """Whether a mark between these two characters could start emphasis."""
    return not (_IN_A_WORD.match(before) or before in ")]}%'^" or after.isspace() or after in ")],;:/=")


def _closes(before: str, after: str) -> bool:
    return not (_IN_A_WORD.match(after) or after in "({−" or before.isspace() or before in "([^")


def _close(waiting: list[tuple[int, str]], run: str) -> list[int]:
    """Takes the marks that this run closes off the list, and returns where they start."""
    for index in reversed(range(len(waiting))):
        start, mark = waiting[index]
        if mark == run or (mark == run[0] * _LONGEST_MARK != run and len(run) < _LONGEST_MARK):
            waiting[index:] = [(start, mark[len(run) :])] if mark != run else []
            return [start]
    if len(run) == _LONGEST_MARK and len(waiting) > 1 and waiting[-2][1] + waiting[-1][1] == run:
        return [waiting.pop()[0], waiting.pop()[0]]
    return []


def keep_plain_runs(state: StateInline, silent: bool) -> bool:
    """A rule for markdown-it, which runs before its own rule for emphasis."""
    if state.src[state.pos] not in "*_" or not (run := plain_runs(state.src).get(state.pos)):
        return False
    if not silent:
        state.pending += run
    state.pos += len(run)
    return True
