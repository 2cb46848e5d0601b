"""The many ways to write one symbol: β₁, beta_1 and \\beta_{1} are all `b1`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from quizgen.marking.spelling import Rule, rewrite
from quizgen.model.question import Variable
from quizgen.support.text import greek_name

_ACCENTED = re.compile(r"(hat|bar|tilde)([A-Za-z]+)(\d*)")
_BRACED = r"\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
_FRACTION = Rule(rf"\\[dt]?frac{_BRACED}{_BRACED}", r"((\1)/(\2))")
# The practice page applies these too, in this order: ACCENTS, GREEK, LATEX.
GREEK = {letter: greek_name(letter) for letter in map(chr, range(0x391, 0x3CA)) if letter.isalpha()}
ACCENTS = (
    Rule("ß", "β"),
    Rule("(.)\u0302", r"hat\1"),
    Rule("(.)[\u0304\u0305]", r"bar\1"),
    Rule("(.)\u0303", r"tilde\1"),
)
LATEX = (
    Rule(r"\\(?:left|right)(?![a-z])|\\[,;! ]|\$|\\(?:var|wide)(?=[a-z])"),
    Rule(r"\\(?:cdot|times)", "*"),
    Rule(r"\\overline", "bar"),
    Rule(r"\\(?:math(?:rm|it)|text|operatorname)\{([\\\w]*)\}", r"\1"),
    Rule(r"\\?(hat|bar|tilde) ?\{([\\\w]+)\}", r"\1\2"),
    Rule(r"\\(hat|bar|tilde) ", r"\1"),
    Rule(r"_\{([\\\w]*)\}", r"_\1"),
    *[_FRACTION] * 3,
    Rule(r"\{([\\A-Za-z]+)\}(?=_?\d)", r"\1"),
    Rule(r"(?<=[A-Za-z]), ", ","),
    Rule(r"\\"),
)


def without_latex(text: str) -> str:
    """One spelling for β̂_1 and \\hat{\\beta}_1: hatbeta_1."""
    text = rewrite(unicodedata.normalize("NFKD", text), ACCENTS)
    return rewrite("".join(GREEK.get(each, each) for each in text), LATEX)


def plain(text: str) -> str:
    """As `without_latex`, and without underscores: hatbeta1."""
    return without_latex(text).replace("_", "")


def _as_printed(variable: Variable) -> Iterator[str]:
    shown = re.sub(r"[{} ]", "", plain(variable.latex))
    if re.fullmatch(r"\w+(?:\([\w,]+\))?", shown):
        yield from (shown, re.sub(r"^(hat|tilde)?beta", r"\1b", shown))
    elif squared := re.fullmatch(r"(\w+)\^2", shown):
        yield from (squared[1] + power for power in ("^2", "^(2)", "^{2}"))
    yield re.sub(r"^b(?=\d|$)", "beta", variable.name)


def _loosely(spelling: str) -> Iterator[str]:
    """Looser spellings of a symbol: in upper or lower case, and with a hat added, moved or left off."""
    yield from (spelling.lower(), spelling.upper(), spelling.capitalize())
    if spelling == "alpha":
        yield "a"  # beside a symbol A, that makes it ambiguous
    if not (accented := _ACCENTED.fullmatch(spelling)):
        yield f"hat{spelling}"
        return
    accent, base, index = accented.groups()
    yield from (base + accent + index, base + index + accent)
    if accent == "hat":
        yield base + index


@lru_cache(maxsize=256)
def spellings(variables: tuple[Variable, ...]) -> dict[str, str]:
    """Maps each accepted spelling to its symbol's name.

    A symbol's own name has priority, then its printed form, then the loose spellings. A spelling that fits
    two symbols equally well is left out.
    """
    known = {each.name: each.name for each in variables}

    def add(claims: set[tuple[str, str]]) -> None:
        claimed = [spelling for spelling, _ in claims]
        for spelling, name in claims:
            # Beside a symbol σ, σ^2 is its square.
            if claimed.count(spelling) == 1 and spelling.partition("^")[0] not in known:
                known[spelling] = name

    add(
        {(spelling, each.name) for each in variables for spelling in _as_printed(each) if "^" not in spelling}
    )
    add({(spelling, each.name) for each in variables for spelling in _as_printed(each) if "^" in spelling})
    add({(other, name) for spelling, name in known.items() for other in _loosely(spelling)})
    return known
