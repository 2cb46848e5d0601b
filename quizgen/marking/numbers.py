"""Reads a number as people type or paste it."""

import re
from typing import NamedTuple

from quizgen.marking.arithmetic import calculate, parse
from quizgen.marking.spelling import LETTER, Rule, clean, one_spelling, refusal, rewrite
from quizgen.operations import settled
from quizgen.rational import Ratio

_CURRENCY = "[€$£¥]"

# As in spelling.py, the practice page applies these rules and patterns too.
HABITS = (
    Rule(rf"^\[1\] |^{LETTER}[^\d:]*\d?: ?"),  # R's console, or a label such as "slope:"
    Rule(r"^(?:~|about |approx(?:imately|\.)? |roughly |ca\.? ) ?"),
    Rule("^(?:minus|negative) ", "-"),
    Rule(r"(?:,? ?\((?:to )?|,? (?:to )?)\d ?(?:d\.? ?p|s\.? ?f|decimals|decimal places?)\.?\)?$"),
    Rule(r"(?<=[\d)])(?:\.\.\.|[.,;])$"),
    # The currency goes behind the number, where every other unit is.
    Rule(rf"^([-+]?) ?({_CURRENCY}|eur|usd|gbp) ?([-+]?[\d.,' ]*\d)", r"\1\3 \2"),
    Rule(r"(?<=[\d)]) ?x ?(?=-?[\d(.])", "*"),
    Rule(r"(?<=\d) e(?=[-+]?\d)", "e"),
    Rule(r"[\d.] ?e(?![a-z]| ?\^|[-+]?\d)|\* ?10 ?-\d+$", refuse="power-of-ten"),
    # An estimate with its standard error, or a decimal with its fraction, is no product.
    Rule(r"^[-+]?[\d.,/]*[\d.] ?[(\[][-+]?[\d.,/]+[)\]] ?%?$", refuse="several"),
)
PATTERNS = {
    # Where the arithmetic ends and a unit starts: at a unit's sign, or at a word after a number.
    "tail": rf"(?<=[\d).]) ?\(?(?:%|{_CURRENCY}|(?!(?:sqrt|ln|log(?! point)|exp|abs|e)(?!{LETTER})){LETTER}).*",
    "plain-tail": rf"^(?:{LETTER}|{_CURRENCY}|[ .,%/()']|(?<=[a-z%])-(?=[a-z]))*$",
    "word": f"{LETTER}+",
    "area": r"\bm(?:\^\(?[23]\)?|[23]\b)",
    "percent": r"%|\bper ?cent|\bpct\b|\bp\.?pt?s?\b",
    "scale": "^(?:(?:ten|dozen|hundred|thousand|million|billion|trillion|lakh|crore)(?:th)?s?|tausend|tsd"
    "|k|m|mn|mln|mio|mil|mill|mille|mrd|bn|b|grand|basis|bps?)$",
    "direction": r"^(?:lower|less|fewer|smaller|below|down\w*|f[ae]ll\w*|drops?|dropp\w*|decreas\w*|declin\w*"
    r"|reduc\w*|shr[aiu]nk\w*|los[est]\w*|cheaper|shorter|worse|neg\w*|minus)$",
    "not-a-unit": "^(?:or|and|to|not|plus|over|squared|cubed|root|half|halves|thirds?|fifths?|pi|π|i|x"
    "|one|two|three|four|five|six|seven|eight|nine)$",
    # Units that convert into one another: 90 minutes is not a wrong number of hours.
    "convertible": "^(?:cents?|pence|(?:second|minute|hour|day|week|month|year|gram|tonne|metre|mile)s?|kg|km|cm)$",
    "short-unit": "^(?:pp|kg|km|cm|g|h|eur|euros?|usd|gbp|percent|pct|years?|points?|units?|sqm)$",
}


class Reading(NamedTuple):
    value: Ratio
    percent: bool  # it was typed with a percent sign


def _has(pattern: str, *texts: str) -> bool:
    return any(re.search(PATTERNS[pattern], text, re.ASCII) for text in texts)


def read_number(text: str, unit: str = "") -> Reading:
    """`unit` is the one that the question asked for. Raises Unreadable."""
    text = rewrite(clean(text).lower(), HABITS)
    found = re.search(PATTERNS["tail"], text, re.ASCII)
    tail = found[0] if found else ""
    _check_unit(tail, unit)
    formula, percent = parse(text.removesuffix(tail)), _has("percent", tail)
    if percent and not is_percent(unit) and isinstance(formula, tuple) and formula[0] in ("+", "-"):
        raise refusal("percent-sum")
    try:
        return Reading(settled(calculate(formula, {})), percent)
    except OverflowError:
        raise refusal("huge") from None
    except (ArithmeticError, ValueError):
        raise refusal("undefined") from None


def is_percent(unit: str) -> bool:
    return _has("percent", unit.lower())


def _check_unit(tail: str, unit: str) -> None:
    """Words after a number are passed over, unless they could change what it means."""
    wanted = one_spelling(unit).lower() if tail else ""
    if tail.strip(" .") in ("", wanted):
        return
    tail, wanted = (re.sub(PATTERNS["area"], "sqm", each, flags=re.ASCII) for each in (tail, wanted))
    words, asked = re.findall(PATTERNS["word"], tail), re.findall(PATTERNS["word"], wanted)
    own = [word for word in words if not {word, f"{word}s", word.removesuffix("s")} & set(asked)]
    first = own[:1] if own[:1] == words[:1] else []
    if _has("direction", *own):
        raise refusal("direction")
    # Asked for thousands of euros, "5 euros" could be either.
    unscaled = _has("scale", *(word for word in asked if word != "m")) and not _has("scale", *words)
    if unscaled or _has("scale", *own) or (asked and _has("convertible", *first)):
        raise refusal("unit", unit) if unit else refusal("scale")
    stuck_on = first and tail.startswith(first[0]) and not _has("short-unit", *first)
    if stuck_on or _has("not-a-unit", *own) or not _has("plain-tail", tail):
        raise refusal("tail")
