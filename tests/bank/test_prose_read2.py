"""Prose that once contradicted its key or its givens."""

import pytest

from quizgen.catalog.bank import Bank
from quizgen.engine.make import make_question


def question(template, seed="0", **givens):
    return make_question(Bank().get(template), seed, givens=givens)


def part(made, name):
    return next(each for each in made.parts if each.id == name)


def words(text):
    return " ".join(text.split())


def test_a_typical_miss_is_an_amount_of_euros():
    made = question("fit.ser", story="cars", given="ser", reported="4.2", n="15", k="1")
    assert "4.2 thousand euros" in words(part(made, "meaning").solution)


def test_the_log_approximation_is_exact_for_an_elasticity_of_one():
    made = question("forms.exact-percent", story="holidays", form="log-log", slope="1", change="20")
    rise, fall = part(made, "rise"), part(made, "fall")
    assert (float(rise.key), float(fall.key)) == (20, -20)
    assert "exact for an elasticity of 1" in words(rise.solution)
    assert "error grows" not in words(rise.solution)
    assert "they really are" in words(fall.solution)


def test_an_elasticity_of_zero_points_neither_way():
    options = [
        option
        for seed in "012345"
        for option in part(question("forms.log-log", seed, slope="0"), "reading").options
    ]
    feedback = {option.feedback for option in options if option.id == "sign-dropped"}
    assert feedback == {"A coefficient of zero means no change in either direction."}


def test_a_p_value_that_rounds_to_a_level_is_below_it_only_before_rounding():
    # Both tails beyond 2.58 hold 0.00988.
    levels = part(question("inference.p-value-decision", estimate="2.58", se="1"), "levels")
    assert "0.010$, which before rounding is below 0.01" in words(levels.solution)


def test_a_change_of_one_unit_is_singular():
    made = question("inference.interval-for-change", story="rents", change="1")
    assert "higher by 1 kilometre." in words(made.text)


@pytest.mark.parametrize(
    ("template", "fits"),
    [  # F is 30 in both, far above any critical value
        ("joint.f-from-ssr", {"ssr_r": "200", "ssr_u": "100"}),
        ("joint.f-from-r2", {"r2_r": "0.2", "r2_u": "0.6"}),
    ],
)
def test_one_restriction_is_not_called_a_joint_test(template, fits):
    decision = part(question(template, n="33", k="2", restrictions="1", **fits), "decision")
    assert "its coefficient is not zero" in decision.solution
    assert "does not say which" not in decision.solution
    assert not any("jointly" in option.text for option in decision.options)
