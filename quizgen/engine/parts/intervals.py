"""The limits of a confidence interval."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

from quizgen.engine.draft import Draft
from quizgen.engine.parts.working import degrees_of_freedom, show_working
from quizgen.numbers.exact import Number, Numeric, number
from quizgen.pipeline.prose import result
from quizgen.solvers.tables import Df, t_critical

if TYPE_CHECKING:
    from quizgen.engine.study.models import Model

End = Literal["lower", "upper"]

FEEDBACK = {
    "critical-value-omitted": (
        "This goes one standard error from the estimate. Multiply it by the critical value."
    ),
    "one-sided-value": (
        "This uses the one-sided critical value. An interval splits the level over both tails."
    ),
    "other-level": "This uses the critical value for another confidence level.",
    "other-end": "This is the other end of the interval.",
    "margin-doubled": (
        "This uses the whole width of the interval. Each limit lies half of that from the estimate."
    ),
    "variance-in-margin": (
        "This builds the margin from the variance, the square of the standard error. "
        "Use the standard error itself."
    ),
    "margin-halved": (
        "This halves the margin. The critical value times the standard error goes on each side in full."
    ),
    "se-omitted": "This uses the critical value alone as the margin. Multiply it by the standard error.",
    "centred-on-zero": "This is only the margin. The interval is centred on the estimate, not on zero.",
}


def limit_mistakes(centre: Number, se: Number, df: Df, level: Number, side: int) -> dict[str, Number | None]:
    """`level` is 0.05 for a 95% interval, and `side` is -1 for the lower limit or 1 for the upper."""
    c = t_critical(df, level).round(3)
    return {
        "other_end": centre - side * c * se,
        "critical_value_omitted": centre + side * se,
        "one_sided_value": centre + side * t_critical(df, level, sides=1).round(3) * se,
        "centred_on_zero": side * c * se,
        "variance_in_margin": centre + side * c * se**2,
        "margin_doubled": centre + side * 2 * c * se,
        "margin_halved": centre + side * c * se / 2,
        "se_omitted": centre + side * c,
    }


def ask_limits(
    q: Draft,
    centre: Number,
    margin: Number,
    mistakes: Callable[[int], Mapping[str, Numeric | None]],
    *,
    unit: str = "",
) -> None:
    """The parts `lower` and `upper`. `mistakes(side)` gives those of one limit: -1 is the lower, 1 the upper."""
    lower = q.ask("lower", centre - margin, mistakes(-1), unit=unit)
    # The upper limit mirrors the lower one, so a wrong margin is followed through.
    q.ask("upper", centre + margin, mistakes(1), unit=unit, also=[centre + (centre - lower)])


def ask_interval(
    q: Draft,
    part: str,
    estimate: Number,
    se: Number,
    df: Numeric | None,
    end: End,
    *,
    level: Numeric = 0.05,
    places: Numeric = 3,
    unit: str = "",
    also: Iterable[Numeric] = (),
    **mistakes: Numeric | None,
) -> Number:
    """One end of a two-sided confidence interval."""
    c, sign = q.critical_t(df, level, name=f"{part}_c"), 1 if end == "upper" else -1
    row = None if df is None else int(df)
    other_c = t_critical(row, 0.05 if level == 0.01 else 0.01).round(3)
    common = limit_mistakes(estimate, se, row, number(level), sign)
    limit = q.ask(
        part,
        estimate + sign * q.step(f"{part}_margin", c * se, int(places)),
        common | {"other_level": estimate + sign * other_c * se} | mistakes,
        places=places,
        unit=unit,
        also=also,
    )
    operator = "+" if end == "upper" else "-"
    show_working(
        q,
        part,
        f"{degrees_of_freedom(df)}, the two-sided critical value is {c}. The {end} limit is the estimate"
        f" {'plus' if end == 'upper' else 'minus'} that many standard errors:\n\n"
        rf"$${estimate} {operator} {c} \times {se} {result(limit, places)}$$",
    )
    return limit


def ask_scaled_limit(
    q: Draft,
    change: Number,
    model: Model,
    name: str,
    shift: Number,
    end: End,
    unit: str,
    **mistakes: Number | None,
) -> Number:
    """The part `limit`: one end of the 95% interval for `change`, which is a slope times `shift`."""
    se, df = model.se[name], model.df
    c = t_critical(int(df), 0.05).round(3)
    margin = (c if end == "upper" else -c) * se
    every: dict[str, Any] = {"se_not_scaled": change + margin, "other_level": None} | mistakes
    spread = q.step("spread", abs(shift) * se)
    return ask_interval(q, "limit", change, spread, df, end, places=2, unit=unit, **every)
