"""A command loads only the heavy libraries that its questions need."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("template", "wanted"),
    [
        ("ols.slope-by-hand", set()),
        ("scenarios.class-size", {"numpy"}),
        ("nonlinear.marginal-effect", {"sympy"}),
    ],
)
def test_what_an_exam_imports(tmp_path, template, wanted):
    command = [sys.executable, "-X", "importtime", "-m", "quizgen", "exam", "--template", template]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition(" ")[2] for line in report.splitlines()}
    assert loaded & {"sympy", "numpy", "rich", "pypdfium2"} == wanted
