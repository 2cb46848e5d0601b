"""A choice, asked in the written style."""

import pytest

from quizgen import api
from quizgen.support.errors import TemplateError

FRONT = '+++\ntitle = "Trial"\nskills = ["own.trial"]\nminutes = 3\n+++\nA stem.\n\n'
CASES = """## sign: choice, 1 point
Which sign?

### options
- `up`: It rises.
  > Prices fell here.
- `down`: It falls.
  > Prices rose here.

### cases
- `up`: Demand grows.
  > Buyers bid more.
  + `2`: Says that buyers
    compete.
- `down`: Supply grows.
  > Sellers undercut.
  ? Say what sellers do.
  + `3`: Says that they undercut.
  = They cut their prices.

### written, 3 points
Explain what the price does.

### rubric
- `1`: Concludes: << right_text >>

### solution
The market clears.
"""
STATEMENTS = """## claim: choice, 1 point
Which is << sought >>?

### statements
- [x] `sum`: Residuals sum to zero.
  > That is a first-order condition.
  ? What do residuals sum to, and why?
  + `1`: Says zero.
  + `1`: Cites the condition.
- [ ] `sum`: Errors sum to zero.
  > Only their mean is zero.
- [x] Squares are positive.
- [ ] Squares are negative.

### written, 2 points
"""
UNWRITTEN = """## city: choice, 1 point
Which city is in France?

### options
- [x] Paris
- [ ] Rome
  > Rome is in Italy.
- [ ] None of the above
"""


@pytest.fixture
def make(tmp_path):
    def questions(prose, *, written=True, seeds=30):
        (tmp_path / "own").mkdir(exist_ok=True)
        (tmp_path / "own" / "trial.md").write_text(FRONT + prose, encoding="utf-8")
        return [api.question("own.trial", seed, written=written, bank=tmp_path).data for seed in range(seeds)]

    return questions


def by_prompt(questions):
    return {question.parts[-1].prompt: question.parts[-1] for question in questions}


def rubric(part):
    return [(line.points, line.text) for line in part.rubric]


def test_a_case_adds_its_lines_to_the_rubric(make):
    part = by_prompt(make(CASES))["Demand grows.\n\nExplain what the price does."]
    assert (part.kind, part.points, part.options) == ("open", "3", ())
    assert rubric(part) == [("2", "Says that buyers\ncompete."), ("1", "Concludes: It rises.")]
    assert part.solution == "It rises.\n\nBuyers bid more.\n\nThe market clears."
    assert [(each.text, each.reason) for each in part.losing_answers] == [("It falls.", "Prices rose here.")]


def test_a_task_with_a_prompt_stands_alone(make):
    part = by_prompt(make(CASES))["Supply grows.\n\nSay what sellers do."]
    assert (rubric(part), part.solution) == ([("3", "Says that they undercut.")], "They cut their prices.")


def test_both_styles_draw_the_same_case_even_after_a_part_that_is_left_out(make):
    prose = UNWRITTEN.replace("1 point", "1 point, not written") + "\n" + CASES
    chosen, written = make(prose, written=False), make(prose)
    assert {len(question.parts) for question in chosen} == {2}
    assert {len(question.parts) for question in written} == {1}
    assert [each.parts[1].prompt[:12] for each in chosen] == [each.parts[0].prompt[:12] for each in written]


def test_the_time_grows_with_the_points(make):
    assert (make(CASES, written=False, seeds=1)[0].minutes, make(CASES, seeds=1)[0].minutes) == (3, 9)


def test_a_right_option_does_not_show_the_note_that_corrects_it(make):
    options = [option for question in make(CASES, written=False) for option in question.parts[0].options]
    assert {option.feedback for option in options if option.correct} == {"Right."}
    assert {option.feedback for option in options if not option.correct} == {
        "Prices fell here.",
        "Prices rose here.",
    }


def test_a_statement_is_judged_or_its_task_is_asked(make):
    parts, ask = (
        by_prompt(make(STATEMENTS, seeds=80)),
        "Is this statement true or false? Explain your answer.\n\n",
    )
    assert len(parts) == 5
    assert parts[ask + "Errors sum to zero."].solution == "False. Only their mean is zero."
    assert parts[ask + "Squares are positive."].solution == "True."
    assert [line.points for line in parts[ask + "Errors sum to zero."].rubric] == ["1", "1"]
    task = parts["What do residuals sum to, and why?"]
    assert task.solution == "Residuals sum to zero. That is a first-order condition."
    assert [each.text for each in task.losing_answers] == ["Errors sum to zero."]


def test_a_choice_without_a_written_form_has_one_option_judged(make):
    parts = {prompt.split("\n\n")[2]: part for prompt, part in by_prompt(make(UNWRITTEN)).items()}
    assert set(parts) == {"Paris", "Rome"}
    assert parts["Paris"].solution == "The student is right."
    assert parts["Rome"].solution == "The student is wrong. Rome is in Italy. The right answer is: Paris"
    assert [line.points for line in parts["Rome"].rubric] == ["0.5", "0.5"]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("+ `3`", "+ `2`", "The rubric gives 2 points, but the part is worth 3"),
        ("Explain what the price does.", "", "Give this a written prompt"),
        ("### written, 3 points\n", "### hints\n- ", "Add a ### written section"),
        ("1 point", "1 point, written only", "The written style has no choices"),
        ("1 point", "1 point, not written", "nothing to ask"),
        ("  = They cut their prices.", "  > A late note.", "come last"),
    ],
)
def test_faults_are_named(make, old, new, problem):
    with pytest.raises(TemplateError, match=problem):
        make(CASES.replace(old, new))
