"""Checks what comes before a number: `slope:`, `t =`, or working such as `t = 150/25 =`.

A label may only name a quantity. `-t`, `|t|`, `fall` and `thousands` change what the number means, and so
may any word that is not listed here. As in spelling.py, the practice page applies these rules too.
"""

import re

from quizgen.marking.spelling import LETTER, Rule, refusal, rewrite
from quizgen.marking.units import fits_unit, is_percent, refusal_of

_FUNCTION = "(?:sqrt|√|ln|log|exp|abs)"
_GREEK = "alpha|beta|gamma|delta|theta|lambda|mu|rho|sigma|tau|chi"
# _SYMBOL leaves out k and m, which could mean thousands or millions. They are accepted only as a whole label,
# or within working.
_SYMBOL = rf"(?:[a-jln-zα-ωâêûŷȳ]|{_GREEK})"
_ABBREVIATIONS = (
    "se|sd|std|stderr|err|dev|var|cov|corr?|df|dof|ser|r?mse|ss[erty](?:u?r|u)?|[ret]ss(?:u?r|u)?|s[xy][xy]|lm|lr"
    "|dw|vif|ci|cv|ols|iv|did|ate|att|late|plim|pr|prob|adj|crit|stat|coeff?|est|ans|[tfzp](?:stat|val|crit)"
)
_WORDS = (
    "the|my|our|its?|of|for|on|so|final|answer|result|solution|value|estimated?|estimator|predicted|prediction"
    "|fitted|forecast|expected|exact|approximate|new|true|sample|population|total|slope|intercept|constant"
    "|coefficient|elasticity|effect|marginal|impact|long|run|change|difference|gap|ratio|factor|bias|mean"
    "|average|median|variance|covariance|correlation|autocorrelation|standard|robust|error|deviation|residual"
    "|explained|sum|squares|adjusted|pseudo|test|statistic|critical|score|probability|share|rate"
    "|growth|limit|turning|peak|hat|bar|tilde|wage|price|income|sales|profit|revenue|inflation|age|experience"
)

_NAME = rf"{_WORDS}|{_ABBREVIATIONS}|nr|[dδ∂σ]?(?:x|y|xy)|δ?{_SYMBOL}(?:hat|bar)?\d?\d?(?:hat|adj)?"
_PHRASES = "(?:lower|upper) (?:limit|bound)|turning point|degrees of freedom|confidence interval"
# The level or the degrees of freedom of a statistic: (3, 40), 3,40 or 0.025.
_SUBSCRIPT = r"[_ ]*(?:\([\d.,;% ]+\)|0?\.\d[\d., ]*|\d\d?, ?\d+)"

# Each rule takes out something harmless. What is left must be the asked unit, or nothing.
NAME_RULES = (
    Rule("^[km]$"),
    Rule(r"\$(.+)\$", r"\1"),  # LaTeX
    Rule("[\u0302-\u0305}]"),  # hats and bars
    Rule(r"[\\{]", " "),
    # The squares that have a name of their own: R², σ², χ². Any other, such as t², is another quantity.
    Rule(r"(?<![a-z])(n?r|s|σ|sigma|χ|chi)(?:\^ ?(?:2|\(2\))|[- ]?squared?)(?!\d)", r"\1"),
    Rule(r"^\d\d?(?:\.\d)? ?% (?=crit|c\.?[iv]\b)"),  # 5% critical value
    Rule(rf"(?<![a-z])([tfzχ]|chi|crit|critical value){_SUBSCRIPT}", r"\1 "),
    Rule(r"(?<=[a-z])\*(?= *:?$)"),  # t*
    Rule(rf"\b(?:{_PHRASES})\b", " "),
    Rule(r"\b([sd])\.([edf])\b", r"\1\2"),  # s.e.
    Rule(rf"(?<={LETTER})_ ?(?=\d)"),
    Rule("%", " % "),
    # What joins names: se(b1), p-value, dy/dx.
    Rule(rf"[_()\[\],.:]|(?<={LETTER})-(?=[a-z][a-z])|(?<=[^ ])/(?=[a-z∂δ])", " "),
    Rule(rf"(?:^| )(?:{_NAME})(?= |$)", " "),
)
# Working may also calculate with those names.
WORKING_RULES = (Rule(rf"{_FUNCTION}|[-+*/^|%]|(?<![a-zα-ω])(?:[\d.,']*\d|[km](?![a-z]))", " "),)
# The = in P(Y = 2) ends no label, and the word "is" does.
SEPARATORS = (
    Rule(r"^(p|pr|e)[(\[][a-z](?:[=|, .\d]|\b[a-z]\b)*[)\]](?= ?[=:])", r"\1"),
    Rule("^([a-z][^=:]*) is ", r"\1="),
)
PATTERNS = {
    # After a function, as in sqrt(4):2, a colon may be a division.
    "heading": rf"^(?!{_FUNCTION}|e ?\^)(?:{LETTER}|[%$\\])[^=:]*:(?!=)",
    "arithmetic": rf"^(?![*/^]|00)(?:[-+*/^()\[\]|%.,' \d]|{_FUNCTION}|e(?=\^|[-+]?\d)|(?<=[\d)]) ?x ?(?=-?[\d(.]))*$",
    "operand": rf"\d|{LETTER}|^$",
}


def _has(pattern: str, text: str) -> bool:
    return re.search(PATTERNS[pattern], text, re.ASCII) is not None


def _check_name(name: str, unit: str) -> None:
    rest = rewrite(name, NAME_RULES)
    if not fits_unit(rest, unit) or (is_percent(rest) and not is_percent(unit)):
        raise refusal_of(name, refusal("label"))


def without_label(text: str, unit: str) -> str:
    """What follows the last `=` or a heading's colon, from text in lower case. Raises Unreadable."""
    text = rewrite(text, SEPARATORS)
    if heading := re.search(PATTERNS["heading"], text, re.ASCII):
        _check_name(heading[0], unit)
        text = text[heading.end() :]
    *steps, answer = (step.strip(" ") for step in text.split("="))
    for index, step in enumerate(steps):
        if not _has("operand", step):  # as in =/=
            raise refusal("label")
        if not _has("arithmetic", step):
            # The first step says what the number is. In F = t^2 = 4, later ones say how it was found.
            _check_name(rewrite(step, WORKING_RULES) if index and steps[0] else step, unit)
    return answer
