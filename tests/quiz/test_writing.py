"""Mixed practice moves from choosing to writing as a skill improves."""

import pytest

from quizgen import api
from tests.running import write_template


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


def recurring():
    return {mistake.id: mistake.feedback for mistake in api.progress().mistakes}


def play(bank, count, answer, style):
    with api.start_quiz(templates=["own.thing"], count=count, style=style, bank=bank) as quiz:
        for attempt in quiz:
            attempt.answer(attempt.question.parts[0], answer)


@pytest.fixture
def bank(tmp_path):
    """Its choice gives way to a hypothesis in the written style."""
    prose = (
        "Is the slope << a >>?\n## pick: choice, 1 point, not written\nWhich test?\n### options\n"
        "- [x] `two`: Two-sided\n- [ ] `one`: One-sided\n  > No side is named.\n"
        "## null: hypothesis, 1 point, written only\nState the null.\n"
    )
    code = (
        "from quizgen.engine import coefficients\ndef draw(r):\n    return {'a': 2}\n"
        "def solve(q, a):\n    q.hypothesis('null', 'b1 = 2', symbols=coefficients(1))\n"
    )
    (tmp_path / "bank").mkdir()
    write_template(tmp_path / "bank", prose, code)
    return tmp_path / "bank"


def test_a_mistake_in_a_choice_clears_when_only_the_written_form_is_asked(bank):
    play(bank, 2, "one", "open")
    play(bank, 2, "b1 = 2", "written")
    assert list(recurring()) == ["one"]
    play(bank, 1, "b1 = 2", "written")
    assert not recurring()


def test_a_general_mistake_in_a_hypothesis_recurs_with_its_feedback_and_clears(bank):
    play(bank, 2, "b1 = 3", "written")
    assert "not the value" in recurring()["wrong-value"]
    play(bank, 3, "b1 = 2", "written")
    assert not recurring()
