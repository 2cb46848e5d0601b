"""The many ways to type one answer, as rules that rewrite the text or refuse it.

The practice page applies these same rules, so each pattern must mean the same in JavaScript.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

LONGEST = 200
LETTER = "[A-Za-zÀ-ÖØ-öø-žΑ-ω]"

# Why an answer is not marked. Each {} is filled in turn.
REASONS = {
    "long": f"That is longer than {LONGEST} characters. Type just the answer.",
    "empty": "There is no answer to read.",
    "range": "Type one value, not a comparison or a range.",
    "several": "That looks like more than one value. Type just the answer, with * for any product.",
    "comma": "{} could mean {} or {}. Type one of those.",
    "digits": "{} is not one number. Type a single number, such as 1250.5.",
    "raised-dot": "A raised dot could be a decimal point or a product. Type . or * in its place.",
    "power-of-ten": "Write a power of ten as in 1.2e-3 or 1.2*10^-3.",
    "base": "Only natural logarithms can be read. Write one as ln(2).",
    "not-a-number": "That is not a number. Type one such as -1.25, or a sum such as 21/26.",
    "bracket": "A bracket or a sign is missing, or there is one too many.",
    "no-sign": "A sign is missing before a number. Write x^2 for a power and x*2 for a product.",
    "no-operand": "A number or a symbol is missing beside a sign or a bracket.",
    "open-end": "Use brackets to show what belongs together: a/(2*b) or (a/2)*b, ln(2*x), x^(1/2).",
    "deep": "That is nested too deeply.",
    "huge": "That power is too large.",
    "undefined": "That is undefined, as a division by zero or the root of a negative number is.",
    "direction": "Give the direction by the sign alone: type a fall of 2.5 as -2.5.",
    "scale": "Type just the number, with all its digits.",
    "unit": "Type just the number, in {}.",
    "label": "What comes before the number could change its meaning. Type just the number that is asked for.",
    "tail": "What comes after the number could change its meaning. Type just the number.",
    "percent-sum": "It is not clear how much of the sum the % covers. Type its result.",
}


class Unreadable(Exception):
    """The answer cannot be marked as typed. The message says why, and it costs nothing."""


def refusal(reason: str, *details: str) -> Unreadable:
    return Unreadable(REASONS[reason].format(*details))


class Rule(NamedTuple):
    pattern: str
    becomes: str = ""
    refuse: str = ""  # a key of REASONS


# Before Unicode's compatibility forms are folded, which would turn 2² into 22 and 1½ into 11/2.
RAISED = (
    Rule("([⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+)", r"^(\1)"),
    Rule(r"((?<![\w.,])\d+) ?([¼-¾⅐-⅞])", r"(\1+\2)"),
    Rule("([¼-¾⅐-⅞])", r"(\1)"),
    Rule(r"\d[₀-₉①-⓿]", refuse="tail"),
)
SIGNS = (
    Rule("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2062\u2066-\u2069\ufeff]"),  # invisible, but pasted
    Rule("[\t-\r \x85\u2028\u2029]+", " "),
    Rule("^ | $"),
    Rule(r"^[\d.,]+[–—][\d.,]+$", refuse="range"),
    Rule(r"^[-+−]?\d+[·⋅∙]\d+ ?%?$", refuse="raised-dot"),
    Rule("[−–—‐‒]", "-"),
    Rule("[×·⋅∙∗]", "*"),
    Rule("[÷⁄∕]", "/"),
    Rule("[’‘]", "'"),
    Rule("[≈≃≅]|~=", "="),
)
_QUOTES = Rule(r"""^["'“`]+|["'”`?]+$""")
# A label or working may come first, as in t = 150/25 = 6, but there must be only one answer.
ONE_ANSWER = (
    Rule(r"[<>≤≥≠±]|!=|\+/-", refuse="range"),
    Rule(rf"(?:^|=) ?[-+€$£]?[.,]?\d[^=]*?(?:;|, |,(?={LETTER})|\. | and )[^=)]*=", refuse="several"),
    Rule(
        # t = 2.4 p-value = 0.02
        rf"(?:^|= ?)[-+€$£]?[\d.,/]+ \(?(?!x ?[\d(]){LETTER}(?:[^-+*/^=]|-(?=[a-z][a-z]))*=",
        refuse="several",
    ),
    Rule(rf"= ?[-+]?[\d.,]+ ?% {LETTER}[^=]*=", refuse="several"),
    Rule("=[^=]*[;→⇒][^=]*=", refuse="several"),
    _QUOTES,
)
# For the answer itself, once its label is gone.
ANSWER = (
    _QUOTES,
    Rule(r"(?<=[\d)%]) ?\*+$"),  # stars for significance
    Rule(r"\*\*", "^"),
    Rule(r"\^ ?-?1 ?/", refuse="open-end"),  # x^1/2 is meant as a root, but says half of x
    Rule(r"^(?:\+-|--)", refuse="range"),
    Rule(r"(?:[Ll]og|LOG)_?\{?\d+\}? ?\(", refuse="base"),
    Rule("^$", refuse="empty"),
)


_compiled = cache(partial(re.compile, flags=re.ASCII))


def rewrite(text: str, rules: Iterable[Rule]) -> str:
    for pattern, becomes, refuse in rules:
        text, found = _compiled(pattern).subn(becomes, text)
        if found and refuse:
            raise refusal(refuse)
    return text


def one_spelling(text: str) -> str:
    """With one character for each sign, digit and space."""
    return rewrite(unicodedata.normalize("NFKC", rewrite(text, RAISED)), SIGNS)


def one_answer(text: str) -> str:
    """In one spelling, with its label if it has one."""
    if len(text) > LONGEST:
        raise refusal("long")
    return rewrite(one_spelling(text), ONE_ANSWER)


def clean(text: str) -> str:
    """An expression alone, in one spelling: what follows the last =."""
    return rewrite(one_answer(text).rpartition("=")[2].lstrip(" "), ANSWER)
