"""Grading from format-1.json: a record that must open in every later version. Never regenerate it.

Worked by hand from its givens:
  paper  1 (1, -25%)  2a (2)             2b (1)  3a (1)  3b (1)  4 (open, 3)
  007    D            12/35 = 0.34       13.46   3.55    A
  8      D            7/29 = 0.24        24.91   -2.25   D
  9      B            -46/17 = -2.71     26.59   2.62    D
"""

import csv
import datetime
import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scipy import stats

from quizgen.exam.headings import label_of
from quizgen.grading.grade import grade
from quizgen.support.errors import QuizgenError
from tests.grading.ods import write_ods
from tests.running import refusal, run

RECORD = Path(__file__).with_name("format-1.json")
HEADER = "id,1,2a,2b,3a,3b,4\n"
PERFECT = HEADER + "007,D,0.34,13.46,3.55,A,3\n8,d,7/29,24.91,−2.25%,D,3\n9,B,-2.71,26.59,2.62,elasticity,3\n"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def graded(tmp_path):
    record = shutil.copy(RECORD, tmp_path / "exam.json")  # rulings are written beside it

    def marks(text, *options, name="responses.csv"):
        if text:
            (tmp_path / name).write_text(text, encoding="utf-8")
        marks.printed = run("grade", record, tmp_path / name, "--out", tmp_path / "out", *options).stdout
        return {row["id"]: row for row in rows(tmp_path / "out/marks.csv")}

    return marks


def test_right_answers_earn_full_marks(graded):
    assert {(row["points"], row["out_of"], row["status"]) for row in graded(PERFECT).values()} == {
        ("9", "9", "marked")
    }


def test_follow_through_negative_marking_blanks_and_awarded_points(graded, tmp_path):
    # 12/10 divides by Syy, and 15 - 1.2 × 4.5 follows from it.
    marks = graded(HEADER + "007,A,1.2,9.6,,B,1.5\n8,,award 1,24.91,-2.25,D,2/3\n9,A,,,,,0\n")
    assert [marks["007"][label] for label in ("1", "2a", "2b", "3a", "3b", "4")] == [
        "-0.25",
        "0",
        "1",
        "0",
        "0",
        "1.5",
    ]
    assert [row["points"] for row in marks.values()] == ["2.25", "6", "0"]
    sheet = (tmp_path / "out/feedback/feedback-007.html").read_text("utf-8")
    assert all(
        words in sheet
        for words in ("divides by the squared deviations", "follows rightly", "The fitted line is")
    )


def test_nothing_doubtful_is_scored_as_zero(graded, tmp_path):
    marks = graded(HEADER + '007,D,"1,500",13.46,3.55,A,\n8,,,,,,\n99,D,1,1,1,A,3\n')
    assert (marks["007"]["status"], marks["007"]["unmarked"], marks["007"]["2a"]) == (
        "incomplete",
        "2a 4",
        "",
    )
    assert [(marks[name]["points"], marks[name]["status"]) for name in "89"] == [("", "missing")] * 2
    listed = [(row["id"], row["part"]) for row in rows(tmp_path / "out/problems.csv")]
    assert listed == [("99", ""), ("007", "2a"), ("007", "4"), ("8", ""), ("9", "")]
    assert "1,500" in graded.printed
    assert not rows(tmp_path / "out/moodle-grades.csv")


@pytest.mark.parametrize("typed", ["4", "-1", "good", "2/5"])
def test_points_that_an_open_part_cannot_have(graded, typed):
    assert graded(PERFECT.replace("A,3", f"A,{typed}"))["007"]["unmarked"] == "4"


def test_a_row_that_is_cut_off_or_all_dashes_is_not_scored(graded):
    marks = graded(HEADER + "007,D,0.34\n8,-,-,-,-,-,-\n")
    assert (marks["007"]["unmarked"], marks["8"]["status"]) == ("2b 3a 3b 4", "missing")


@pytest.mark.parametrize(
    ("row", "advice"), [("007,,-", "was saved"), ("77,D,0.34", "No paper has the id 77")]
)
def test_a_sheet_without_answers_leaves_the_results_alone(exam, row, advice):
    exam.answer("id,1,2a", "007,D,0.34")
    exam.grade()
    before = {path: path.read_bytes() for path in exam.out.rglob("*.*")}
    exam.answer("id,1,2a", row)
    assert advice in exam.refusal()
    assert {path: path.read_bytes() for path in exam.out.rglob("*.*")} == before


def test_a_missing_column_is_not_a_blank_answer(graded):
    marks = graded("id,1,2a,2b,3a,4\n007,D,0.34,13.46,3.55,3\n")
    assert (marks["007"]["unmarked"], marks["007"]["points"]) == ("3b", "8")


