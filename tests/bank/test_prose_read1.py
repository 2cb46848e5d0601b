"""The scenarios' prose agrees with givens that a teacher can set, though no seed draws them."""

import pytest

from quizgen.catalog.bank import Bank
from quizgen.engine.make import make_question


def parts(name, seed="0", **givens):
    question = make_question(Bank([]).get(f"scenarios.{name}"), seed, givens=givens)
    return {part.id: part for part in question.parts}


def test_a_one_sided_test_does_not_call_a_value_far_in_the_other_tail_compatible():
    found = parts("loan-default", null="-0.5")
    assert float(found["t"].key) > 3
    (right,) = (option for option in found["verdict"].options if option.correct)
    assert right.id == "fail-to-reject"
    assert "not significantly smaller" in right.text


def test_a_belief_that_equals_the_estimate_is_not_said_to_lie_below_it():
    found = parts("class-size", seed="1", believed="-0.352")
    assert "−0.352 \\times" in found["change"].solution
    assert "at or below the estimate" in found["claim"].solution


@pytest.mark.parametrize(("null", "dismissed"), [("0", False), ("0.12", True)])
def test_the_stars_are_dismissed_only_if_the_hypothesis_is_not_zero(null, dismissed):
    found = parts("wage-gap", null=null)
    assert ("stars say nothing" in found["verdict"].solution) == dismissed
    assert "not zero" not in " ".join(found["t"].hints)


@pytest.mark.parametrize(("hired", "words"), [("-0.15", "fell by 0.15"), ("0.15", "rose by 0.15")])
def test_the_direction_of_the_change_in_police_follows_its_sign(hired, words):
    assert words in parts("police-panel", hired=hired)["change"].prompt
