"""What a template's `solve` writes on: its answers, steps, conditions and exhibits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsFloat

from quizgen.engine import arguments
from quizgen.engine.critical import LARGE_DF, Critical, rivals
from quizgen.engine.plots import figure, within_ranges
from quizgen.exact import Number, Numeric, Truth, number
from quizgen.model import DataFile, Figure, Series, Step
from quizgen.rational import Ratio, leading_zeros
from quizgen.solvers.tables import Df, chi2_critical, f_critical, t_critical

if TYPE_CHECKING:
    from sympy import Expr, Symbol

Range = tuple[SupportsFloat, SupportsFloat]
_CLEAR_MARGIN = Ratio(3, 100)  # a statistic this far from a critical value also looks different from it


class Redraw(Exception):
    """These givens make a poor question."""


class Impossible(Exception):
    """These givens make no question at all."""

    def __init__(self, problem: str, passed: int) -> None:
        super().__init__(problem)
        self.passed = passed  # how many requirements were met before this one


class NumberAnswer(NamedTuple):
    value: Number
    places: int
    unit: str
    bounds: tuple[Numeric | None, Numeric | None]
    mistakes: dict[str, Number]
    may_coincide: bool


class AlgebraAnswer(NamedTuple):
    expression: Expr
    extra: tuple[Symbol, ...]
    mistakes: dict[str, Expr]


def _id(name: str) -> str:
    return name.replace("_", "-").strip("-")


class Draft:
    """One variant while it is solved. Answers and steps also become names in the prose."""

    def __init__(self, story: Any, *, lenient: bool) -> None:
        self.story = story
        self.lenient = lenient  # givens were set, so a poor question is better than none
        self.complaints = self._required = 0
        self.values: dict[str, Any] = {}
        self.steps: dict[str, Step] = {}
        self.numbers: dict[str, NumberAnswer] = {}
        self.expressions: dict[str, AlgebraAnswer] = {}
        self.verdicts: dict[str, dict[str, Truth]] = {}
        self.skipped: set[str] = set()
        self.figures: list[Figure] = []
        self.lookups: dict[str, set[int]] = {}
        self.files: list[DataFile] = []

    def require(self, condition: object, problem: str) -> None:
        """Without this there is no answer: drawn givens are redrawn, and set ones are refused."""
        if not condition:
            raise Impossible(problem, self._required)
        self._required += 1

    def prefer(self, condition: object, problem: str = "a preference is not met") -> None:
        """Without this the question is poor: drawn givens are redrawn, and set ones are kept."""
        if not condition:
            if not self.lenient:
                raise Redraw(problem)
            self.complaints += 1

    def show(self, **values: Any) -> None:
        """Make values available to the prose."""
        self.values.update(values)

    def skip(self, *parts: str) -> None:
        """Leave parts out of this variant, in favour of others that are worth the same."""
        self.skipped.update(arguments.text("A part's id", part) for part in parts)

    def step(
        self, name: str, value: Numeric, places: int | None = None, also: Iterable[Numeric] = ()
    ) -> Number:
        """A value that students write down, and may round to `places`, before they go on."""
        value = number(value)
        self.require(value.defined, f"{_id(name)} is undefined for these givens")
        if places is None:
            zeros = leading_zeros(value.value)
            places = 3 + zeros if zeros else 2
        if self.lenient and 0 < abs(value.value) < Ratio(1, 10 ** int(places)):
            # Set givens can be far smaller than drawn ones, and nobody carries on with 0.00 for 0.0013.
            places = leading_zeros(value.value) + 2
        if _id(name) in self.steps:
            raise ValueError(f"two steps or answers are named {name!r}")
        routes = (value.formula, *(number(route).formula for route in also))
        self.steps[_id(name)] = Step(_id(name), routes, int(places))
        result = value.named(_id(name))
        if isinstance(value, Critical):
            result = Critical(result, value.true, value.rivals)
        self.values[name.replace("-", "_")] = result
        return result

    def ask(
        self,
        part: str,
        value: Numeric,
        shared: Mapping[str, Numeric | None] | None = None,
        /,
        *,
        places: Numeric = 2,
        unit: str = "",
        also: Iterable[Numeric] = (),
        bounds: tuple[Numeric | None, Numeric | None] = (None, None),
        may_coincide: bool = False,
        **mistakes: Numeric | None,
    ) -> Number:
        """The key of a number part. Use the result in later parts, and they follow through.

        `also` holds the results of other valid routes, and `bounds` the least and the most that such
        a quantity can be. Every other keyword is a named mistake, as is each item of `shared`; None
        leaves one out. With `may_coincide`, so is one that gives the key, and there is no redraw: what
        is a slip in one case of a template can be right in another.
        """
        answer = self.step(part, value, int(places), also)
        named = {**(shared or {}), **mistakes}
        slips = {_id(name): number(slip) for name, slip in named.items() if slip is not None}
        self.numbers[_id(part)] = NumberAnswer(answer, int(places), unit, bounds, slips, may_coincide)
        return answer

    def choose(self, part: str, right: str | None = None, /, **conditions: Truth) -> None:
        """The key of a choice: an option's id, or for each option the condition that makes it right."""
        verdicts: dict[str, Truth] = {_id(name): holds for name, holds in conditions.items()}
        self.verdicts[_id(part)] = verdicts if right is None else {right: True, **verdicts}

    def algebra(self, part: str, key: Expr, /, *, symbols: Iterable[Symbol] = (), **mistakes: Expr) -> Expr:
        """The key of an expression part. `symbols` are others that an answer may use."""
        from sympy import sympify

        key = sympify(key, strict=True)
        slips = {_id(name): sympify(slip, strict=True) for name, slip in mistakes.items()}
        self.expressions[_id(part)] = AlgebraAnswer(key, tuple(symbols), slips)
        self.values[part.replace("-", "_")] = key
        return key

    def plot(
        self,
        *series: Series,
        alt: str,
        x: str,
        y: str,
        title: str = "",
        x_range: Range | None = None,
        y_range: Range | None = None,
    ) -> None:
        """A figure after the stem. `alt` describes it for someone who cannot see it, without the answer."""
        self.figures.append(figure(series, alt, x, y, title, x_range, y_range))
        self.prefer(within_ranges(self.figures[-1]), "a figure's data run outside its x_range or y_range")

    def attach(self, name: str, text: str) -> None:
        """A data file for the student."""
        self.files.append(DataFile(arguments.text("The name", name), arguments.text("The content", text)))

    def t_table(self, *df: Numeric) -> None:
        """Supply the t table, with at least these rows."""
        self.lookups.setdefault("t", set()).update(arguments.whole("df", row, 1) for row in df)

    def normal_table(self, *z: Numeric) -> None:
        """Supply the table of Φ, for looking up these values."""
        rows = (int(abs(number(value)).round(2) * 100) // 10 for value in z)
        self.lookups.setdefault("normal", set()).update(rows)

    def critical_t(
        self, df: Numeric | None, level: Numeric, sides: int = 2, *, name: str = "c", lookup: bool = True
    ) -> Number:
        """The table's value, as a step. A df of None gives the normal value. The student gets the table,
        unless `lookup` is off because the prose states the value."""
        return self._critical(name, "t" if lookup else "", df, lambda row: t_critical(row, level, sides), 3)

    def critical_f(
        self, q: Numeric, df: Numeric | None, level: Numeric, *, name: str = "c", lookup: bool = True
    ) -> Number:
        self.require(q <= 10 or not lookup, "the F table ends at 10 restrictions")
        table = f"f-{float(level):g}" if lookup else ""
        return self._critical(name, table, df, lambda row: f_critical(int(q), row, level), 2)

    def critical_chi2(self, df: Numeric, level: Numeric, *, name: str = "c", lookup: bool = True) -> Number:
        return self._critical(name, "chi2" if lookup else "", df, lambda _: chi2_critical(int(df), level), 2)

    def _critical(
        self, name: str, table: str, df: Numeric | None, value_at: Callable[[Df], Number], places: int
    ) -> Number:
        row = None if df is None else int(df)
        self.require(row is None or row > 0, "there are no degrees of freedom left")
        if table:
            self.lookups.setdefault(table, set()).update([] if row is None else [row])
        true, others = value_at(row), rivals(value_at, row)
        # A shorter table has 1.64 where rounding our 1.645 would give 1.65.
        fair = [true, true.round(2), *([others[0].round(places)] if row is None or row > LARGE_DF else [])]
        return self.step(name, Critical(true.round(places), true, others), 2, fair)

    def exceeds(self, statistic: Number, critical: Number) -> Truth:
        """Whether a statistic lies beyond a critical value. A draw is redrawn unless every table and the
        large-sample value agree; for set givens the exact distribution decides."""
        if not isinstance(critical, Critical):
            raise TypeError("exceeds needs the result of critical_t, critical_f or critical_chi2")
        verdict = bool(statistic > critical.true)
        for rival in (critical, *critical.rivals):
            gap = statistic.value - rival.value
            self.prefer(
                gap > _CLEAR_MARGIN if verdict else gap < -_CLEAR_MARGIN, "tables differ on the verdict"
            )
        by_table: Truth = statistic > critical
        return by_table if bool(by_table) == verdict else statistic > critical.true
