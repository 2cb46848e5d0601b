"""Variances, covariances and probability limits, each with the mistakes that break one of their rules."""

from collections.abc import Callable, Iterable, Mapping
from itertools import product

import sympy
from sympy import Expr, Symbol

from quizgen.engine.formulas import (
    formula,
    has_minus_sign,
    shortest_form,
    written_sum,
)
from quizgen.engine.parts.derived import Derived
from quizgen.messages import N_
from quizgen.pipeline.algebra import latex, symbol
from quizgen.solvers.random_variables import Population

FEEDBACK = {
    "weights-not-squared": N_(
        r"A constant factor comes out of a variance squared: $\Var(cW) = c^2 \Var(W)$. This leaves it unsquared."
    ),
    "weights-left-out": N_(
        "This drops the constants that multiply the random variables. They come outside, and stay as factors."
    ),
    "variance-subtracted": N_(
        "This subtracts a variance. A term with a minus sign still adds to the variance, because its"
        " coefficient is squared."
    ),
    "covariances-left-out": N_(
        "This keeps only the variances. Some of the variables here are correlated, so their covariance counts too."
    ),
    "covariance-counted-once": N_(
        r"The variance of a sum has each covariance twice: $\Var(V + W) = \Var(V) + \Var(W) + 2\Cov(V, W)$."
    ),
    "minus-sign-lost": N_(
        r"This loses a minus sign. A covariance keeps the sign of each coefficient: $\Cov(V, -W) = -\Cov(V, W)$."
    ),
    "weights-squared": N_(
        r"This squares a coefficient, as a variance would. In a covariance each comes out once:"
        r" $\Cov(V, cW) = c\Cov(V, W)$."
    ),
    "constant-kept": N_(
        "This keeps the constant term. A constant has no covariance with anything, so it drops out."
    ),
    "constant-kept-and-weights-left-out": N_(
        "This keeps the constant term, which has no covariance with anything. It also drops the coefficients,"
        " which stay as factors."
    ),
    "constant-kept-and-covariances-left-out": N_(
        "This keeps the constant term, which has no covariance with anything. It also leaves out a covariance"
        " that is not zero here."
    ),
    "other-variances-added": N_(
        "This adds the variance of terms that are in only one of the two variables, as the variance of a sum"
        " would. Such a term enters only through its covariance with the other variable."
    ),
    "constant-kept-and-other-variances-added": N_(
        "This keeps the constant term, and adds the variance of terms that are in only one of the two variables."
        " Neither belongs in a covariance."
    ),
    "weights-and-covariances-left-out": N_(
        "This simply adds the variances. Each is multiplied by its squared coefficient, and variables that are"
        " correlated add their covariance too."
    ),
    "assumed-consistent": N_(
        "This is the parameter itself, which is the limit of a consistent estimator. Here the ratio of the"
        " population moments has a further term or factor."
    ),
    "inconsistency-given": N_(
        "This is the inconsistency: the probability limit minus the parameter. The question asks for the limit itself."
    ),
    "inconsistency-subtracted": N_(
        "This gives the inconsistency the wrong sign, and so moves the estimator the wrong way from the parameter."
    ),
    "denominator-left-out": N_(
        "This leaves out the denominator. The estimator is a ratio, and so is its probability limit."
    ),
    "ratio-inverted": N_("This exchanges the numerator and the denominator of the estimator."),
}
# A probability limit does not take over these mistakes from its moments. They would bring in parameters that
# it does not depend on, and that the question need not state.
_NOT_CARRIED = ("constant_kept", "other_variances_added")
_MOST_TERMS_SHOWN = 4  # a longer expansion shows only its terms that are not zero


def named_moments(
    *variables: Symbol,
    correlated: Iterable[tuple[Symbol, Symbol]] = (),
    means: Mapping[Symbol, Expr] | None = None,
) -> Population:
    """A population in which Var(x) is the symbol `vx`, and Cov(x, z) is `cxz` if that pair is correlated."""
    return Population(
        {v: symbol(f"v{v.name}", rf"\sigma_{{{latex(v)}}}^2", positive=True) for v in variables},
        means=means,
        covariances={
            (v, w): symbol(f"c{v.name}{w.name}", rf"\sigma_{{{latex(v)} {latex(w)}}}") for v, w in correlated
        },
    )


def _summed(
    population: Population, first: Expr, second: Expr, factor: Callable[[Expr, Expr, bool], Expr]
) -> Expr:
    """A covariance in which each pair of variables has the factor that a mistaken rule gives it.

    `factor` gets the two coefficients, and whether the pair is one variable with itself.
    """
    pairs = product(population.weights(first).items(), population.weights(second).items())
    return sympy.Add(*(factor(a, b, v == w) * population.stated(v, w) for (v, a), (w, b) in pairs))


