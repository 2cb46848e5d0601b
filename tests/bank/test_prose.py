"""Worked solutions agree with their keys at the edges: a key of zero, a tie, or an unusual sign."""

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
        for seed in range(30)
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


@pytest.mark.parametrize(
    ("template", "part_id", "givens", "right", "wrong"),
    [
        (  # 1.2 × 1 + 0.6 × (−2)
            "multiple.predict",
            "change",
            "story=wages b1=1.2 b2=0.6 scale=100 dx1=1 dx2=-200",
            "the same as that for A",
            "lower",
        ),
        (  # both groups rise by 2
            "panel.did-means",
            "effect",
            "treated_before=30 treated_after=32 control_before=40 control_after=42",
            "left the mean unchanged",
            "lowered",
        ),
        (
            "experiments.differences-estimator",
            "percent",
            "second=control after_treated=60 after_second=60",
            "leave the mean unchanged",
            "lower",
        ),
        ("iv.estimate", "estimate", "route=means y_0=20 y_1=20", "unchanged", "lowers"),
        (  # 1.3 − 0.3 × 2 − 0.7 × 1
            "growth.solow-residual",
            "residual",
            "alpha=0.3 gy=1.3 gk=2 gh=1",
            "Productivity did not change",
            "grew",
        ),
        ("interactions.dummy-continuous", "gap", "b2=-4 b3=0.5 x=8", "meets the other", "lies"),
        (  # both units lie on y = 2x
            "panel.within",
            "effect",
            "method=within x_a=1,2,3 y_a=2,4,6 x_b=4,5,6 y_b=8,10,12",
            "can lie at different heights",
            "lines lie at different heights",
        ),
    ],
)
def test_a_zero_key_has_no_direction(template, part_id, givens, right, wrong):
    solved = part(question(template, **dict(pair.split("=") for pair in givens.split())), part_id)
    solution = words(solved.solution)
    assert float(solved.key) == 0
    assert right in solution
    assert wrong not in solution


def scenario_parts(name, seed="0", **givens):
    return {each.id: each for each in question(f"scenarios.{name}", seed, **givens).parts}


def test_a_one_sided_test_does_not_call_a_value_far_in_the_other_tail_compatible():
    found = scenario_parts("loan-default", null="-0.5")
    assert float(found["t"].key) > 3
    (right,) = (option for option in found["verdict"].options if option.correct)
    assert right.id == "fail-to-reject"
    assert "not significantly smaller" in right.text


def test_a_belief_that_equals_the_estimate_is_not_said_to_lie_below_it():
    found = scenario_parts("class-size", seed="1", believed="-0.352")
    assert "−0.352 \\times" in found["change"].solution
    assert "at or below the estimate" in found["claim"].solution


@pytest.mark.parametrize(("null", "dismissed"), [("0", False), ("0.12", True)])
def test_the_stars_are_dismissed_only_if_the_hypothesis_is_not_zero(null, dismissed):
    found = scenario_parts("wage-gap", null=null)
    assert ("stars say nothing" in found["verdict"].solution) == dismissed
    assert "not zero" not in " ".join(found["t"].hints)


@pytest.mark.parametrize(("hired", "words"), [("-0.15", "fell by 0.15"), ("0.15", "rose by 0.15")])
def test_the_direction_of_the_change_in_police_follows_its_sign(hired, words):
    assert words in scenario_parts("police-panel", hired=hired)["change"].prompt
