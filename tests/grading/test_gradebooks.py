"""Gradebook files, read as docs/grading.md says that each platform reads them."""

import json
import re

import pytest

ANSWERS = ("D,0.34,13.46,3.55,A,3", "D,0.24,24.91,-2.25,D,0", "B,-2.71,26.59,2.62,D,")  # 9, 6 and incomplete


def graded(exam, column, ids=("007", "8", "9"), title="Fixture"):
    record = json.loads(exam.record.read_bytes()) | {"id_column": column, "title": title}
    for paper, name in zip(record["papers"], ids, strict=True):
        paper["id"] = name
    exam.record.write_text(json.dumps(record))
    exam.answer("id,1,2a,2b,3a,3b,4", *map(",".join, zip(ids, ANSWERS, strict=True)))
    exam.grade()


def test_each_platform_shows_the_right_percentage(exam):
    graded(exam, "id", title="Final Score (2027)")
    expected = pytest.approx([1, 6 / 9], abs=1e-6)
    assert [float(list(row.values())[1]) / 100 for row in exam.rows("moodle-grades.csv")] == expected
    assert [list(row.values())[1] for row in exam.rows("moodle-points.csv")] == ["9", "6"]

    for name, most in (("brightspace-grades.csv", 10), ("brightspace-points.csv", 9)):
        rows = exam.rows(name)
        _, item, end = rows[0]
        assert item.endswith(f" Points Grade <Numeric MaxPoints:{most}>") and end == "End-of-Line Indicator"
        assert [float(row[item]) / most for row in rows] == expected
        assert {row[end] for row in rows} == {"#"}

    possible, *rows = exam.rows("canvas-grades.csv")
    *student_columns, item = possible
    assert student_columns == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert possible["Student"] == "Points Possible"
    assert not re.search(r"Final Score|\(\d+\)$", item)  # one of Canvas's totals, or an assignment's number
    assert [float(row[item]) / float(possible[item]) for row in rows] == expected


def column_of(exam, name, student):
    return [heading for row in exam.rows(name) for heading, cell in row.items() if cell == student]


@pytest.mark.parametrize(
    ("heading", "student", "columns"),
    [
        ("ID-Nummer", "007", ["ID number", "OrgDefinedId", "SIS User ID"]),
        ("SIS User ID", "007", ["ID number", "OrgDefinedId", "SIS User ID"]),
        ("Gebruikersnaam", "zoe", ["Username", "Username", "SIS Login ID"]),
        ("Email address", "zoe@example.org", ["Email address", "Username", "SIS Login ID"]),
    ],
)
def test_a_student_goes_by_the_id_that_the_class_list_had(exam, heading, student, columns):
    graded(exam, heading, (student, "8", "9"))
    files = ("moodle-grades.csv", "brightspace-grades.csv", "canvas-grades.csv")
    assert [column for name in files for column in column_of(exam, name, student)] == columns


def test_canvas_own_numbers_go_to_canvas_alone(exam):
    graded(exam, "id")
    graded(exam, "Canvas ID")
    assert column_of(exam, "canvas-grades.csv", "007") == ["ID"]
    assert not [*exam.out.glob("moodle*"), *exam.out.glob("brightspace*")]


def test_a_student_without_a_number_does_not_stop_moodles_import(exam):
    graded(exam, "ID number", ("007", "al@example.org", "9"))
    assert [row["ID number"] for row in exam.rows("moodle-grades.csv")] == ["007"]
    assert column_of(exam, "moodle-grades-by-email.csv", "al@example.org") == ["Email address"]
    assert column_of(exam, "brightspace-grades.csv", "al@example.org") == ["Username"]