def _size(coefficient: Expr) -> Expr:
    return -coefficient if has_minus_sign(coefficient) else coefficient


def _constant(population: Population, combination: Expr) -> Expr:
    return combination.xreplace(dict.fromkeys(population.variables, sympy.S.Zero))


def _expansion(population: Population, first: Expr, second: Expr) -> str:
    """The covariance of two combinations, in terms of those of the variables. It is empty if it says no more."""
    factors: dict[tuple[Symbol, ...], Expr] = {}
    for (v, a), (w, b) in product(population.weights(first).items(), population.weights(second).items()):
        pair = (w, v) if (w, v) in factors else (v, w)
        factors[pair] = factors.get(pair, 0) + a * b
    if len(factors) > _MOST_TERMS_SHOWN:
        factors = {pair: each for pair, each in factors.items() if population.stated(*pair) != 0}
    if list(factors.values()) == [1]:
        return ""
    pairs = sorted(factors, key=lambda pair: pair[0] != pair[1])
    return written_sum(
        (factors[v, w], rf"\Var({latex(v)})" if v == w else rf"\Cov({latex(v)}, {latex(w)})")
        for v, w in pairs
    )


def derive_variance(population: Population, combination: Expr, /, **mistakes: Expr | None) -> Derived:
    """The variance of a linear combination, with the mistakes that break a rule for variances."""

    def by_rule(factor: Callable[[Expr, Expr, bool], Expr]) -> Expr:
        return _summed(population, combination, combination, factor)

    common = {
        "covariances_left_out": by_rule(lambda a, b, own: a * b if own else 0),
        "covariance_counted_once": by_rule(lambda a, b, own: a * b if own else a * b / 2),
        "weights_not_squared": by_rule(lambda a, b, own: _size(a) if own else a * b),
        "variance_subtracted": by_rule(lambda a, b, own: a * _size(a) if own else a * b),
        "weights_left_out": by_rule(lambda a, b, own: 1),
        "weights_and_covariances_left_out": by_rule(lambda a, b, own: 1 if own else 0),
    }
    working = _expansion(population, combination, combination)
    return Derived(population.variance(combination), working, **(common | mistakes))


def derive_covariance(
    population: Population, first: Expr, second: Expr, /, **mistakes: Expr | None
) -> Derived:
    """The covariance of two linear combinations, with the mistakes that break a rule for covariances."""

    def by_rule(factor: Callable[[Expr, Expr, bool], Expr]) -> Expr:
        return _summed(population, first, second, factor)

    common = {
        "covariances_left_out": by_rule(lambda a, b, own: a * b if own else 0),
        "minus_sign_lost": by_rule(lambda a, b, own: _size(a) * _size(b)),
        "weights_left_out": by_rule(lambda a, b, own: a * b / (_size(a) * _size(b))),
        "weights_squared": by_rule(lambda a, b, own: a * b * _size(b)),
    }
    key = population.covariance(first, second)
    constant = _constant(population, second)
    # Some options make two mistakes, or the key would be the one that all the others resemble.
    common |= {
        "constant_kept": key + constant,
        "constant_kept_and_weights_left_out": common["weights_left_out"] + constant,
        "constant_kept_and_covariances_left_out": common["covariances_left_out"] + constant,
    }
    strangers = population.weights(second).keys() - population.weights(first).keys()
    unrelated = population.variance(sum(population.weights(second)[v] * v for v in strangers) + sympy.S.Zero)
    common |= {
        "other_variances_added": key + unrelated,
        "constant_kept_and_other_variances_added": key + unrelated + constant,
    }
    return Derived(key, _expansion(population, first, second), **(common | mistakes))


def derive_plim(
    numerator: Derived, denominator: Derived, target: Expr, /, *, added: Expr = 0, **mistakes: Expr | None
) -> Derived:
    """The probability limit `added + numerator/denominator` of an estimator of `target`.

    Its mistakes include those made in either moment.
    """
    top, bottom = numerator.key, denominator.key
    key = added + top / bottom
    bias = shortest_form(key - target)
    common = {"assumed_consistent": target}
    common |= {name: added + top / each for name, each in denominator.mistakes.items()}
    common |= {name: added + each / bottom for name, each in numerator.mistakes.items()}
    common = {name: each for name, each in common.items() if not name.startswith(_NOT_CARRIED)}
    common |= {
        "inconsistency_given": bias,
        "inconsistency_subtracted": target - bias,
        "denominator_left_out": added + top,
        "ratio_inverted": added + bottom / top if top != 0 else None,
    }
    working = rf"\frac{{{formula(top)}}}{{{formula(bottom)}}}"
    working = f"{formula(added)} + {working}" if added else working
    # A textbook shows the target plus the inconsistency, unless a single fraction is shorter.
    return Derived(target + bias, working, top.free_symbols | bottom.free_symbols, **(common | mistakes))
