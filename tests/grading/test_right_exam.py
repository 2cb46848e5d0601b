"""A sheet is tied to its exam, and a row to its student."""

import csv
import json
import random
import re
from pathlib import Path

import pytest

from quizgen.exam.student_names import Names
from tests.running import refusal, run

FIVE = ("inference.critical-value", "ols.slope-by-hand", "fit.r2", "forms.exact-percent", "ols.through-means")
OLD_RECORD = Path(__file__).with_name("format-1.json")


def make(folder, seed, *options):
    named = [word for name in FIVE for word in ("--template", name)]
    run("exam", *named, "--seed", seed, "--format", "json", "--out", folder, *options)
    return folder / "exam.json"


def code(record):
    return json.loads(record.read_bytes())["code"]


def answers(record, answer):
    """A row for each paper, with `answer(part)` for each part that is not open."""
    return [
        {"id": paper["id"]}
        | {
            f"{number}{'abc'[index] if len(q['parts']) > 1 else ''}": "1"
            if part["kind"] == "open"
            else answer(part)
            for number, q in enumerate(paper["questions"], 1)
            for index, part in enumerate(q["parts"])
        }
        for paper in json.loads(record.read_bytes())["papers"]
    ]


def key(part):
    letters = (
        letter for letter, option in zip("ABCDEF", part.get("options", ()), strict=False) if option["correct"]
    )
    return ",".join(letters) or part["key"]


