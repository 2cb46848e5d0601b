"""A result that sympy derived, as a textbook would print it and as a student would work it out."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import prod

import sympy
from sympy import Expr

from quizgen.messages import _
from quizgen.numbers.exact import Number, Numeric, number
from quizgen.pipeline.algebra import latex

_fraction = lru_cache(maxsize=8192)(sympy.fraction)


@lru_cache(maxsize=4096)
def shortest_form(value: Expr) -> Expr:
    """The value as given, factorised or multiplied out, whichever has the fewest operations."""
    value = sympy.S(value)
    if value.is_Atom:
        return value
    factored = sympy.factor(value)
    top, bottom = _fraction(factored)
    forms = (value, factored, sympy.expand(value), top / sympy.expand(bottom))
    return min(map(_with_usual_signs, forms), key=_operations)


def _with_usual_signs(value: Expr) -> Expr:
    """sympy factorises with φ − 1 where a textbook has 1 − φ. A positive symbol, as in n − 1, stays first."""
    if value.is_Add:
        return sympy.Add(*map(_with_usual_signs, value.args))
    factors, sign = [], 1
    for base, power in (each.as_base_exp() for each in sympy.Mul.make_args(value)):
        is_backwards = base.is_Add and base.as_coeff_Add()[0] < 0
        is_turned = is_backwards and not any(each.is_positive for each in base.free_symbols)
        factors.append((-base if is_turned else base) ** power)
        sign *= (-1) ** power if is_turned else 1
    # A leading minus goes into a difference, if one has no constant to keep in its place: (a − b)/c, not −(b − a)/c.
    differences = [each for each in factors if each.is_Add and any(map(has_minus_sign, each.args))]
    differences = [each for each in differences if each.as_coeff_Add()[0] == 0]
    if differences and sign * value.as_coeff_Mul()[0] < 0:
        factors[factors.index(differences[0])], sign = -differences[0], -sign
    return sympy.Mul(sign, *factors)


def _operations(value: Expr) -> int:
    if value.is_Atom:
        return int(value.is_Rational and not value.is_Integer)
    operands = [
        each for each in value.args if not (value.is_Mul and each == -1)
    ]  # a minus in place of a plus
    return len(operands) - 1 + sum(map(_operations, operands))


def has_minus_sign(value: Expr) -> bool:
    """Whether a product has a negative number among its factors. A sum has no sign of its own."""
    return bool(value.as_coeff_Mul()[0] < 0)


@lru_cache(maxsize=4096)
def _terms(total: Expr) -> list[Expr]:
    return sorted(total.as_ordered_terms(), key=has_minus_sign)


@lru_cache(maxsize=4096)
def _signed_terms(total: Expr) -> list[tuple[bool, Expr]]:
    return [(True, -term) if has_minus_sign(term) else (False, term) for term in _terms(total)]


def _factors(product: Expr) -> list[Expr]:
    """The number first, then the symbols by name, then the brackets."""

    def place(factor: Expr) -> tuple[bool, bool, str]:
        base = factor.as_base_exp()[0]
        return not factor.is_Number, base.is_Add, getattr(base, "name", "")

    return sorted(product.args, key=place)


@lru_cache(maxsize=4096)
def in_reading_order(value: Expr) -> Expr:
    """The same value with its positive terms first: n − 1, where sympy stores −1 + n. It is for printing only."""
    if value.is_Add:
        return sympy.Add(*map(in_reading_order, _terms(value)), evaluate=False)
    if value.is_Mul:
        return sympy.Mul(*map(in_reading_order, _factors(value)), evaluate=False)
    if value.is_Pow:
        return sympy.Pow(in_reading_order(value.base), value.exp, evaluate=False)
    return value


def formula(value: Expr) -> str:
    """The LaTeX of a value in its shortest form."""
    return latex(in_reading_order(shortest_form(value)))


def written_sum(terms: Iterable[tuple[Expr, str]]) -> str:
    """Pairs of a coefficient and what it multiplies, as a sum in LaTeX in the order given.

    A coefficient of 1 is not written, and a term with a coefficient of 0 is left out.
    """
    written = ""
    for coefficient, name in terms:
        size = shortest_form(coefficient)
        if size == 0:
            continue
        is_negative = has_minus_sign(size)
        size = -size if is_negative else size
        factor = "" if size == 1 and name else latex(in_reading_order(size))
        if size.is_Add and name:
            factor = f"({factor})"
        written += f" {'-' if is_negative else '+'} {factor} {name}"
    return " ".join(written.split()).removeprefix("+ ") or "0"


def worked_out(value: Expr, numbers: Mapping[str, Numeric]) -> Number:
    """A rational expression with numbers for its symbols, as a `Number` that remembers that formula."""
    if value.is_Symbol:
        return number(numbers[value.name])
    if value.is_Integer:
        return number(int(value))
    if value.is_Add:
        first, *others = (worked_out(term, numbers) for term in value.args)
        return sum(others, first)
    top, bottom = _fraction(value)
    if bottom != 1:
        return worked_out(top, numbers) / worked_out(bottom, numbers)
    if value.is_Mul:
        first, *others = (worked_out(factor, numbers) for factor in value.args)
        return prod(others, start=first)
    if value.is_Pow and value.exp.is_Integer:
        return worked_out(value.base, numbers) ** int(value.exp)
    raise ValueError(f"{value} is not a ratio of polynomials")


def with_numbers(value: Expr, numbers: Mapping[str, Numeric]) -> str:
    """The LaTeX of a rational expression with numbers for its symbols, before anything is worked out."""
    return _filled(value, {name: str(number(each)) for name, each in numbers.items()})


def _filled(value: Expr, texts: Mapping[str, str], *, is_factor: bool = False) -> str:
    if value.is_Atom:
        return texts[value.name] if value.is_Symbol else latex(value)
    if value.is_Add:
        first, *others = _signed_terms(value)
        text = ("-" if first[0] else "") + _filled(first[1], texts)
        text += "".join(f" {'-' if minus else '+'} {_filled(size, texts)}" for minus, size in others)
        return f"({text})" if is_factor else text
    top, bottom = _fraction(value)
    if bottom != 1:
        return rf"\frac{{{_filled(top, texts)}}}{{{_filled(bottom, texts)}}}"
    if value.is_Pow:
        return f"{_filled(value.base, texts, is_factor=True)}^{{{value.exp}}}"
    factors = (_filled(each, texts, is_factor=True) for each in _factors(value) if each != -1)
    return ("-" if -1 in value.args else "") + r" \times ".join(factors)


def listed(items: Sequence[str]) -> str:
    """Formulas as a list for a sentence."""
    *others, last = (f"${each}$" for each in items)
    return _("{others} and {last}").format(others=", ".join(others), last=last) if others else last
