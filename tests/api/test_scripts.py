"""The API as a script or another front end uses it."""

import inspect
import os
import pkgutil
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from quizgen import api
from quizgen.cli import main

MANUAL = Path(__file__).parents[2] / "docs/python.md"


def run_script(code, **environment):
    Path("script.py").write_text(code, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "script.py"], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_each_public_name_loads_and_is_in_the_manual():
    # A module of the same name would take the function's place once it is imported.
    assert not set(api.__all__) & {module.name for module in pkgutil.iter_modules(api.__path__)}
    for name in api.__all__:
        assert getattr(api, name).__name__ == name
        assert re.search(rf"`[^`\n]*\b{name}\b[^`\n]*`", MANUAL.read_text("utf-8")), name


def test_each_option_of_a_command_is_an_argument_of_its_function():
    functions = {"exam": api.issue_exam, "export": api.export, "grade": api.grade}
    for command, function in functions.items():
        options = {option.name for option in main.get_command(None, command).params}
        assert options | {"parallel"} == set(inspect.signature(function).parameters)


def test_a_script_without_a_guard_runs_once():
    """A worker process would run the script again. The thresholds are lowered so that the work counts as long."""
    script = """
from quizgen import api
import quizgen.export.lms.export, quizgen.export.papers.write, quizgen.export.practice.page, quizgen.grading.grade

print("started")
quizgen.export.papers.write._PARALLEL_FROM = quizgen.export.lms.export._PARALLEL_FROM = 0
quizgen.grading.grade._PARALLEL_FROM = quizgen.export.practice.page._WORTH_WORKERS = 0
templates = ["ols.slope-by-hand", "bias.ovb-direction"]
api.write_exam("exam", templates=templates, copies=2, formats="html")
api.export("moodle", templates=templates, variants=1)
api.export("practice", templates=templates, variants=1)
open("answers.csv", "w").write("id,1a,1b,2\\n1,1,1,A\\n")
api.grade("exam/exam.json", "answers.csv")
"""
    assert run_script(script, QUIZGEN_WORKERS="2") == "started\n"


def test_a_new_paper_format_is_one_module():
    Path("extra").mkdir()
    Path("extra/txt.py").write_text("""
from quizgen.export.papers.formats import PaperFormat

def join(papers, target):
    target.write_bytes(b"".join(path.read_bytes() for path in papers))

FORMAT = PaperFormat(lambda kind, context, layouts: f"{kind};".encode(), parallel_from=100, join=join)
""")
    run_script("""
from pathlib import Path
from quizgen.export.papers import formats

formats.__path__.append("extra")
from quizgen import api

one = {"templates": "ols.slope-by-hand"}
api.write_exam("class", copies=2, formats="txt", **one)
api.write_exam("class", copies=3, formats="json", **one)  # a late student gets the formats that are there
api.write_exam("replaced", formats="txt", **one)
api.write_exam("replaced", formats="json", force=True, **one)
""")
    assert Path("class/keys/key-3.txt").read_text() == "key;"
    assert Path("class/print.txt").read_text() == "paper;" * 3
    assert sorted(Path("replaced").rglob("*.txt")) == [
        Path(f"replaced/earlier-1/{name}.txt") for name in ("key", "paper")
    ]


def test_a_quiz_runs_in_a_web_server_s_thread():
    def sit():
        with api.start_quiz(templates="ols.slope-by-hand") as quiz:
            (attempt,) = quiz
            return attempt.answer(attempt.question.parts[0], attempt.question.parts[0].key).status

    with ThreadPoolExecutor(1) as server:
        assert server.submit(sit).result() == "right"
