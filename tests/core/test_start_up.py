"""A command loads only the heavy libraries that its job needs."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("list", set()),
        ("progress --json", set()),
        ("new own.first", set()),
        ("exam --help", set()),
        ("exam --template ols.slope-by-hand --template joint.f-from-r2", {"sympy"}),
        ("exam --template scenarios.class-size", {"sympy", "numpy"}),
    ],
)
def test_what_a_command_imports(tmp_path, command, wanted):
    arguments = [sys.executable, "-X", "importtime", "-m", "quizgen", *command.split()]
    settings = os.environ | {"QUIZGEN_HOME": str(tmp_path)}
    run = subprocess.run(arguments, cwd=tmp_path, env=settings, capture_output=True, text=True, check=True)
    loaded = {line.rpartition(" ")[2] for line in run.stderr.splitlines()}
    assert loaded & {"sympy", "numpy", "pypdfium2"} == wanted
