"""Mixed practice moves from choosing to writing as a skill improves."""

import pytest

from quizgen import api


@pytest.fixture(autouse=True)
def _own_progress(tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path))


def styles_met(results, **options):
    """Plays one question for each result, rightly or wrongly, and says which were written."""
    met = []
    with api.start_quiz(templates=["bias.ovb-direction"], count=len(results), **options) as quiz:
        for attempt, is_right in zip(quiz, results, strict=True):
            (part,) = attempt.question.parts
            met.append(attempt.question.written)
            if part.options:
                attempt.answer(part, next(option.id for option in part.options if option.correct == is_right))
            else:
                attempt.write(part, "An answer.")
                attempt.award(
                    part, api.Mark("right", part.points, "") if is_right else api.Mark("wrong", "0", "")
                )
    return met


def test_two_right_answers_bring_writing_and_a_failure_brings_the_options_back():
    # The scores before each question are 0, 0.5, 0.75, 0.875 and 0.4375.
    assert styles_met([True, True, True, False, True]) == [False, False, True, True, False]


@pytest.mark.parametrize("options", [{"style": "open"}, {"style": "mc"}, {"seed": 1}])
def test_a_style_or_a_seed_that_was_asked_for_stays(options):
    assert styles_met([True] * 4, **options) == [False] * 4
