"""The t test: its statistic and its verdict."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from quizgen.engine.critical import require_level
from quizgen.engine.draft import Draft
from quizgen.engine.parts.working import degrees_of_freedom, show_working, verdict_in_words
from quizgen.numbers.exact import Number, Numeric, Truth, negated, number, sqrt
from quizgen.pipeline.arguments import check_names
from quizgen.pipeline.givens import Givens, printed
from quizgen.pipeline.prose import result
from quizgen.pipeline.random import Random

if TYPE_CHECKING:
    from quizgen.engine.study.models import Model

Side = Literal["two", "above", "below"]


FEEDBACK = {
    "variance-for-se": (
        "This divides by the variance, the square of the standard error. Use the standard error itself."
    ),
    "t-inverted": "The ratio is upside down. The standard error goes below the line.",
    "se-rooted": "This takes the root of the standard error, which is a root already.",
    "root-n-again": r"This divides the standard error by $\sqrt{\n}$. It allows for the sample size already.",
    "over-root-n": r"This divides $t$ by $\sqrt{\n}$. The standard error allows for the sample size already.",
    "t-squared": "This is $t^2$, the $F$ statistic for the same hypothesis.",
    "null-ignored": r"This tests against zero. Subtract the value under $\Hnull$ from the estimate first.",
    "null-added": r"This adds the value under $\Hnull$. Subtract it, and mind its sign.",
    "not-divided": r"This is the distance from the value under $\Hnull$. Divide it by the standard error.",
    "times-se": "This multiplies by the standard error. Divide by it.",
}


def draw_estimate(r: Random, t: float, places: Numeric = 2) -> Givens:
    """An `estimate` from the story's `size`, and the `se` that gives it about this t statistic.
    A positive `t` gives the estimate the story's `sign`, and a negative one the opposite sign."""
    size = r.decimal(*r.story.size, places=places)
    estimate = size if t * float(r.story.sign) > 0 else -size
    return {"estimate": estimate, "se": printed(float(size) / abs(t), places)}


def t_mistakes(distance: Number, se: Number) -> dict[str, Number | None]:
    """`distance` is the estimate minus the value under the null."""
    return {
        "t_inverted": se / distance,
        "variance_for_se": distance / se**2,
        "se_rooted": distance / sqrt(se),
        "t_squared": (distance / se) ** 2,
        "not_divided": distance,
        "times_se": distance * se,
    }


def ask_t(
    q: Draft,
    part: str,
    model: Model,
    name: str,
    null: Numeric = 0,
    *,
    also: Iterable[Numeric] = (),
    **mistakes: Numeric | None,
) -> Number:
    check_names("regressor", [name], model.b)
    b, se, null = model.b[name], model.se[name], number(null)
    exact = (b - null) / se
    t = q.ask(
        part,
        exact,
        t_mistakes(b - null, se) | mistakes,
        also=also,
        root_n_again=exact * sqrt(model.n),
        over_root_n=exact / sqrt(model.n),
        null_ignored=b / se if null else None,
        null_added=(b + null) / se if null else None,
        sign_dropped=-exact if exact < 0 else None,
    )
    formula = r"t = \frac{\text{estimate} - \text{hypothesised value}}{\text{standard error}}"
    show_working(q, part, rf"$${formula} = \frac{{{b} - {null}}}{{{se}}} {result(t, 2)}$$")
    return t


def decide_t(
    q: Draft, part: str, t: Number, df: Numeric | None, level: Numeric = 0.05, side: Side = "two"
) -> Truth:
    """For a choice with the options `reject` and `fail-to-reject`."""
    require_level(q, level)
    c = q.critical_t(df, level, 2 if side == "two" else 1, name=f"{part}_c")
    reject = q.exceeds(abs(t) if side == "two" else t if side == "above" else -t, c)
    q.choose(part, reject=reject, fail_to_reject=negated(reject))
    rule = {"two": f"|t| > {c}", "above": f"t > {c}", "below": f"t < {-c}"}[side]
    test = f"{'two' if side == 'two' else 'one'}-sided test at the {100 * number(level)}% level"
    outcome = f"Here $t = {t.round(2)}$, so {verdict_in_words(reject)}"
    show_working(q, part, f"{degrees_of_freedom(df)}, a {test} rejects if ${rule}$. {outcome}")
    return reject
