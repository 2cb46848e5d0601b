"""The two hypotheses of a t test on one coefficient of a fitted model."""

from __future__ import annotations

from typing import TYPE_CHECKING, get_args

from quizgen.engine.draft import Draft
from quizgen.engine.parts.t_tests import Side
from quizgen.messages import N_
from quizgen.numbers.exact import Numeric, number
from quizgen.pipeline.algebra import coefficients
from quizgen.pipeline.arguments import check_names
from quizgen.pipeline.hypothesis_keys import HypothesisKey

if TYPE_CHECKING:
    from quizgen.engine.study.models import Model

FEEDBACK = {
    "estimate-tested": N_(
        "This is about the estimate, which is known and needs no test. "
        "A hypothesis is about the population coefficient."
    ),
    "value-from-sample": N_(
        "This takes its value from the sample. The hypothesised value comes from the claim that is tested."
    ),
    "intercept-tested": N_("This is about the intercept. The claim is about a slope."),
    "equality-as-alternative": N_(
        "The equality belongs in the null hypothesis. The claim that needs evidence is the alternative."
    ),
    "zero-tested": N_("Software tests a coefficient against zero, but this claim names another value."),
    "zero-and-estimate-tested": N_(
        "This is about the estimate, and tests it against zero. "
        "The claim is about the population coefficient, and names another value."
    ),
    "null-without-equality": N_(
        "The null hypothesis holds the equality, and the test looks for evidence against it."
    ),
    "estimate-without-equality": N_(
        "A null hypothesis is about the population coefficient, not the estimate, and it holds the equality."
    ),
    "other-tail": N_("This is the wrong side. The alternative hypothesis lies on the side of the claim."),
    "estimate-in-other-tail": N_(
        "The alternative hypothesis is about the population coefficient, not the estimate, "
        "and it lies on the side of the claim."
    ),
    "zero-in-other-tail": N_("The claim names a value other than zero, and lies on the other side of it."),
    "both-tails": N_("This is two-sided, but the claim names a direction."),
    "estimate-in-both-tails": N_(
        "The alternative hypothesis is about the population coefficient, not the estimate, "
        "and it is one-sided, as the claim names a direction."
    ),
}
_SIGNS = {"two": "!=", "above": ">", "below": "<"}


def _coefficient(model: Model, name: str) -> str:
    """b0 for the intercept, and b1, b2, … for the slopes, in the order in which they were fitted."""
    check_names("regressor", [name], model.b)
    return f"b{list(model.b).index(name)}"


def ask_null(
    q: Draft,
    part: str,
    model: Model,
    name: str,
    null: Numeric = 0,
    side: Side = "two",
    **mistakes: str | None,
) -> HypothesisKey:
    """A hypothesis part: the coefficient on `name` equals `null`. `side` is that of the alternative."""
    check_names("side of a test", [side], get_args(Side))
    b, value, sign = _coefficient(model, name), number(null), _SIGNS[side]
    common = {
        "estimate_tested": f"{b}hat = {value}",
        "value_from_sample": f"{b} = {model.b[name]}",
        "intercept_tested": f"b0 = {value}" if b != "b0" else None,
        "zero_tested": f"{b} = 0" if value else None,
        "zero_and_estimate_tested": f"{b}hat = 0" if value else None,
        "null_without_equality": f"{b} {sign} {value}",
        "estimate_without_equality": f"{b}hat {sign} {value}",
    }
    return q.hypothesis(
        part,
        f"{b} = {value}",
        symbols=coefficients(len(model.b) - 1),
        against=f"{b} {sign} {value}",
        **common | mistakes,
    )


def ask_alternative(
    q: Draft, part: str, model: Model, name: str, null: Numeric, side: Side, **mistakes: str | None
) -> HypothesisKey:
    """A hypothesis part: the coefficient on `name` lies "above" or "below" `null`."""
    check_names("side of a one-sided test", [side], ("above", "below"))
    b, value = _coefficient(model, name), number(null)
    sign, other = _SIGNS[side], _SIGNS["below" if side == "above" else "above"]
    common = {
        "estimate_tested": f"{b}hat {sign} {value}",
        "other_tail": f"{b} {other} {value}",
        "estimate_in_other_tail": f"{b}hat {other} {value}",
        "equality_as_alternative": f"{b} = {value}",
        "both_tails": f"{b} != {value}",
        "estimate_in_both_tails": f"{b}hat != {value}",
        "zero_tested": f"{b} {sign} 0" if value else None,
        "zero_in_other_tail": f"{b} {other} 0" if value else None,
        "zero_and_estimate_tested": f"{b}hat {sign} 0" if value else None,
    }
    return q.hypothesis(
        part, f"{b} {sign} {value}", symbols=coefficients(len(model.b) - 1), **common | mistakes
    )