def test_brackets_that_may_be_a_minus_sign_are_not_scored(graded):
    marks = graded(PERFECT.replace("−2.25%", "(2.25)").replace("3.55", "(3.55)").replace("2.62", "(9)"))
    assert [row["3a"] for row in marks.values()] == ["1", "", "0"]


def test_a_point_in_a_heading_is_not_dropped():
    assert [label_of(heading) for heading in ("1.0", "Q1.a", "1.1", "10")] == ["1", "1a", "1.1", "10"]


def test_a_sheet_that_went_through_a_european_spreadsheet(graded):
    text = "Answers\n\nID;Name;Q1;2 (a);2B;3a;3b;4\n7;Zoë;D;0,34;13,46;3,55;A;2,5\n"
    assert graded(text)["007"]["points"] == "8.5"


def workbook(path, *students, formats=(), edits=()):
    """`edits` change the XML, for what openpyxl cannot write: a formula's result."""
    book = openpyxl.Workbook()
    for row in (["id", 1, "2a", "2b", "3a", "3b", 4], *students):
        book.active.append(row)
    for cell, code in formats:
        book.active[cell].number_format = code
    book.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            content = source.read(name).decode()
            for pattern, replacement in edits:
                content = re.sub(pattern, replacement, content)
            target.writestr(name, content)


def test_a_workbooks_percentages_dates_and_errors(graded, tmp_path):
    workbook(
        tmp_path / "r.xlsx",
        [7, "D", 0.34, 13.46, 3.55, "A", 1],
        [8, "D", datetime.date(2027, 7, 29), 24.91, -0.0225, "D", 1],
        [9, "B", "#NAME?", 26.59, 2.62, "D", 0.5],
        formats=[("E2", '0.00"%"'), ("E3", "0.00%"), ("G3", "0%"), ("E4", "0.00\\%"), ("G4", "0.0%")],
    )
    marks = graded("", name="r.xlsx")
    assert [(row["3a"], row["4"], row["unmarked"]) for row in marks.values()] == [
        ("1", "1", ""),
        ("1", "", "2a 4"),
        ("1", "", "2a 4"),
    ]
    assert "“100%”: Type the points that you award, from 0 to 3." in graded.printed


@pytest.mark.parametrize(
    ("stored", "points"),
    [
        ("><f>12/35</f><v/>", ""),
        ("><f>12/35</f>", ""),
        ("><f>12/35</f><v>0</v>", ""),  # as XlsxWriter leaves it
        ("><f>12/35</f><v>0.342857142857143</v>", "2"),
        (' t="str"><f>""</f><v></v>', "0"),
    ],
)
def test_a_formula_counts_by_its_result_and_is_unmarked_without_one(graded, tmp_path, stored, points):
    edits = [('<c r="C2".*?</c>', f'<c r="C2"{stored}</c>')]
    workbook(tmp_path / "r.xlsx", [7, "D", "=12/35", 13.46, 3.55, "A", 3], edits=edits)
    assert graded("", name="r.xlsx")["007"]["2a"] == points
    assert ("save it again" in graded.printed) == (not points)


def test_a_workbook_that_hides_its_formats_gets_no_doubtful_mark(graded, tmp_path):
    def cell(value):
        if value[0] not in ".-":
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="percentage" office:value="{float(value)}"/>'

    lines = (HEADER + "8,D,0.24,24.91,-0.0225,D,.5").split()
    table = "".join(f"<table:table-row>{''.join(map(cell, x.split(',')))}</table:table-row>" for x in lines)
    write_ods(tmp_path / "r.ods", table)
    assert graded("", name="r.ods")["8"]["unmarked"] == "3a 4"


def test_regrading_voids_and_accepts_and_keeps_the_earlier_marks(graded, tmp_path):
    text = HEADER + "007,A,1.2,13.46,3.55,B,3\n8,C,0.5,24.91,-2.25,D,3\n9,A,-2.71,26.59,2.62,D,3\n"
    assert [row["points"] for row in graded(text).values()] == ["4.75", "5.75", "7.75"]
    marks = graded(
        text, "--void", "3B", "--accept", "1=unknown", "--accept", "2a=divided-by-syy", "--accept", "8:2a=1/2"
    )
    assert [(row["points"], row["out_of"]) for row in marks.values()] == [
        ("8", "8"),
        ("8", "8"),
        ("6.75", "8"),
    ]
    assert rows(tmp_path / "out/marks-earlier-1.csv")[0]["points"] == "4.75"
    assert graded(text, "--void", "2")["9"]["out_of"] == "5"  # 3b is still void


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--accept", "1=A"], "its own numbers and order of options"),
        (["--accept", "2a=divided-by-y"], "divided-by-syy"),
        (["--accept", "5:1=A"], "Unknown paper '5'"),
        (["--void", "2c"], "Unknown part '2c'"),
    ],
)
def test_a_ruling_that_cannot_be_meant_is_refused(tmp_path, options, message):
    (tmp_path / "r.csv").write_text(PERFECT, encoding="utf-8")
    assert message in refusal("grade", RECORD, tmp_path / "r.csv", "--out", tmp_path / "out", *options)
    assert not (tmp_path / "out").exists()


