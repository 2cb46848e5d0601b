"""Hypotheses and models on a response sheet. Question 1 is stated.gap, and question 2 stated.one-sided."""

import csv
import json
from decimal import Decimal

import pytest

from tests.marking.equation_cases import STATED
from tests.running import run

LABELS = "1a 1b 1c 1d 1e 2a 2b 2c"
NO_INTERACTION = "ln(wage) = a + b educ + c male + u"


@pytest.fixture
def exam(empty_exam):
    templates = ("--template", "stated.gap", "--template", "stated.one-sided")
    run(
        "exam",
        "--bank",
        STATED,
        *templates,
        "--seed",
        "1",
        "--format",
        "json",
        "--out",
        empty_exam.folder / "exam",
    )
    empty_exam.record, empty_exam.out = empty_exam.folder / "exam/exam.json", empty_exam.folder / "exam/marks"
    (paper,) = json.loads(empty_exam.record.read_text("utf-8"))["papers"]
    empty_exam.paper = paper["id"]
    empty_exam.given = {
        name: Decimal(text) for each in paper["questions"] for name, text in each["given"].items()
    }
    return empty_exam


def fill(exam, *cells):
    with exam.sheet.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["id", *LABELS.split()], [exam.paper, *cells]])


def mistaken(exam):
    """A student who leaves out the interaction and one restriction, tests against zero, and carries each on."""
    t = f"{exam.given['estimate'] / exam.given['se']:.2f}"
    fill(exam, NO_INTERACTION, exam.given["n"] - 3, "b2 = 0", "b2 ≠ 0", "1", "H0: β1 = 0", "'-b1 < 0", t)


def test_cells_with_commas_and_equals_signs_are_marked(exam):
    claim, model = exam.given["claim"], "log(wage) = b0 + (b1 + b3*male)*educ + b2*male + u"
    null = f"b1 <= {claim}".replace(".", ",")
    fill(exam, model, exam.given["n"] - 4, "b2 = 0, b3 = 0", "not H0", "2", null, "b1 > 9; award 0.5", "")
    assert exam.points(LABELS) == ["2 1 1 1 1 1 0.5 0"]


def test_mistakes_are_followed_and_named(exam):
    mistaken(exam)
    assert exam.points(LABELS) == ["0 1 0 1 1 0 1 1"]
    assert "missing-restriction" in exam.sections("report.html")["1c"]


@pytest.mark.parametrize("cell", ["TRUE", "#NAME?", "b2 + b3"])
def test_what_a_spreadsheet_calculated_is_listed(exam, cell):
    fill(exam, "", "", cell, "", "", "", "", "")
    assert exam.points("1c") == ["?"]


@pytest.mark.parametrize(
    ("ruling", "points"),
    [
        (["--accept", "1c=missing-restriction"], "0 1 1 1 1 0 1 1"),
        (["--accept", "1a=missing-interaction"], "2 1 0 1 1 0 1 1"),
        (["--accept", "1c=2*b2 = 0"], "0 1 1 1 1 0 1 1"),
        (["--key", "1a=same-return"], "2 1 0 1 1 0 1 1"),
        (["--key", "1c=H0: b2 = 0"], "0 1 1 1 1 0 1 1"),
        (["--key", "2a=zero"], "0 1 0 1 1 1 1 1"),
    ],
)
def test_a_ruling(exam, ruling, points):
    mistaken(exam)
    assert exam.points(LABELS, *ruling) == [points]


def test_a_new_key_gives_later_parts_new_keys(exam):
    fill(exam, NO_INTERACTION, exam.given["n"] - 4, "", "", "", "", "", "")
    assert exam.points("1a 1b") == ["0 1"]
    assert exam.points("1a 1b", "--key", f"1a={NO_INTERACTION}") == ["2 0"]


def test_a_ruling_that_means_nothing_is_refused(exam):
    mistaken(exam)
    assert "no answer to it" in exam.refusal("--key", "1c=sign-flipped")
    assert "no answer to it" in exam.refusal("--accept", "1c=dummy-trap")