def save(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    return path


@pytest.fixture(scope="module")
def exams(tmp_path_factory):
    return [make(tmp_path_factory.mktemp("exam"), seed, "--copies", 3) for seed in (7, 8)]


def test_one_row_with_another_exams_code_is_refused(exams, tmp_path):
    own, other = exams
    rows = [row | {"exam": code(own).lower()} for row in answers(own, key)]
    assert (
        "in full: 3" in run("grade", own, save(tmp_path / "r.csv", rows), "--out", tmp_path / "first").stdout
    )
    rows[2]["exam"] = code(other)
    message = refusal("grade", own, save(tmp_path / "r.csv", rows), "--out", tmp_path / "out")
    assert (
        f"row 4: These answers are for exam {code(other)}, but the record is of exam {code(own)}" in message
    )
    assert not (tmp_path / "out").exists()
    assert code(other) in refusal("grade", OLD_RECORD, tmp_path / "r.csv", "--out", tmp_path / "out")


@pytest.mark.parametrize("old", [False, True])
def test_a_sheet_without_a_code_that_scores_like_another_exams(exams, tmp_path, old):
    record = json.loads(exams[1].read_bytes())
    if old:
        del record["code"]
    (tmp_path / "exam.json").write_text(json.dumps(record))
    rows = answers(exams[0], key)
    message = refusal("grade", tmp_path / "exam.json", save(tmp_path / "r.csv", rows))
    assert "seems to hold answers to another exam" in message
    assert {path.name for path in tmp_path.iterdir()} == {"exam.json", "r.csv"}

    confirmation = re.search(r"add a column exam with (\S+)", message)[1]
    assert old or confirmation == record["code"]
    confirmed = save(tmp_path / "r.csv", [row | {"exam": confirmation} for row in rows])
    assert "compare a few rows" in run("grade", tmp_path / "exam.json", confirmed).output


def test_a_sheet_that_is_too_small_to_check_says_so(exams, tmp_path):
    def printed(rows):
        return run("grade", exams[0], save(tmp_path / "r.csv", rows), "--out", tmp_path / "out").stdout

    rows = answers(exams[0], key)
    assert "could not be checked" in printed(rows[:2])
    assert "could not be checked" not in printed(rows)
    assert "could not be checked" not in printed([rows[0] | {"exam": code(exams[0])}])


def test_weak_students_are_not_taken_for_another_exams(exams, tmp_path):
    r, large = random.Random(1), make(tmp_path / "large", 7, "--copies", 30)

    def wild(part):
        return f"{r.uniform(100, 900):.2f}"

    def weak(part):
        return r.choices([key(part), part["mistakes"][0]["shown"], wild(part)], weights=[1, 1, 8])[0]

    for record, rows in (
        (large, answers(large, weak)),
        (exams[0], answers(exams[0], wild)[:1]),
        (exams[0], answers(exams[0], lambda part: "0")),
        (exams[0], answers(exams[0], lambda part: part["mistakes"][-1]["shown"])),
        (exams[0], [dict(list(row.items())[:4]) for row in answers(exams[0], wild)]),
    ):
        assert (
            "another exam"
            not in run("grade", record, save(tmp_path / "r.csv", rows), "--out", tmp_path / "out").output
        )


@pytest.mark.parametrize("columns", [["name"], ["Achternaam", "Voornaam"]])
def test_a_row_with_a_classmates_name_is_listed_and_unmarked(tmp_path, columns):
    (tmp_path / "class.csv").write_text("id,name\n1,Ann Lee\n2,Bo Berg\n3,Zoë Müller\n", encoding="utf-8")
    record = make(tmp_path / "e", 7, "--roster", tmp_path / "class.csv")
    names = [name.split(maxsplit=len(columns) - 1) for name in ("Berg Bo", "Lee Ann", "MULLER Zoe")]
    rows = [
        row | dict(zip(columns, name, strict=True))
        for row, name in zip(answers(record, key), names, strict=True)
    ]
    assert (
        "but this paper was made for Ann Lee" in run("grade", record, save(tmp_path / "r.csv", rows)).stdout
    )
    marks = csv.DictReader((tmp_path / "e/marks/marks.csv").read_text("utf-8-sig").splitlines())
    assert [(row["status"], row["1a"]) for row in marks] == [
        ("incomplete", ""),
        ("incomplete", ""),
        ("marked", "1"),
    ]


@pytest.mark.parametrize(
    ("student", "name", "clashes"),
    [
        *(
            ("1", name, False)
            for name in ("Wałęsa, Łukasz", "lukasz walesa", "Ł. Wałęsa", "?ukasz Wa??sa", "")
        ),
        *(("2", name, False) for name in ("Jan Jansen", "Jansen", "Jan Pieter Jansen", "Jan Jansne")),
        ("2", "Jan Janssen", True),
        ("2", "Eva Jansen", True),
        ("4", "Student 12", True),
        ("5", "Anyone", False),
    ],
)
def test_which_names_clash(student, name, clashes):
    names = {"1": "Łukasz Wałęsa", "2": "Jan Jansen", "3": "Jan Janssen", "4": "Student 1", "5": ""}
    assert Names(names).clashes(student, name) == clashes


@pytest.fixture(scope="module")
def class_of_twelve(tmp_path_factory):
    return make(tmp_path_factory.mktemp("exam"), 7, "--copies", 12)


def unmarked(record, rows, folder):
    rows = [row | {"exam": code(record)} for row in rows]
    unmarked.printed = run("grade", record, save(folder / "r.csv", rows), "--out", folder / "out").stdout
    marks = csv.DictReader((folder / "out/marks.csv").read_text("utf-8-sig").splitlines())
    return [int(row["id"]) for row in marks if row["status"] == "incomplete" and not row["1a"]]


@pytest.mark.parametrize(
    ("written_for", "weak", "listed"),
    [
        ({2: 3, 3: 2}, [], [2, 3]),
        ({2: 9, 9: 2}, [9, 5], [2, 9]),
        ({4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10}, [5, 7, 8], [4, 5, 6, 7, 8, 9]),
        ({2: 3}, [], [2]),  # copied, or typed twice
        ({}, [1, 2, 3, 4], []),
    ],
)
def test_answers_on_another_students_row(class_of_twelve, tmp_path, written_for, weak, listed):
    good, wild = answers(class_of_twelve, key), answers(class_of_twelve, lambda part: "777.7")
    written = {n: (wild if n in weak else good)[n - 1] for n in range(1, 13)}
    rows = [written[written_for.get(n, n)] | {"id": n} for n in written]
    assert unmarked(class_of_twelve, rows, tmp_path) == listed


def test_a_swap_in_a_class_of_three_and_a_row_that_was_checked(exams, tmp_path):
    first, second, third = answers(exams[0], key)
    rows = [first | {"id": 2, "checked": ""}, second | {"id": 1, "checked": "no"}, third | {"checked": ""}]
    assert unmarked(exams[0], rows, tmp_path) == [1, 2]
    assert "Row 2 fits paper 1 far better than its own" in unmarked.printed
    rows[0]["checked"] = "Yes"
    assert unmarked(exams[0], rows, tmp_path) == [1]
