"""Whether two hypotheses, or two models, say the same. This shares no code and no method with the marker:
sympy parses the text and works on the symbols themselves, where the marker works on numbers."""

import re
from functools import cache
from itertools import pairwise

import sympy
from sympy.parsing.sympy_parser import convert_xor, parse_expr, rationalize, standard_transformations

TRANSFORMATIONS = (*standard_transformations, convert_xor, rationalize)
FUNCTIONS = {"log": sympy.log, "ln": sympy.log, "sqrt": sympy.sqrt, "exp": sympy.exp}


def read(text):
    text = re.sub(r"\blambda\b", "lambda_", text.replace("−", "-"))
    names = {name: sympy.Symbol(name, positive=True) for name in re.findall(r"[A-Za-z]\w*", text)}
    return parse_expr(text.strip(), names | FUNCTIONS, TRANSFORMATIONS)


def same_hypothesis(first, second, variables):
    names = tuple(each["name"] for each in variables)
    return normal_form(first, names) == normal_form(second, names)


@cache
def normal_form(text, names):
    """The equations in reduced row echelon form, and each other restriction scaled to a leading ±1."""
    symbols, rows = [read(name) for name in names], {"=": [], "!=": [], "<": [], "<=": []}
    for piece in re.split(r",|;| and | or ", text):
        split = re.split(r"(!=|<=|>=|=|<|>)", piece)
        for (left, right), sign in zip(pairwise(split[::2]), split[1::2], strict=True):
            difference = read(right) - read(left) if ">" in sign else read(left) - read(right)
            weights, constant = sympy.linear_eq_to_matrix([difference], symbols)
            rows[sign.replace(">", "<")].append([*weights, *constant])

    def echelon(some):
        return tuple(tuple(row) for row in sympy.Matrix(some).rref()[0].tolist() if any(row)) if some else ()

    def scaled(row):
        return tuple(each / abs(next(filter(None, row), 1)) for each in row)

    # "b1 != 0 or b2 != 0" denies a set of equations, so only the span of those matters.
    unequal = {echelon(rows["!="])} if " or " in text else {echelon([row]) for row in rows["!="]}
    return echelon(rows["="]), unequal, set(map(scaled, rows["<"])), set(map(scaled, rows["<="]))


def same_model(first, second, variables):
    """Both can be estimated, their regressors span one space, and their outcomes differ only within it."""
    described = tuple((each["name"], each.get("dummy", False), each.get("category", 0)) for each in variables)
    (y, xs), (other_y, other_xs) = (regression(text, described) for text in (first, second))
    return len(xs) == len(other_xs) == rank(xs) == rank(other_xs) == rank(xs + other_xs) and rank(
        (*xs, y)
    ) == rank((*xs, other_y)) == rank((*xs, y, other_y))


@cache
def regression(text, variables):
    """The outcome and the regressors. The error term is u, e or v, and other free names are coefficients."""
    left, right = map(read, text.split("="))
    data = {read(name) for name, _, _ in variables}
    free = sorted(right.free_symbols - data, key=str)
    regressors = [right.diff(each) for each in free if each.name not in ("u", "e", "v")]
    assert not any(each.free_symbols - data for each in regressors), f"{text} is not linear"
    outcome = left - right.subs(dict.fromkeys(free, 0))
    return simplest(outcome, variables), tuple(simplest(each, variables) for each in regressors)


def simplest(term, variables):
    """Multiplied out, with each category's last dummy as 1 less the others, and with d·d = d."""
    categories = {}
    for name, _, category in variables:
        if category:
            categories.setdefault(category, []).append(read(name))
    term = sympy.expand(term.subs({own[-1]: 1 - sum(own[:-1]) for own in categories.values()}))
    dummies = {read(name) for name, dummy, _ in variables if dummy}
    term = term.replace(lambda node: node.is_Pow and node.base in dummies, lambda node: node.base)
    possible = [
        each
        for each in sympy.Add.make_args(term)
        if all(len(each.free_symbols & set(own)) < 2 for own in categories.values())
    ]
    return sympy.Add(*possible)


def rank(terms):
    weights = [term.as_coefficients_dict() for term in terms]
    monomials = list({monomial for each in weights for monomial in each})
    return sympy.Matrix([[each.get(monomial, 0) for monomial in monomials] for each in weights]).rank()