def test_names_and_answers_stay_text(graded, tmp_path):
    marks = graded(
        PERFECT.replace("0.34", "<script>x").replace("\n9,B,-2.71", "\n9,B,=2*<i>") + "@evil,,,,,,\n"
    )
    assert marks["8"]["name"] == "'=HYPERLINK(1)"
    assert rows(tmp_path / "out/problems.csv")[0]["id"] == "'@evil"
    pages = "".join(path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.html"))
    assert "&lt;b&gt;Al" in pages
    assert "<script" not in pages


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[: len(text) // 2], "it is cut off"),
        (lambda text: "", "it is empty"),
        (lambda text: text.replace('"format":1', '"format":2'), "from a newer quizgen"),
        (lambda text: text.replace('"kind":"number"', '"kind":"sum"'), "in paper 1"),
        (lambda text: text.replace('"low":"', '"low":"x'), "paper 007 is damaged"),
        (lambda text: "[" * 100_000, "not a whole exam record"),
    ],
)
def test_a_record_that_cannot_be_trusted(tmp_path, change, message):
    (tmp_path / "exam.json").write_text(change(RECORD.read_text("utf-8")), encoding="utf-8")
    (tmp_path / "r.csv").write_text(PERFECT, encoding="utf-8")
    assert message in refusal("grade", tmp_path / "exam.json", tmp_path / "r.csv")


@pytest.mark.parametrize("kept", [0, 3])
def test_a_paper_that_has_lost_questions_is_not_marked_out_of_less(tmp_path, kept):
    record = json.loads(RECORD.read_bytes())
    del record["papers"][1]["questions"][kept:]
    (tmp_path / "exam.json").write_text(json.dumps(record))
    (tmp_path / "r.csv").write_text(PERFECT, encoding="utf-8")
    assert "paper 8 is damaged" in refusal("grade", tmp_path / "exam.json", tmp_path / "r.csv")


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_a_record_with_any_value_changed_is_graded_or_refused(tmp_path, data):
    record = holder = json.loads(RECORD.read_bytes())
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not isinstance(holder[key], dict | list) or not holder[key] or data.draw(st.integers(0, 9)) == 0:
            break
        holder = holder[key]
    holder[key] = data.draw(
        st.sampled_from(["", "x", "0", "1/0", "$\\x$", "NaN", -1, [], ["ref", "nothing"], None])
    )
    (tmp_path / "exam.json").write_text(json.dumps(record))
    (tmp_path / "r.csv").write_text(PERFECT.replace("0.34", "1.2").replace("13.46", "9"), encoding="utf-8")
    try:
        assert grade(tmp_path / "exam.json", tmp_path / "r.csv", tmp_path / "out").results
    except QuizgenError as error:
        assert "exam.json" in str(error) or "r.csv" in str(error)


def test_the_report_of_a_simulated_class(tmp_path):
    run(
        "exam",
        "--template",
        "fit.adjusted-r2",
        "--count",
        6,
        "--copies",
        40,
        "--seed",
        1,
        "--format",
        "html",
        "--out",
        tmp_path,
    )
    g = np.random.default_rng(1)
    ability = g.normal(size=(40, 1)) * np.array(
        [2, 2, 2, 2, 2, -2]
    )  # the best students fail the last question
    knows = ability + g.normal(size=(40, 6)) > 0
    sheet = rows(tmp_path / "responses.csv")
    for row, paper, own in zip(
        sheet, json.loads((tmp_path / "exam.json").read_bytes())["papers"], knows, strict=True
    ):
        for number, (question, known) in enumerate(zip(paper["questions"], own, strict=True), 1):
            part = question["parts"][0]
            row[str(number)] = part["key"] if known else part["mistakes"][0]["shown"]
    with (tmp_path / "responses.csv").open("w", newline="") as file:
        csv.writer(file).writerows([sheet[0], *(row.values() for row in sheet)])
    run("grade", tmp_path / "exam.json", tmp_path / "responses.csv")

    assert [int(row["points"]) for row in rows(tmp_path / "marks/marks.csv")] == list(2 * knows.sum(axis=1))
    report = (tmp_path / "marks/report.html").read_text("utf-8")
    covariance = np.cov(knows.T)
    assert f"alpha): {6 / 5 * (1 - np.trace(covariance) / covariance.sum()):.2f}" in report
    first = stats.pointbiserialr(knows[:, 0], knows[:, 1:].sum(axis=1)).statistic
    assert f"<td>40</td><td>{knows[:, 0].mean():.2f}</td><td>{first:.2f}</td>" in report
    assert report.count('class="flagged"') == 1
    assert "⚑ 6" in report
    assert "factor-inverted" in report
