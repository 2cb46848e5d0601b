"""A student who works a key's formula in an order of their own, and rounds every result on the way.

It shares nothing with the bound in quizgen/numbers/tolerance.py: it multiplies brackets out, takes common
factors out, reorders and regroups at random, and then does the arithmetic in decimals.
"""

from decimal import ROUND_HALF_UP, Decimal
from statistics import NormalDist
from typing import NamedTuple


class Sum(NamedTuple):
    terms: tuple  # of (+1 or -1, expression)
    kind: str = "sum"


class Product(NamedTuple):
    factors: tuple  # of (+1 to multiply or -1 to divide, expression)
    kind: str = "product"


class Call(NamedTuple):
    name: str
    arguments: tuple


class Output(NamedTuple):
    """A number that a program prints with more digits than a student copies."""

    value: Decimal


# Nobody multiplies a formula out into more numbers than this, and nested brackets could grow without end.
LONGEST = 300

FUNCTIONS = {
    "sqrt": Decimal.sqrt,
    "exp": Decimal.exp,
    "ln": Decimal.ln,
    "abs": abs,
    "^": lambda base, exponent: base**exponent if exponent else Decimal(1),
    "normal-cdf": lambda z: Decimal(NormalDist().cdf(float(z))),
}


def to_places(value, places):
    return value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def four_digits(places):
    """As students are told: four significant digits, and the decimals that the answer needs."""
    return lambda value: to_places(value, min(18, max(places, 3 - value.adjusted())))


def expression(number):
    """All the working behind one of the solver's numbers, down to the givens."""
    if not number.operands:
        value = Decimal(number.value.numerator) / Decimal(number.value.denominator)
        return value if value == round(value, 6) else Output(value)
    first, *rest = map(expression, number.operands)
    match number.operation:
        case "neg":
            return summed([(-1, first)])
        case "+" | "-":
            return summed([(1, first), (1 if number.operation == "+" else -1, *rest)])
        case "*" | "/":
            return multiplied([(1, first), (1 if number.operation == "*" else -1, *rest)])
        case "^" if rest[0] in range(2, 7):
            return multiplied([(1, first)] * int(rest[0]))
    return Call(number.operation, (first, *rest))


def _flattened(kind, members):
    flat = []
    for sign, member in members:
        inner = member[0] if isinstance(member, kind) else [(1, member)]
        flat += [(sign * own, each) for own, each in inner]
    return flat[0][1] if len(flat) == 1 and flat[0][0] == 1 else kind(tuple(flat))


def summed(terms):
    return _flattened(Sum, terms)


def multiplied(factors):
    return _flattened(Product, factors) if factors else Decimal(1)


def rearranged(node, r):
    if isinstance(node, Call):
        return Call(node.name, tuple(rearranged(each, r) for each in node.arguments))
    if isinstance(node, Product):
        node = multiplied([(power, rearranged(each, r)) for power, each in node.factors])
        while isinstance(node, Product) and r.random() < 0.4:
            node = _distributed(node, r)
    elif isinstance(node, Sum):
        node = summed([(sign, rearranged(each, r)) for sign, each in node.terms])
        if isinstance(node, Sum) and r.random() < 0.4:
            node = _factored(node, r)
    return node


def _distributed(product, r):
    """(a - b) × c / d → a/d - b/d, times c: some of the other factors go into a bracket."""
    brackets = [i for i, (power, each) in enumerate(product.factors) if power == 1 and isinstance(each, Sum)]
    if not brackets:
        return product
    others = list(product.factors)
    _, bracket = others.pop(r.choice(brackets))
    r.shuffle(others)
    count = r.randint(1, len(others))
    inside = summed([(sign, multiplied([(1, term), *others[:count]])) for sign, term in bracket.terms])
    longer = multiplied([(1, inside), *others[count:]])
    return longer if _length(longer) <= LONGEST else product


def _length(node):
    """How many numbers a student would write down."""
    if isinstance(node, Sum | Product):
        return sum(_length(each) for _, each in node[0])
    return sum(map(_length, node.arguments)) if isinstance(node, Call) else 1


def _factored(total, r):
    """a×c + b×c + d → (a + b)×c + d."""
    terms = [(s, list(each.factors) if isinstance(each, Product) else [(1, each)]) for s, each in total.terms]
    common = r.choice(r.choice(terms)[1])
    sharing = [(sign, factors) for sign, factors in terms if common in factors]
    if len(sharing) < 2:
        return total
    rest = [(sign, multiplied(factors)) for sign, factors in terms if common not in factors]
    for _, factors in sharing:
        factors.remove(common)
    bracket = summed([(sign, multiplied(factors)) for sign, factors in sharing])
    return summed([(1, multiplied([(1, bracket), common])), *rest])


def answer(formula, r, keep):
    """One student's result. Every fourth keeps the brackets, but may divide by a ratio to multiply by it."""
    if r.random() < 0.25:
        return worked(formula, r, keep, may_invert=True)
    return worked(rearranged(formula, r), r, keep, may_invert=False)


def worked(node, r, keep, may_invert):
    """The result, with each value on the way rounded by `keep`. The last one is left to the caller."""
    if isinstance(node, Decimal):
        return node
    if isinstance(node, Output):
        return node.value

    def written(each):
        return each if isinstance(each, Decimal) else keep(worked(each, r, keep, may_invert))

    if isinstance(node, Call):
        return FUNCTIONS[node.name](*map(written, node.arguments))
    if len(node[0]) == 1:
        ((sign, only),) = node[0]
        return -worked(only, r, keep, may_invert) if isinstance(node, Sum) else 1 / written(only)
    waiting = [(sign, written(each)) for sign, each in node[0]]
    while len(waiting) > 1:
        r.shuffle(waiting)
        # a × c / b can be a / (b / c), so a pair may turn upside down while another factor stays on top.
        pair = [waiting.pop(), waiting.pop()]
        if not (may_invert and any(sign > 0 for sign, _ in waiting) and all(value for _, value in pair)):
            pair.sort(key=lambda member: -member[0])
        (sign, first), (other, second) = pair
        if isinstance(node, Sum):
            result = first + second if sign == other else first - second
        else:
            result = first * second if sign == other else first / second
        waiting.append((sign, keep(result) if waiting else result))
    ((sign, result),) = waiting
    return result if sign == 1 else -result if isinstance(node, Sum) else 1 / keep(result)
