"""Sums over a sample, such as Σxy, as symbols that a student can type."""

from collections.abc import Iterable, Mapping, Sequence

import sympy
from sympy import Expr, Symbol

from quizgen.engine.formulas import has_minus_sign, listed, worked_out, written_sum
from quizgen.numbers.exact import Number, Numeric
from quizgen.pipeline.algebra import latex, symbol
from quizgen.solvers.regression import total


class Sums:
    """The sums of products of a sample's variables. Σx²y is the symbol `Txxy`, and Σy/x is `Tyoverx`."""

    def __init__(self, *variables: Symbol) -> None:
        self._variables, self.size = variables, symbol("n", positive=True)
        self._summands: dict[Symbol, Expr] = {}

    def of(self, term: Expr) -> Expr:
        """The sum of `term` over the sample. Constants come outside, and a constant alone is counted n times."""
        found = sympy.S.Zero
        for each in sympy.Add.make_args(sympy.expand(term)):
            constant, summand = each.as_independent(*self._variables, as_Add=False)
            found += constant * (self.size if summand == 1 else self._symbol(summand))
        return found

    def _symbol(self, summand: Expr) -> Symbol:
        powers = summand.as_powers_dict()
        if not all(name in self._variables and power.is_Integer for name, power in powers.items()):
            raise ValueError(f"{summand} is not a product of whole powers of the sample's variables")
        above = [name for name in self._variables for _ in range(powers[name])]
        below = [name for name in self._variables for _ in range(-powers[name])]
        typed, printed = ("".join(map(spell, above)) or "1" for spell in (str, latex))
        if below:
            typed += "over" + "".join(map(str, below))
            printed += "/" + "".join(map(latex, below))
        made = symbol(f"T{typed}", f"T_{{{printed}}}")
        self._summands[made] = summand
        return made

    def among(self, values: Iterable[Expr]) -> list[Symbol]:
        """The sums that these values contain, the simplest first."""
        used = {each for value in values for each in value.free_symbols} & self._summands.keys()
        return sorted(used, key=lambda each: (len(each.name), each.name))

    def spelled(self, name: Symbol) -> str:
        r"""The symbol for Σxy as `\sum x_i y_i`."""
        powers = self._summands[name].as_powers_dict()

        def factors(sign: int) -> str:
            own = ((each, sign * powers[each]) for each in self._variables)
            return " ".join(f"{latex(x)}_i" + (f"^{k}" if k > 1 else "") for x, k in own if k > 0)

        return rf"\sum \frac{{{factors(1) or 1}}}{{{factors(-1)}}}" if factors(-1) else rf"\sum {factors(1)}"

    def legend(self, values: Iterable[Expr]) -> str:
        """The definitions of the sums that these values contain, as a list for a sentence."""
        return listed([f"{latex(each)} = {self.spelled(each)}" for each in self.among(values)])

    def written(self, value: Expr) -> str:
        """A value that is linear in the sums, in LaTeX with its summation signs."""
        value, sums = sympy.expand(value), self.among([value])
        terms = [(value.coeff(each), self.spelled(each)) for each in sums]
        terms.append((value.xreplace(dict.fromkeys(sums, sympy.S.Zero)), ""))
        return written_sum(sorted(terms, key=lambda term: has_minus_sign(term[0])))

    def numbers(self, values: Iterable[Expr], columns: Mapping[str, Sequence[Numeric]]) -> dict[str, Number]:
        """The sums that these values contain, and n, worked out from a column for each variable."""
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        found = {
            each.name: total([worked_out(self._summands[each], row) for row in rows])
            for each in self.among(values)
        }
        return found | {"n": worked_out(sympy.Integer(len(rows)), {})}
