"""Splits the words of a typed model into variables, functions and freely named coefficients."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from quizgen.marking.arithmetic import FUNCTIONS
from quizgen.marking.spelling import Rule, one_spelling, refusal, rewrite
from quizgen.marking.symbols import without_latex
from quizgen.model.question import Variable

# The practice page takes its limits, rules and patterns from here.
LIMITS = {"length": 500, "word": 60}
_GREEK = (
    "alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|upsilon|phi|chi|psi"
    "|omega"
)
BEFORE = (
    Rule("ₜ[₋-]([₁-₉])", r"_{t-\1}"),
    Rule("ᵢ(?=[₀-₉])"),
    Rule("[ᵢⱼₜ]+", "_i "),
    Rule("[ϵɛ]", "ε"),
)
SUBSCRIPTS = (
    Rule(r"""^["'“`$ ]+|["'”`$?. ]+$"""),
    Rule(r"\*\*", "^"),
    Rule(r"(?:[Ll]og|LOG)_?\{?\d+\}? ?\(", refuse="base"),
    Rule(r"(ln|log)\^(?:2|\(2\)) ?(\([^()]*\))", r"\1\2^2"),
    Rule(r"\^ ?-?1 ?/", refuse="open-end"),
    Rule(r"[<>≤≥≠~]|!=", refuse="one-equation"),
    Rule(r"(?<=[\w}])_?[{(\[](?:i,? ?)?t ?- ?(\d+)[})\]]", r"_lag\1 "),
    Rule(r"(?<=\w)(?:[(\[]|_\{)-([1-9])[)}\]]", r"_lag\1 "),
    Rule(r"_i?t-([1-9])\b(?![.,])", r"_lag\1 "),
    Rule(r"(?<=\w)(?<!\bb\d)(?<!beta\d)(?<!β\d)(?<!log)(?<!ln)(?<!sqrt)(?<!exp)\(t\)", " "),
    Rule(r"_\{(\d+),? ?(?:[ijt]|it)\}|_(\d)(?:[ijt]|it)\b", r"_\1\2 "),
    Rule(r"_\{i,? ?(\d+)\}|_i(\d)\b", r"_\1\2 "),
    Rule(r"_\{(?:[ijt],? ?){1,3}\}|_[ijt]{1,3}\b|\[(?:i|it|i,t)\]|(?<=[A-Za-z])\[t\]", " "),
    Rule(r"_[{(\[](?!\w+\}|\\)", refuse="subscript"),  # or x_{t+1} would be a product
    Rule(r"(_\{\w+\}|\\(?:text|math[a-z]+)\{[\\\w]+\})", r"\1 "),
    Rule(r"(?<=[A-Za-z\d}])(?=\\[A-Za-z])(?<!\\hat)", " "),
    Rule(r"\\[,;! ]", " "),
    Rule(r" +_", "_"),
    Rule(r"(?<=[A-Za-z])[:#](?=[A-Za-z])", "*"),
    Rule(r"(?<![A-Za-z])(b|beta|β) (?=\d)", r"\1"),
)
PATTERNS = {
    # A number's exponent, as in 2e-3, is no word.
    "word": r"(?!(?<=\d)[eE][-+]?\d)[A-Za-z]\w*",
    "coefficient": rf"^(?:{_GREEK}|const(?:ant)?|cons|intercept|error|err|eps|[a-z])(?:_?\d+|_(?!lag)[a-z]+\d*)?$",
    "times": r"(?<=[\w)]) +[xX] +(?=[A-Za-z(])",
    "x-or-times": r"[A-Za-z)] +[xX] +[A-Za-z(]| [xX] +[xX]\b",
    "greek": rf"^(?:{_GREEK})$",
    "error": r"^(?:[uevw]|eps|epsilon|err|error|nu|eta|xi|omega|upsilon)\d*$",
    "intercept": r"^(?:[abck]|alpha|beta|const|constant|cons|intercept)$|\d",
    "hat": r"hat(?:[A-Za-z]|\b)|\dhat|hat\d",
}
SUBSCRIPT_LETTERS = ("i", "t", "it")
NEVER_RECASED = ("a", "b", "e", "u", "v")  # more likely a coefficient or the error than A, B, E, U or V


