"""The free second try after early rounding."""

import json
from contextlib import closing
from datetime import UTC, datetime

import pytest

from quizgen.quiz.store import Store

QUIZ = "quiz --template fit.adjusted-r2 --seed 0"


@pytest.fixture
def answers(student):
    """The adjusted R² to the three decimals that are asked for, and to two."""
    given = json.loads(student.run("show fit.adjusted-r2 --seed 0 --json"))["given"]
    r2, n, k = (float(given[name]) for name in ("r2", "n", "k"))
    adjusted = 1 - (1 - r2) * (n - 1) / (n - k - 1)
    return f"{adjusted:.3f}", f"{adjusted:.2f}"


def test_a_right_second_try_leaves_no_trace_of_the_first(student, answers):
    right, coarse = answers
    for _ in range(2):
        quiz = student.sit(QUIZ)
        quiz.prompt()
        diagnosis = quiz.enter(coarse)
        assert "Partly right" in diagnosis
        assert "second try" in diagnosis
        assert right not in diagnosis
        assert "Not marked" in quiz.enter("many")
        shown = quiz.enter(right)
        assert shown.index("✓ Right") < shown.index("Answer:")
        assert "(100%)" in quiz.finish(":quit\r")
    assert student.saved("typed, status, mistakes") == [(right, "right", "")] * 2
    with closing(Store()) as store:
        assert [(each.questions, each.score) for each in store.standings().values()] == [(2, 1 / 2 + 1 / 4)]
        assert store.recurring(datetime.now(UTC)) == []


@pytest.mark.parametrize("line", ["99", ":skip", ":next", ":quit"])
def test_the_half_points_stand_otherwise(student, answers, line):
    right, coarse = answers
    quiz = student.sit(QUIZ)
    quiz.prompt()
    quiz.enter(coarse)
    shown = quiz.finish(f"{line}\r:quit\r")
    assert "(50%)" in shown
    assert ("first try stands" in shown) == (line == "99")
    assert (f"Answer: {right}" in shown) == (line in ("99", ":skip"))
    assert student.saved("typed, status") == [(coarse, "partial")]


def test_a_mock_gives_no_second_try(student, answers):
    quiz = student.sit(f"{QUIZ} --mock")
    quiz.prompt()
    shown = quiz.enter(answers[1])
    shown += quiz.finish(":quit\r")
    assert "second try" not in shown
    assert "(50%)" in shown


def test_a_piped_line_still_answers_the_next_part(student, answers):
    student.run(f"{QUIZ} --template words.verb", answers[1], "skip")
    assert student.saved("status") == [("partial",), ("right",)]
