"""Files with random damage are read or refused, and never crash. QUIZGEN_TEST_EFFORT=20 tries more."""

import io
import os
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizgen.catalog.bank import Bank
from quizgen.engine.make import make_question
from quizgen.exam.plan import make_plan
from quizgen.exam.roster import read_roster
from quizgen.markup.html import to_html
from quizgen.support.errors import QuizgenError
from quizgen.support.paths import BANK

BUILT_IN = Bank()
SCRAPS = [
    *(scrap.encode() for scrap in "\n\t\0 \"',;=#$%*-.09[]{}<>|\\`é\ufeff"),
    *(b"", b"\xff", b"<<", b">>", b"{%", b"##", b"+++", b"9" * 30),
]
fuzzed = settings(
    max_examples=100 * int(os.environ.get("QUIZGEN_TEST_EFFORT", 1)),
    suppress_health_check=list(HealthCheck),
)


def damaged(content, r):
    for _ in range(r.randint(1, 3)):
        at = r.randrange(len(content) + 1)
        content = content[:at] + r.choice(SCRAPS) + content[at + r.choice([0, 1, 1, 4, 40]) :]
    return content


def is_read_or_refused_by_name(path):
    try:
        assert all(student for student, _ in read_roster(path).students)
    except QuizgenError as error:
        assert path.name in str(error)


@pytest.fixture(scope="module")
def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["id", "name", "share"], [1, "Zoë", 0.5], ["002", "José", "=1/2"]):
        book.active.append(row)
    book.active["C2"].number_format = "0.0%"
    book.save(file)
    return file


@fuzzed
@given(st.randoms(use_true_random=True))
def test_a_csv_file(tmp_path, r):
    text = 'Class list\nid;First name;Name\n007;Zoë;"Müller; Z"\n8;José;Núñez\n'
    (tmp_path / "c.csv").write_bytes(damaged(text.encode(r.choice(["utf-8", "utf-16", "cp1252"])), r))
    is_read_or_refused_by_name(tmp_path / "c.csv")


@fuzzed
@given(st.randoms(use_true_random=True))
def test_a_workbook(tmp_path, workbook, r):
    path = tmp_path / "c.xlsx"
    with zipfile.ZipFile(workbook) as whole, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as copy:
        target = r.choice([*whole.namelist(), *["xl/worksheets/sheet1.xml", "the archive"] * 8])
        for name in whole.namelist():
            copy.writestr(name, damaged(whole.read(name), r) if name == target else whole.read(name))
    if target == "the archive":
        path.write_bytes(damaged(path.read_bytes(), r))
    is_read_or_refused_by_name(path)


@fuzzed
@given(st.randoms(use_true_random=True))
def test_a_template_with_code(tmp_path, r):
    source = BANK / r.choice(["ols/slope-by-hand", "inference/t-test", "fit/adjusted-r2"])
    (tmp_path / "own").mkdir(exist_ok=True)
    (tmp_path / "own/thing.py").write_bytes(source.with_suffix(".py").read_bytes())
    (tmp_path / "own/thing.md").write_bytes(damaged(source.with_suffix(".md").read_bytes(), r))
    with suppress(QuizgenError):
        question = make_question(Bank([tmp_path]).get("own.thing"), "1")
        assert all(to_html(part.prompt + part.solution) for part in question.parts)


@fuzzed
@given(st.randoms(use_true_random=True))
def test_a_blueprint(tmp_path, r):
    source = BANK / "blueprints" / r.choice(["final.toml", "midterm.toml", "tutorial.toml"])
    (tmp_path / "exam.toml").write_bytes(damaged(source.read_bytes(), r))
    try:
        assert make_plan(BUILT_IN, "1", str(tmp_path / "exam.toml")).slots
    except QuizgenError as error:
        assert "exam.toml" in str(error)
