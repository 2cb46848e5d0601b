"""Reads typed algebra, shows it back, and tests two expressions for equivalence."""

import random
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from statistics import median_low

from quizgen.marking.arithmetic import calculate, parse
from quizgen.marking.spelling import clean, refusal
from quizgen.model.question import Formula, Variable
from quizgen.numbers.rational import Ratio
from quizgen.support.text import greek_name

Point = dict[str, Ratio]

_ACCENTS = {"\u0302": "hat", "\u0304": "bar", "\u0305": "bar", "\u0303": "tilde"}
_ACCENTED = re.compile(r"(hat|bar|tilde)([A-Za-z]+)(\d*)")
_BRACED = r"\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
_CANDIDATES, _POINTS, _ENOUGH_POINTS = 400, 24, 3
_CLOSE = Ratio(1, 10**18)  # far above the error of 30 digits, far below any real difference
_NEARLY = Ratio(2, 100)
_BINDING = {"+": 1, "-": 1, "neg": 1, "*": 2, "/": 3, "^": 3, "exp": 3}


def _plain(text: str) -> str:
    """One spelling for β̂₁ and \\hat{\\beta}_1: hatbeta1."""
    text = unicodedata.normalize("NFKD", text.replace("ß", "β"))
    text = re.sub(f"(.)([{''.join(_ACCENTS)}])", lambda found: _ACCENTS[found[2]] + found[1], text)
    text = re.sub(r"\\(?:left|right)(?![a-z])|\\[,;! ]|\$|\\(?:var|wide)(?=[a-z])", "", text)
    text = re.sub(r"\\(?:cdot|times)", "*", text).replace("\\overline", "\\bar")
    text = re.sub(r"\\(?:mathrm|text|operatorname)\{(\w*)\}", r"\1", text)
    text = re.sub(r"\\(hat|bar|tilde) ?(?:\{([\\\w]+)\})?", r"\1\2", text)
    text = re.sub(r"_\{([\\\w]*)\}", r"\1", text)
    for _ in range(3):
        text = re.sub(rf"\\[dt]?frac{_BRACED}{_BRACED}", r"((\1)/(\2))", text)
    text = re.sub(r"\{([\\A-Za-z]+)\}(?=_?\d)", r"\1", text)
    text = re.sub(r"(?<=[A-Za-z]), ", ",", text)
    return "".join(greek_name(c) or c for c in text if c not in "\\_")


def _as_printed(variable: Variable) -> Iterator[str]:
    shown = re.sub(r"[{} ]", "", _plain(variable.latex))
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
def _spellings(variables: tuple[Variable, ...]) -> dict[str, str]:
    """Maps each accepted spelling to its symbol's name.

    A symbol's own name has priority, then its printed form, then the loose spellings. A spelling that fits
    two symbols equally well is left out.
    """
    known = {each.name: each.name for each in variables}

    def add(claims: set[tuple[str, str]]) -> None:
        spellings = [spelling for spelling, _ in claims]
        for spelling, name in claims:
            # Beside a symbol σ, σ^2 is its square.
            if spellings.count(spelling) == 1 and spelling.partition("^")[0] not in known:
                known[spelling] = name

    add(
        {(spelling, each.name) for each in variables for spelling in _as_printed(each) if "^" not in spelling}
    )
    add({(spelling, each.name) for each in variables for spelling in _as_printed(each) if "^" in spelling})
    add({(other, name) for spelling, name in known.items() for other in _loosely(spelling)})
    return known


def read_expression(text: str, variables: tuple[Variable, ...]) -> Formula:
    """The formula for a typed expression. Raises Unreadable."""
    formula = parse(_plain(clean(text)).rstrip(" .%"), _spellings(variables))
    if not any(_value(formula, point) is not None for point in islice(_candidates(variables), 0, None, 5)):
        raise refusal("undefined-expression")
    return formula


def _candidates(variables: tuple[Variable, ...]) -> Iterator[Point]:
    """The test points at which two expressions are compared. They are random, but the same on every run.

    Some have every value below 1, as a share needs, and some have negative values. Small values come first.
    The larger ones serve a key such as sqrt(n - k - 1), which is undefined at most small points.
    """
    stream = random.Random(0)

    def draw(index: int, variable: Variable) -> Ratio:
        size = Ratio(stream.randint(1000, 9000 if index % 4 == 0 else 30000), 10007)
        size *= stream.choice((1, 1, 10, 100)) if index >= 2 * _POINTS else 1
        return size * (stream.choice((-1, 1)) if index % 2 and not variable.positive else 1)

    return ({each.name: draw(index, each) for each in variables} for index in range(_CANDIDATES))


def _value(formula: Formula, point: Point) -> Ratio | None:
    try:
        return calculate(formula, point)
    except (ArithmeticError, ValueError):
        return None


@lru_cache(maxsize=1024)
def _samples(key: Formula, variables: tuple[Variable, ...]) -> list[tuple[Point, Ratio]]:
    found = ((point, _value(key, point)) for point in _candidates(variables))
    return list(islice(((point, value) for point, value in found if value is not None), _POINTS))


def _pairs(answer: Formula, key: Formula, variables: tuple[Variable, ...]) -> Iterator[tuple[Ratio, Ratio]]:
    for point, wanted in _samples(key, variables):
        if (value := _value(answer, point)) is not None:
            yield value, wanted


@lru_cache(maxsize=4096)
def equivalent(answer: Formula, key: Formula, variables: tuple[Variable, ...]) -> bool:
    """Equal, in sympy's exact rationals, at every test point where both are defined.

    Unlike simplifying the difference, this cannot miss an identity or run for long on typed input.
    """
    agreed = 0
    for value, wanted in _pairs(answer, key, variables):
        if abs(value - wanted) > _CLOSE * (1 + abs(wanted)):
            return False
        agreed += 1
    return agreed >= _ENOUGH_POINTS


def nearly(answer: Formula, key: Formula, variables: tuple[Variable, ...]) -> bool:
    """Whether the answer is typically within 2% of the key, as 0.33*x is of x/3."""
    gaps = [abs(value / wanted - 1) for value, wanted in _pairs(answer, key, variables) if wanted]
    return bool(gaps) and bool(median_low(gaps) <= _NEARLY)


def as_latex(formula: Formula, variables: Sequence[Variable]) -> str:
    """The answer as it was understood, with nothing simplified."""

    def show(node: Formula, needs: int = 0) -> str:
        if isinstance(node, str):
            if needs and "e" in node:
                return f"({show(node)})"
            return re.sub(r"e(.+)", r" \\times 10^{\1}", node)
        sign, *operands = node
        if _BINDING.get(sign, 4) < needs:
            return rf"\left({show(node)}\right)"
        if sign == "ref":
            return next(each.latex for each in variables if each.name == operands[0])
        first, last = operands[0], operands[-1]
        if sign in ("+", "-"):
            return f"{show(first)} {sign} {show(last, 2)}"
        if sign == "*":
            left = show(first, 0 if first[0] == "neg" else 2)
            return rf"{left} \cdot {show(last, 2)}"
        if sign == "^":
            return f"{{{show(first, 4)}}}^{{{show(last)}}}"
        if sign == "/":
            return rf"\frac{{{show(first)}}}{{{show(last)}}}"
        forms = {
            "neg": "-%s",
            "exp": "e^{%s}",
            "sqrt": r"\sqrt{%s}",
            "abs": r"\left|%s\right|",
            "ln": r"\ln(%s)",
        }
        return forms[sign] % show(first, 2 if sign == "neg" else 0)

    return show(formula)