@lru_cache(maxsize=256)
def variable_spellings(variables: tuple[Variable, ...]) -> dict[str, str]:
    """Maps each spelling to its variable. Underscores are left out, and a lag is also spelt as ylag1."""
    names = [each.name for each in variables]
    known = {name.replace("_", ""): name for name in names}
    for name in names:
        known.setdefault(rewrite(name, SUBSCRIPTS).strip().replace("_", ""), name)
        if lag := re.fullmatch(r"(?P<of>\w+?)_?(?:lag_?(?P<by>\d*))", name) or re.fullmatch(
            r"lag(?P<by>\d*)_?(?P<of>\w+)", name
        ):
            known.setdefault(f"{lag['of'].replace('_', '')}lag{lag['by'] or 1}", name)
        elif (lag := re.fullmatch(r"(\w+)_(\d)", name)) and lag[1] in names:
            known.setdefault(f"{lag[1].replace('_', '')}lag{lag[2]}", name)
    return known


def spaced_words(text: str, variables: tuple[Variable, ...]) -> tuple[str, list[str]]:
    """The text with a space round each symbol, and the names that are no variables. Raises Unreadable.

    "β_1educ_i" becomes " beta1 educ ".
    """
    if len(text) > LIMITS["length"]:
        raise refusal("long", limit=LIMITS["length"])
    text = without_latex(rewrite(one_spelling(rewrite(text, BEFORE)), SUBSCRIPTS))
    known = dict(variable_spellings(variables))
    if "x" not in map(str.lower, known):
        text = re.sub(PATTERNS["times"], "*", text, flags=re.ASCII)
    elif re.search(PATTERNS["x-or-times"], text, re.ASCII):
        raise refusal("x-or-times")
    # Any case will do, unless the variable is also typed in its own: d*D has a coefficient d.
    recased = {
        spelling.lower(): name
        for spelling, name in known.items()
        if spelling.lower() not in NEVER_RECASED
        and not (
            re.fullmatch(r"[A-Za-z]\d*", spelling)
            and re.search(rf"(?<![A-Za-z]){spelling}(?![A-Za-z])", text.replace("_", ""))
        )
    }
    free: dict[str, None] = {}

    def spaced(word: re.Match[str]) -> str:
        coefficient, rest = _split(word[0], known, recased, variables)
        if coefficient:
            free[coefficient] = None
        return f" {' '.join([coefficient, *rest])} "

    return re.sub(PATTERNS["word"], spaced, text, flags=re.ASCII), list(free)


def _split(
    word: str, known: dict[str, str], recased: dict[str, str], variables: Sequence[Variable]
) -> tuple[str, list[str]]:
    """A word's leading coefficient, if it has one, and the variables and functions after that."""

    @cache
    def factors(text: str) -> list[str] | None:
        if not text:
            return []
        for end in range(len(text), 0, -1):
            head, tail = text[:end], text[end:]
            name = known.get(head) or recased.get(head.lower())
            if name and tail in SUBSCRIPT_LETTERS:
                return [name]
            if (name := name or FUNCTIONS.get(head.lower())) and (rest := factors(tail)) is not None:
                return [name, *rest]
        return None

    if len(word) > LIMITS["word"]:
        raise refusal("many-terms")
    if (whole := factors(word.replace("_", ""))) is not None and (len(whole) == 1 or "_" not in word):
        return "", whole
    for end in range(len(word), 0, -1):
        head, tail = word[:end], word[end:].replace("_", "")
        if re.search(PATTERNS["coefficient"], head.lower()):
            name = re.sub(r"_(?=\d)", "", head)
            if tail in SUBSCRIPT_LETTERS and re.search(PATTERNS["error"], name.lower()):
                return name, []
            if (rest := factors(tail)) is not None:
                return name, rest
    if re.search(PATTERNS["hat"], word):
        raise refusal("fitted-model")
    raise refusal("variables", typed=word[:20], variables=", ".join(each.name for each in variables))
