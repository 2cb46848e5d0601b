"""What a template's `solve` writes on: its answers, steps, conditions and exhibits."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsFloat

from msgspec.structs import replace

from quizgen.engine import arguments
from quizgen.engine.critical import Critical, chi2_value, f_value, t_value
from quizgen.engine.plots import figure, within_ranges
from quizgen.exact import Number, Numeric, Truth, number
from quizgen.model import DataFile, Figure, Series, Step
from quizgen.rational import Ratio, leading_zeros
from quizgen.solvers.tables import Df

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
    other_methods: list[Number]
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
        self.criticals: dict[str, Critical] = {}  # by step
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
        value = arguments.exact(name, value)
        self.require(value.defined, f"{_id(name)} is undefined for these givens")
        if places is None:
            zeros = leading_zeros(value.value)
            places = 3 + zeros if zeros else 2
        else:
            places = arguments.whole("places", places, 0, arguments.MOST_PLACES)
        if self.lenient and 0 < abs(value.value) < Ratio(1, 10**places):
            # Set givens can be far smaller than drawn ones, and nobody carries on with 0.00 for 0.0013.
            places = leading_zeros(value.value) + 2
        if _id(name) in self.steps:
            raise ValueError(f"two steps or answers are named {name!r}")
        methods = [value, *arguments.methods(also)]
        self.steps[_id(name)] = Step(_id(name), tuple(each.formula for each in methods), places)
        result = self.values[name.replace("-", "_")] = value.named(_id(name))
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

        Every rearrangement of the formula is accepted. `also` holds the results of different methods, and
        `bounds` the least and the most that such a quantity can be. Every other keyword is a named
        mistake, as is each item of `shared`; None leaves one out. With `may_coincide`, a mistake that
        gives the key is left out too, and there is no redraw: what is wrong in one case of a template
        can be right in another.
        """
        places, methods = arguments.whole("places", places, 0, arguments.MOST_PLACES), arguments.methods(also)
        answer = self.step(part, value, places, methods)
        named = arguments.mistakes({**(shared or {}), **mistakes})
        self.numbers[_id(part)] = NumberAnswer(
            answer,
            methods,
            places,
            arguments.text("unit", unit),
            arguments.bounds(bounds),
            {_id(name): mistake for name, mistake in named.items()},
            may_coincide,
        )
        # Whoever has an exact key, such as 1.30, goes on from that and not from the working behind it.
        return answer.as_given().named(_id(part)) if answer.round(places).value == answer.value else answer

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

    def follow(self, part: str, result: Numeric, /, **values: Numeric) -> Number:
        """Link `result` to an expression part: it is that part's key with `values` put in for its symbols.

        A later part that is built on the returned number follows the student's own expression.
        """
        if _id(part) not in self.expressions:
            raise arguments.BadArgument(f"q.follow needs an earlier q.algebra({part!r}, …).")
        at = {name: arguments.exact(name, value).exact for name, value in values.items()}
        step = self.step(f"{part}-value-{len(self.steps)}", result, arguments.MOST_PLACES)
        self.steps[step.step] = replace(self.steps[step.step], expression=_id(part), at=at)
        return step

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
        return self._critical(name, t_value(self._row("t" if lookup else "", df), level, sides))

    def critical_f(
        self, q: Numeric, df: Numeric | None, level: Numeric, *, name: str = "c", lookup: bool = True
    ) -> Number:
        self.require(q <= 10 or not lookup, "the F table ends at 10 restrictions")
        table = f"f-{float(level):g}" if lookup else ""
        return self._critical(name, f_value(int(q), self._row(table, df), level))

    def critical_chi2(self, df: Numeric, level: Numeric, *, name: str = "c", lookup: bool = True) -> Number:
        self._row("chi2" if lookup else "", df)
        return self._critical(name, chi2_value(int(df), level))

    def _row(self, table: str, df: Numeric | None) -> Df:
        """The row for these degrees of freedom, which the student's table, if any, will have."""
        row = None if df is None else int(df)
        self.require(row is None or row > 0, "there are no degrees of freedom left")
        if table:
            self.lookups.setdefault(table, set()).update([] if row is None else [row])
        return row

    def _critical(self, name: str, critical: Critical) -> Number:
        self.criticals[_id(name)] = critical
        return self.step(name, critical.tabled, 2, critical.fair)

    def exceeds(self, statistic: Number, critical: Number) -> Truth:
        """Whether a statistic lies beyond a critical value. A draw is redrawn unless every table and the
        large-sample value agree; for set givens the exact distribution decides."""
        step = getattr(critical, "step", "")
        while step in self.numbers and (formula := self.steps[step].formulas[0])[0] == "ref":
            step = formula[1]  # a part that asks for the critical value itself
        if not (found := self.criticals.get(step)):
            raise TypeError("exceeds needs the result of critical_t, critical_f or critical_chi2")
        verdict = bool(statistic > found.true)
        for other in (critical, *found.nearby):
            gap = statistic.value - other.value
            self.prefer(
                gap > _CLEAR_MARGIN if verdict else gap < -_CLEAR_MARGIN, "tables differ on the verdict"
            )
        by_table: Truth = statistic > critical
        return by_table if bool(by_table) == verdict else statistic > found.true
