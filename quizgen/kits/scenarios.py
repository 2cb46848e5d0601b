"""Parts that several built-in scenarios ask. Their feedback is in mistakes/scenarios.toml, or in the part."""

from typing import Any, Literal

from quizgen.engine import Draft, Number, sqrt
from quizgen.engine.study import Model, ask_interval
from quizgen.kits.nonlinear import change_slips, turning_slips
from quizgen.solvers.tables import t_critical

# Those that make sense beside other regressors, and that rounding does not hide.
_CHANGE_SLIPS = (
    "linear_term_only",
    "square_term_only",
    "change_squared",
    "slope_at_start",
    "slope_at_end",
    "old_square_kept",
)


class Quadratic:
    """A regressor and its square in a fitted model, and the parts about them."""

    def __init__(self, q: Draft, model: Model, linear: str, square: str, start: Number, stop: Number) -> None:
        self._q, self._model, self._start, self._stop = q, model, start, stop
        self.linear, self.square = model.b[linear], model.b[square]
        self._errors = model.se[linear], model.se[square]
        self.step, self.squares = stop - start, stop**2 - start**2

    def ask_turn(self, part: str, unit: str, least: int | None = None) -> Number:
        q, linear, square = self._q, self.linear, self.square
        return q.ask(
            part,
            -linear / (2 * square),
            turning_slips(linear, square),
            places=1,
            unit=unit,
            bounds=(least, None),
        )

    def ask_change(self, part: str, places: int, unit: str = "", **mistakes: Number) -> Number:
        q, base, linear, square = self._q, self._model.b["const"], self.linear, self.square

        slips = change_slips(base, linear, square, self._start, self._stop)
        return q.ask(
            part,
            q.step(f"{part}_linear", linear * self.step, places)
            + q.step(f"{part}_square", square * self.squares, places),
            {name: slips[name] for name in _CHANGE_SLIPS} | mistakes,
            places=places,
            unit=unit,
        )

    def ask_error(self, part: str, change: Number, f: Number, places: int, unit: str = "") -> Number:
        """The standard error of the change, from the F for its being zero."""
        q, size, (linear, square) = self._q, abs(change), self._errors
        return q.ask(
            part,
            size / q.step(f"{part}_root", sqrt(f)),
            places=places,
            unit=unit,
            bounds=(0, None),
            f_not_rooted=size / f,
            times_root=size * sqrt(f),
            root_on_top=sqrt(f) / size,
            root_of_all=sqrt(size / f),
            linear_error=linear * self.step,
            errors_added=linear * self.step + square * self.squares,
        )


def ask_scaled_limit(
    q: Draft,
    change: Number,
    model: Model,
    name: str,
    shift: Number,
    end: Literal["lower", "upper"],
    unit: str,
    **mistakes: Number | None,
) -> Number:
    """The part `limit`: one end of the 95% interval for `change`, which is a slope times `shift`."""
    se, df = model.se[name], model.df
    c = t_critical(int(df), 0.05).round(3)
    margin = (c if end == "upper" else -c) * se
    slips: dict[str, Any] = {"se_not_scaled": change + margin, "other_level": None} | mistakes
    spread = q.step("spread", abs(shift) * se)
    return ask_interval(q, "limit", change, spread, df, end, places=2, unit=unit, **slips)


def ask_adjusted(q: Draft, part: str, model: Model, most: Number | int = 1, **mistakes: Number) -> Number:
    """Adjusted R². `most` keeps larger values out of the options."""
    r2, factor = model.r2, q.step(f"{part}_factor", (model.n - 1) / model.df, 3)
    unexplained = (1 - r2) * factor
    slips = {
        "not_adjusted": r2,
        "not_subtracted": unexplained,
        "factor_inverted": 1 - (1 - r2) / factor,
        "factor_on_r2": r2 * factor,
    }
    return q.ask(part, 1 - unexplained, slips | mistakes, places=3, bounds=(None, most))
