"""A lecturer's own templates, and quizgen from Python."""

import json
import sys

import numpy as np
import pexpect
import pytest
from lxml import html

from quizgen import api
from tests.running import refusal, run


@pytest.mark.parametrize("kind", ["calculation", "statements", "scenario"])
def test_a_new_template_works_at_once(tmp_path, kind):
    bank = tmp_path / "my bank"
    run("new", "week3.first", "--kind", kind, "--bank", bank)
    assert "Faults: none" in run("check", "week3.first", "--bank", bank).stdout
    run("exam", "--template", "week3.first", "--bank", bank, "--format", "json", "--out", tmp_path / "out")
    (paper,) = json.loads((tmp_path / "out/exam.json").read_bytes())["papers"]
    assert paper["questions"][0]["template"] == "week3.first"


def test_new_replaces_nothing_and_stays_in_its_folder(tmp_path):
    (tmp_path / "week3").mkdir()
    (tmp_path / "week3/first.md").write_text("mine")
    assert "exists already" in refusal("new", "week3.first", "--bank", tmp_path)
    assert "is no id" in refusal("new", "../up.first", "--bank", tmp_path)
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_watch_follows_each_save_and_outlives_a_fault(tmp_path):
    run("new", "own.first", "--bank", tmp_path)
    prose, code = tmp_path / "own/first.md", tmp_path / "own/first.py"
    command = ["-m", "quizgen", "show", "own.first", "--bank", str(tmp_path), "--watch", "--solution"]
    with pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=60) as preview:
        preview.expect("Watching")
        source = prose.read_text()
        prose.write_text(source.replace("Predict <<", "Predict << oops >> <<"))
        preview.expect(r"first\.md:\d+: .*oops")
        prose.write_text(source.replace("Predict", "Forecast"))
        preview.expect("Forecast")
        code.write_text(code.read_text().replace("b0 + b1 * x,", "777,"))
        preview.expect(r"777\.00")
        preview.expect("Watching")
        preview.sendintr()
        preview.expect(pexpect.EOF)
        assert preview.wait() == 0


def test_a_question_from_python_marks_and_displays_itself():
    exercise = api.question("ols.slope-by-hand", givens={"x": np.array([1, 2, 4, 5]), "y": [2, 7, 6, 9]})
    marks = exercise.mark({"slope": 0.5, "intercept": "4,5"})
    assert [mark.status for mark in marks.values()] == ["wrong", "followed"]
    plain, solved = (html.fromstring(each._repr_html_()) for each in (exercise, exercise.with_solution()))
    assert plain.findall(".//math")
    assert "1.30" not in plain.text_content() + repr(exercise)
    assert "1.30" in solved.text_content()
    with pytest.raises(api.QuizgenError, match="Did you mean slope"):
        exercise.mark({"slop": 1})


@pytest.mark.parametrize("name", ["fit.adjusted-r2", "fit.r2-not-the-goal", "joint.f-from-r2"])
def test_new_copies_a_built_in_template_to_edit(tmp_path, name):
    show = ["show", name, "--seed", 3, "--json"]
    assert "copy of the built-in" in run("new", name, "--bank", tmp_path).stdout
    assert run(*show, "--bank", tmp_path).stdout == run(*show).stdout
    (prose,) = tmp_path.glob("*/*.md")
    prose.write_text(prose.read_text("utf-8").replace("\n+++\n", "\n+++\nEdited. ", 1), "utf-8")
    assert json.loads(run(*show, "--bank", tmp_path).stdout)["text"].startswith("Edited.")
