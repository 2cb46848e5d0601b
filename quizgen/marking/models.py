"""Reads a typed regression model, shows it back, and finds its columns in a made-up data set."""

import re
from functools import cached_property, lru_cache
from string import digits
from typing import NamedTuple

from quizgen.marking.arithmetic import calculate, parse
from quizgen.marking.expressions import as_latex
from quizgen.marking.linear import REST, NotLinear, linear_form, names_in, nodes
from quizgen.marking.model_words import PATTERNS, spaced_words
from quizgen.marking.points import Point, data_set, logged_dummy
from quizgen.marking.spans import Column, Span, as_column
from quizgen.marking.spelling import refusal
from quizgen.model.question import Formula, Variable

# Symbols and numbers as typed, and operations once each coefficient has its own term. Both bound the work.
LIMITS = {"symbols": 160, "operations": 600}
_LETTERS = {"b": "beta", "d": "delta", "g": "gamma", "a": "alpha", "eps": "epsilon"}  # as they are shown


class Model(NamedTuple):
    left: Formula
    right: Formula
    terms: dict[str, Formula]  # what each coefficient multiplies
    outcome: Formula  # the left side, less whatever has no coefficient on the right
    errors: tuple[str, ...]
    has_weighted_error: bool  # as in u/x

    @property
    def has_offset(self) -> bool:
        """Whether some variable on the right has no coefficient."""
        return len(names_in(self.outcome)) > len(names_in(self.left))


@lru_cache(maxsize=1024)
def read_model(text: str, variables: tuple[Variable, ...]) -> Model:
    """Raises Unreadable."""
    if not text.strip():
        raise refusal("empty")
    text, free = spaced_words(text, variables)
    if text.count("=") != 1:
        raise refusal("one-equation")
    if len(re.findall(r"\w+", text, re.ASCII)) > LIMITS["symbols"]:
        raise refusal("many-terms")
    listed = [each.name for each in variables]
    left, right = (parse(side, {name: name for name in [*listed, *free]}, listed) for side in text.split("="))
    if not names_in(left) or set(names_in(left)) - set(listed):
        raise refusal("left-side", variables=", ".join(listed))
    used = names_in(right)
    logged = [name for name in map(_logged_name, nodes(right)) if name in free and used.count(name) == 1]
    try:
        form = linear_form(_without_logs(right, logged), free)
    except NotLinear:
        raise refusal("nonlinear-model", variables=", ".join(listed)) from None
    outcome = ("-", left, form.pop(REST)) if REST in form else left
    errors = _errors(form)
    for name in logged:
        # Anywhere but in the intercept or the error, log(z) is more likely a variable that is not listed.
        if names_in(form[name]) or (name in errors and not re.search(PATTERNS["error"], name.lower())):
            raise refusal("nonlinear-model", variables=", ".join(listed))
    terms = {name: term for name, term in form.items() if name not in errors}
    if not terms and not errors:
        raise refusal("no-coefficients")
    if sum(not names_in(term) for term in terms.values()) > 1:
        raise refusal("two-intercepts", variables=", ".join(listed))
    if sum(len(list(nodes(term))) for term in terms.values()) > LIMITS["operations"]:
        raise refusal("many-terms")
    return Model(left, right, terms, outcome, errors, any(names_in(form[name]) for name in errors))


def _logged_name(node: Formula) -> str:
    """A in log(A) or log(A^2), and otherwise nothing."""
    if node[0] != "ln":
        return ""
    inside = node[1][1] if node[1][0] == "^" and node[1][2] == "2" else node[1]
    return str(inside[1]) if inside[0] == "ref" else ""


def _without_logs(node: Formula, constants: list[str]) -> Formula:
    """The log of a free constant can take any value, so it is a free constant too."""
    if isinstance(node, str) or node[0] == "ref":
        return node
    if (name := _logged_name(node)) in constants:
        return ("ref", name)
    return (node[0], *(_without_logs(operand, constants) for operand in node[1:]))


