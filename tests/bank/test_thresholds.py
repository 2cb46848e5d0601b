"""Verdicts just beside a rule of thumb, where the oracles' few draws seldom land."""

import pytest

from quizgen import api


@pytest.mark.parametrize("template", ["scenarios.college-nearby"])
def test_an_instrument_is_strong_from_an_f_of_ten(template):
    verdicts = {}
    for seed in range(1000):
        parts = {part.id: part for part in api.question(template, seed).data.parts}
        if 9 < (f := float(parts["f"].key)) < 11:
            verdicts[f > 10] = [option.id for option in parts["strength"].options if option.correct]
        if len(verdicts) == 2:
            break
    assert verdicts == {True: ["strong"], False: ["weak"]}
