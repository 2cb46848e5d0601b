"""The quiz in a real pseudo-terminal."""

import re
import signal

import pytest

DOUBLE = "quiz --template drill.double"
COLOUR = re.compile(r"\x1b\[(?:\d+;)*3[1-6](?:;\d+)*m")


def number_in(text):
    return int(re.search(r"x = (\d+)", text)[1])


def test_a_question_with_hints_a_lookup_editing_and_one_more(student):
    quiz = student.sit(DOUBLE)
    x = number_in(shown := quiz.prompt())
    assert "Secret" not in shown
    assert "Gentle nudge" in quiz.enter(":hint")
    assert "Firm nudge" in quiz.enter("hint")
    assert "no further hint" in quiz.enter(":h")
    assert "2.060" in quiz.enter(":table t 25")
    assert "Not marked" in quiz.enter("many")
    # A wrong last digit is rubbed out, and a plus goes in at the start of the line.
    shown = quiz.enter(f"{2 * x}9\x7f\x01+")
    assert shown.index("Right: 2 of 2") < shown.index("Doubling gives") < shown.index("Now add seven")
    assert "Secret doubling method" in quiz.enter(2 * x + 7)
    assert number_in(quiz.enter(":more")) != x
    assert "Total: 3 of 3 points" in quiz.finish(":quit\r")
    assert student.saved("typed, hints") == [(f"+{2 * x}", 2), (str(2 * x + 7), 0)]


@pytest.mark.parametrize("keys", ["12\x03", "\x04", "quit\r"], ids=["ctrl-c", "ctrl-d", "quit"])
def test_stopping_is_a_normal_exit_that_keeps_the_answers(student, keys):
    quiz = student.sit(DOUBLE)
    quiz.enter(2 * number_in(quiz.prompt()))
    assert "Total: 2 of 2 points" in quiz.finish(keys)
    assert student.saved() == [("twice", "right")]


def test_a_kill_in_the_middle_of_an_answer_loses_no_earlier_one(student):
    quiz = student.sit(DOUBLE)
    quiz.enter(2 * number_in(quiz.prompt()))
    quiz.child.send("98765")
    quiz.child.expect("5")
    quiz.child.kill(signal.SIGKILL)
    quiz.child.wait()
    progress = student.progress()
    assert progress["answers"] == 1
    assert [skill["id"] for skill in progress["skills"] if skill["questions"]] == ["drill.double"]
    student.run(DOUBLE, "1")
    assert student.saved() == [("twice", "right"), ("twice", "wrong")]


def test_two_quizzes_at_once_both_keep_their_answers(student):
    quizzes = [student.sit(f"{DOUBLE} --count 3") for _ in range(2)]
    shown = [quiz.prompt() for quiz in quizzes]
    for _ in range(3):
        doubles = [2 * number_in(text) for text in shown]
        for lines in (doubles, [double + 7 for double in doubles], ["", ""]):
            for quiz, line in zip(quizzes, lines, strict=True):
                quiz.child.send(f"{line}\r")
            if lines[0] == "" and "Question 3" in shown[0]:
                break
            texts = [quiz.prompt() for quiz in quizzes]
        shown = texts
    assert all("Total: 9 of 9" in quiz.finish() for quiz in quizzes)
    assert student.saved("status") == [("right",)] * 12
    assert {s["questions"] for s in student.progress()["skills"] if s["topic"] == "drill"} == {0, 6}


def test_an_open_part_is_marked_by_ticking_the_rubric(student):
    quiz = student.sit("quiz --template words.proof")
    quiz.prompt()
    assert "model proof" not in quiz.enter("table 2 shows it") + quiz.enter("so it holds")
    assert "The model proof" in quiz.enter("")
    assert student.saved("status") == [("unmarked",)]
    assert "Which lines" in quiz.enter("3")
    assert "Partly right: 2 of 3" in quiz.enter("2")
    quiz.finish("\r")
    assert student.saved("typed, status, points") == [("table 2 shows it\nso it holds", "partial", "2")]


def test_ctrl_c_keeps_the_lines_of_an_unfinished_proof(student):
    quiz = student.sit("quiz --template words.proof")
    quiz.prompt()
    quiz.enter("a first line")
    quiz.finish("\x03")
    assert student.saved("typed, status") == [("a first line", "unmarked")]


def test_a_mock_holds_feedback_and_returns_to_skipped_parts(student):
    quiz = student.sit("quiz --mock --template drill.double --template words.verb")
    x = number_in(quiz.prompt())
    during = "".join(quiz.enter(line) for line in (":hint", ":skip", 3 * x + 7, "skip"))
    assert "Once more" in during
    during += quiz.enter(3 * x)
    assert not re.search("nudge|Right|Wrong|gives|Secret", during)
    feedback = quiz.enter("")
    assert "You tripled it" in feedback
    assert "Followed through" in feedback
    assert "Total: 3 of 5 points" in quiz.finish("\r")
    assert student.saved("part, status, notation, skills, mistakes") == [
        ("plus", "followed", "wooldridge", "drill.add", ""),
        ("verb", "right", "wooldridge", "words.verb", ""),
        ("twice", "wrong", "wooldridge", "drill.double", "tripled"),
    ]
    assert {skill["id"]: skill["status"] for skill in student.progress()["skills"]}["drill.add"] == "fine"


def test_a_mock_ends_by_itself_when_the_time_is_up(student):
    quiz = student.sit("quiz --mock --template drill.double --minutes 0.02")
    quiz.prompt()
    assert "Time is up" in quiz.prompt()
    assert "Total: 0 of 3 points" in quiz.finish("\r")


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_is_optional(student, environment, coloured):
    quiz = student.sit("quiz --template words.verb", **environment)
    quiz.prompt()
    assert "✗ Wrong" in quiz.enter("keep")
    quiz.finish("\r")
    assert bool(COLOUR.search(quiz.raw)) == coloured