def _errors(form: dict[str, Formula]) -> tuple[str, ...]:
    """Which of the free names are error terms. Like the intercept, one mostly stands alone."""
    alone = [name for name, term in form.items() if not names_in(term)]
    # In w0 + w1*x, the numbered w's are coefficients.
    numbered = {name.rstrip(digits) for name in form if name not in alone} - set(form)
    usual = [
        name
        for name in form
        if re.search(PATTERNS["error"], name.lower()) and name.rstrip(digits) not in numbered
    ]
    if found := [name for name in alone if name in usual]:
        if len(found) < len(alone) or len(found) == 1:
            return tuple(found)
        # In u2 - u1 or u + v, neither may be taken for the intercept.
        if not found[0].endswith("0"):
            raise refusal("two-errors")
        return (found[-1],)
    # The error of a weighted model, as in u/x; but after a, b, c and d, an e is a coefficient.
    if len(usual) == 1 and not re.search(r"\d", usual[0]) and not (usual == ["e"] and "d" in form):
        return (usual[0],)
    last = list(form)[-1] if form else ""
    is_error = last in alone and len(form) > 1 and not re.search(PATTERNS["intercept"], last.lower())
    return (last,) if is_error else ()


def model_latex(model: Model, variables: tuple[Variable, ...], own: dict[str, str] | None = None) -> str:
    """`own` has the LaTeX of any free names that are not to be shown as they were typed."""
    free = [*model.terms, *model.errors]
    symbols = [*variables, *(Variable(name, (own or {}).get(name) or _free_latex(name)) for name in free)]
    return " = ".join(as_latex(side, symbols, free) for side in (model.left, model.right))


def _free_latex(name: str) -> str:
    if name == "du":
        return r"\Delta u"
    base = re.split(r"[_\d]", name)[0]
    index = name[len(base) :].lstrip("_")
    base = _LETTERS.get(base, base) if index or len(base) > 1 else base
    if re.search(PATTERNS["greek"], base.lower()):
        base = "\\" + base.lower().replace("epsilon", "varepsilon")
    elif len(base) > 1:
        base = rf"\text{{{base}}}"
    return base + ("" if not index else f"_{{{index}}}" if index.isdigit() else rf"_{{\text{{{index}}}}}")


class Design:
    """A model's outcome and regressors, as columns of made-up data. Raises Unreadable."""

    def __init__(self, model: Model, variables: tuple[Variable, ...], key: Model) -> None:
        self.model = model
        shares = any(_column(each, variables, False) is None for each in (key.outcome, *key.terms.values()))
        columns = [_column(each, variables, shares) for each in ("1", model.outcome, *model.terms.values())]
        if None in columns:
            raise refusal("undefined-expression")
        self.constant, self.outcome, *self.regressors = filter(None, columns)

    @cached_property
    def span(self) -> Span:
        return Span(self.regressors)

    @property
    def is_collinear(self) -> bool:
        return self.span.rank < len(self.regressors)

    def same_as(self, other: "Design") -> bool:
        """Whether each is a reparameterisation of the other, and both or neither can be estimated.

        The outcomes may differ in scale and by regressors: y - x on x is the same model as y on x.
        """
        return (
            (self.span.rank, self.is_collinear) == (other.span.rank, other.is_collinear)
            and all(column in other.span for column in self.regressors)
            and (self.outcome in other.span) == (other.outcome in other.span)
            and self.outcome in Span([*other.regressors, other.outcome])
        )


@lru_cache(maxsize=512)
def design(text: str, key: str, variables: tuple[Variable, ...]) -> Design:
    """The design of a typed model, in data for which the key is defined. Raises Unreadable."""
    return Design(read_model(text, variables), variables, read_model(key, variables))


@lru_cache(maxsize=64)
def _data(variables: tuple[Variable, ...], shares: bool) -> list[Point]:
    return data_set(variables, shares=shares)


@lru_cache(maxsize=2048)
def _column(formula: Formula, variables: tuple[Variable, ...], shares: bool) -> Column | None:
    """None if the formula is undefined in some row."""
    dummies = {each.name for each in variables if each.dummy}

    def defined(node: Formula) -> Formula:
        if isinstance(node, str) or node[0] == "ref":
            return node
        if node[0] == "ln" and node[1][0] == "ref" and node[1][1] in dummies:
            return ("ref", logged_dummy(node[1][1]))
        return (node[0], *map(defined, node[1:]))

    formula = defined(formula)
    try:
        return as_column([calculate(formula, row) for row in _data(variables, shares)])
    except (ArithmeticError, ValueError):
        return None
