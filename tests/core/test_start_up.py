"""A command loads only the heavy libraries that its job needs."""

import os
import subprocess
import sys

import pytest


def heavy_imports(folder, *arguments, **environment):
    settings = os.environ | {"QUIZGEN_HOME": str(folder)} | environment
    command = [sys.executable, "-X", "importtime", *arguments]
    run = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True, check=True)
    loaded = {line.rpartition(" ")[2] for line in run.stderr.splitlines()}
    return loaded & {"sympy", "numpy", "pypdfium2"}


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("list", set()),
        ("progress --json", set()),
        ("new own.first", set()),
        ("--help", set()),
        ("exam --help", set()),
        ("exam --template ols.slope-by-hand --template joint.f-from-r2", {"sympy"}),
        ("exam --template scenarios.class-size", {"sympy", "numpy"}),
    ],
)
def test_what_a_command_imports(tmp_path, command, wanted):
    assert heavy_imports(tmp_path, "-m", "quizgen", *command.split()) == wanted


@pytest.mark.parametrize("typed", ["show ols", "exam mid", "export mood"])
def test_completion_imports_none(tmp_path, typed):
    words = {"_QUIZGEN_COMPLETE": "bash_complete", "COMP_WORDS": f"quizgen {typed}", "COMP_CWORD": "2"}
    assert not heavy_imports(tmp_path, "-m", "quizgen", **words)


def test_the_api_imports_none_until_it_solves(tmp_path):
    script = (
        "from quizgen import api; api.templates(); api.progress(); api.export_formats(); api.QuizgenError"
    )
    assert not heavy_imports(tmp_path, "-c", script)
