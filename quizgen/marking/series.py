"""Writes out what an ellipsis leaves out, as in b3 = … = b6 or b1*x1 + … + b4*x4."""

import re

from quizgen.marking.spelling import Rule, refusal

# The practice page takes its limit, rule and patterns from here.
MOST_STEPS = 16
# Normalisation spells … as ... and ··· as ***, but leaves ⋯ alone.
ELLIPSIS = Rule(r"\.{2,}|\. \. \.|\*{3}|⋯|\\[lc]?dots[bc]?", "⋯")
_NUMBERED = r"[A-Za-z_]+\d\d?"
_ITEM = rf"{_NUMBERED}(?: ?\*? ?{_NUMBERED})?"
_RELATION_TO_NUMBER = r"(?:[!<>]?=|[<>])-?[\d.]+"
PATTERNS = {
    "spaced-sign": r" *([=<>!+;∨⋯]) *",
    # The first item, what follows every item (the != 0 of b1 != 0 or …), the sign between items, and the last.
    # Nothing may multiply or be added to an end alone: 2*b1 + … + b4 shows no rule.
    "series": (
        rf"(?:(?<![^=<>;∨(])|(?<=\+)(?={_ITEM}\+))({_ITEM})((?:{_RELATION_TO_NUMBER})?)([=+;∨])⋯\3?"
        rf"({_ITEM})\2(?=$|[=<>!;∨)]|\3)"
    ),
    "last-item": rf"{_ITEM}$",
}


def written_out(text: str) -> str:
    """Takes text without LaTeX. Raises Unreadable unless every number plainly goes up by one at each step."""
    if "⋯" not in text:
        return text
    text = re.sub(PATTERNS["spaced-sign"], r"\1", text.strip(" "))
    text = re.sub(PATTERNS["series"], _all_items, text, flags=re.ASCII)
    if "⋯" in text:
        raise refusal("ellipsis")
    return text


def _all_items(series: re.Match[str]) -> str:
    first, tail, sign, last = series.groups()
    items = [_shifted(first, steps) for steps in range(MOST_STEPS + 1)]
    before = series.string[: series.start()]
    earlier = re.search(PATTERNS["last-item"], before.removesuffix(tail + sign), re.ASCII)
    # b2 = b4 = … = b8 may skip the odd numbers.
    skips = earlier and _shape(earlier[0]) == _shape(first) and _shifted(earlier[0], 1) != first
    if skips or last not in items[1:]:
        raise refusal("ellipsis")
    return sign.join(item + tail for item in items[: items.index(last) + 1])


def _shifted(item: str, steps: int) -> str:
    return re.sub(r"\d+", lambda digits: str(int(digits[0]) + steps), item)


def _shape(item: str) -> str:
    return re.sub(r"\d", "", item)
