"""Splits the words of a typed model into variables, functions and freely named coefficients."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from quizgen.marking.arithmetic import FUNCTIONS
from quizgen.marking.series import ELLIPSIS, written_out
from quizgen.marking.spelling import LOG_WITH_BASE, Rule, one_spelling, refusal, rewrite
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
    ELLIPSIS,
    Rule(r"\*\*", "^"),
    Rule(r"(?:Δ|\\Delta) ?(?=[A-Za-zα-ω\\(])", "∆"),  # the sign for a change, which is not the Greek letter
    Rule(r"\b(ln|log)A\b", r"\1 A"),
    Rule(LOG_WITH_BASE, refuse="symbol-base"),
    Rule(r"(ln|log)\^(?:2|\(2\)) ?(\([^()]*\))", r"\1\2^2"),
    Rule(r"\^ ?-?1 ?/", refuse="open-end"),
    Rule(r"^[^=]*[~∼]", refuse="r-formula"),
    Rule(r"[<>≤≥≠~]|!=", refuse="one-equation"),
    # Without its subscript, the unit effect a_i would pass for the intercept.
    Rule(
        r"[=+] ?\\?(?:a|alpha|gamma|delta|lambda|[αγδλ])_(?:[it]|\{[it]\}) *(?:[-+]|$)",
        refuse="varying-intercept",
    ),
    Rule(r"(\bb|beta|β)_(\d)t\b", r"\1_\2 t"),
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
    "coefficient": rf"^(?:{_GREEK}|const(?:ant)?|cons|intercept|error|err|eps|du|[a-z])(?:_?\d+|_(?!lag)[a-z]+\d*)?$",
    "times": r"(?<=[\w)]) +[xX] +(?=[A-Za-z(])",
    "x-or-times": r"[A-Za-z)] +[xX] +[A-Za-z(]| [xX] +[xX]\b",
    "change": r"∆ ?(\w*)",
    "change-variable": r"^d_?[A-Za-z]\d*$",
    "changed-error": r"^(?:[uev]|eps|epsilon)(?:i|t|it)?$",
    "word-and-t": r"([A-Za-z]+\d*)(?:t\b|\(t\))",
    "greek": rf"^(?:{_GREEK})$",
    "error": r"^(?:[uevw]|du|eps|epsilon|err|error|nu|eta|xi|omega|upsilon)\d*$",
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
    text, known = one_spelling(rewrite(text, BEFORE)), variable_spellings(variables)
    if "t" in known and _has_unclear_t(text, known):
        raise refusal("t-or-subscript")
    text = written_out(without_latex(rewrite(text, SUBSCRIPTS)))
    text = re.sub(PATTERNS["change"], lambda found: _change(found[1], variables), text, flags=re.ASCII)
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


def _has_unclear_t(text: str, known: dict[str, str]) -> bool:
    """Whether after(t) or aftert could be a product. It is a subscript if the outcome has one like it."""
    spellings = {each.lower() for each in known}

    def has_t(side: str) -> bool:
        return any(
            found[1].lower() in spellings and found[0].lower() not in spellings
            for found in re.finditer(PATTERNS["word-and-t"], side, re.ASCII)
        )

    left, _, right = text.partition("=")
    return has_t(right) and not re.search(PATTERNS["word-and-t"], left, re.ASCII)


def _change(word: str, variables: tuple[Variable, ...]) -> str:
    """What stands for the change in `word`: the listed variable dy for y, or du for the error."""
    quantities = [each.name for each in variables if not each.dummy]
    spelt = "d" + word.replace("_", "").lower()
    for spelling, name in variable_spellings(variables).items():
        if (
            word
            and name in quantities
            and spelt in (spelling.lower() + end for end in ("", *SUBSCRIPT_LETTERS))
        ):
            return f" {name} "
    is_differenced = any(re.search(PATTERNS["change-variable"], name) for name in quantities)
    if is_differenced and re.search(PATTERNS["changed-error"], word):
        return " du "
    raise refusal("change", variables=", ".join(each.name for each in variables))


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
