"""What a cell of a response sheet is taken to hold. The keys, from the t table and by arithmetic:

1a 14, 1b 2.624 (2.602 in the row for 15; 2.326 is the normal value), 2a 1.25, 2b fail to reject,
3a 1500.00, 3b reject, 4 0.475, 5 open for 3 points.
"""

import csv
import datetime
from functools import cache

import msgspec
import openpyxl
import pytest

from quizgen.api import question
from quizgen.exam.record import BETWEEN, CLOSING, Head, Paper, opening
from quizgen.grading.cells import Answers, read_cells
from quizgen.model.question import Variable
from tests.running import refusal, run

T_TEST = {"n": 62, "k": 1, "level": "0.05"}


@cache
def questions():
    return tuple(
        question(template, 1, givens=givens).data
        for template, givens in (
            ("inference.critical-value", {"n": 18, "k": 3, "level": "0.01", "sides": 1}),
            ("inference.t-test", {"estimate": 5, "se": 4} | T_TEST),
            ("inference.t-test", {"estimate": 3000, "se": 2} | T_TEST),
            ("fit.adjusted-r2", {"r2": "0.5", "n": 22, "k": 1}),
            ("ols.through-means", None),
        )
    )


def letter(number, option):
    return "ABCD"[[each.id for each in questions()[number - 1].parts[1].options].index(option)]


def right():
    answers = (
        "14",
        "2.624",
        "1.25",
        letter(2, "fail-to-reject"),
        "1500.00",
        letter(3, "reject"),
        "0.475",
        "3",
    )
    return dict(zip(("1a", "1b", "2a", "2b", "3a", "3b", "4", "5"), answers, strict=True))


@pytest.fixture
def graded(tmp_path):
    """Takes each student's changes to the right answers. Gives the cells without full points: "" if listed."""
    papers = (msgspec.json.encode(Paper(str(student), questions())) for student in range(1, 5))
    (tmp_path / "exam.json").write_bytes(opening(Head(1, "1")) + BETWEEN.join(papers) + CLOSING)
    parts = [part for each in questions() for part in each.parts]
    full = {label: part.points for label, part in zip(right(), parts, strict=True)}

    def grade(*students, delimiter=",", name="r.csv"):
        table = [["id", *right()], *([n, *(right() | own).values()] for n, own in enumerate(students, 1))]
        if name == "r.xlsx":
            book = openpyxl.Workbook()
            for row in table:
                book.active.append(row)
            book.save(tmp_path / name)
        else:
            with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
                csv.writer(file, delimiter=delimiter).writerows(table)
        grade.printed = run("grade", tmp_path / "exam.json", tmp_path / name).output
        marks = list(csv.DictReader((tmp_path / "marks/marks.csv").read_text("utf-8").splitlines()))
        return [
            {label: row[label] for label in full if row[label] != full[label]}
            for row in marks[: len(students)]
        ]

    return grade


def cell(text, label="4"):
    number = int(label[0])
    return read_cells(questions()[number - 1], number, Answers({label: text}, stored={label: "csv"}))[label]


@pytest.mark.parametrize(
    ("text", "answer", "award"),
    [
        ("0.47; award 1", "0.47", 1),
        ("0,47;Award: 0,5", "0,47", 0.5),
        ("0.47, award 1 point", "0.47", 1),
        ("0.47 awarded ½", "0.47", 0.5),
        ("0.47 (award 1)", "0.47", 1),
        ("award=1; 0.47", "0.47", 1),
        ("award 0", "", 0),
        ("-; award 1", "", 1),
        ("0.47", "0.47", None),
    ],
)
def test_an_answer_and_an_award(text, answer, award):
    read = cell(text)
    assert (read.answer, read.award and float(read.award), read.problem) == (answer, award, "")


@pytest.mark.parametrize(
    "text", ["0.47; award", "0.47; award 9", "award -1", "award 1; award 2", "award 1, 0.47"]
)
def test_an_award_that_is_unclear(text):
    assert "Type the points that you award" in cell(text).problem


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("1 mark", 1),
        ("2 marks", 2),
        ("1,5", 1.5),
        ("2/3", 2),
        ("2 out of 3", 2),
        ("1½", 1.5),
        ("2 Punkte", 2),
    ],
)
def test_the_points_for_an_open_part(text, points):
    assert float(cell(text, "5").award) == points


@pytest.mark.parametrize("label", ["2b", "4", "5"])
@pytest.mark.parametrize(
    "text",
    [
        *(
            "03. Apr",
            "3-avr.",
            "03-dic-27",
            "2 mar",
            "Jan 50",
            "Apr 3, 2027",
            "1/2/27",
            "03.04.27",
            "01-02-27",
        ),
        *(
            "3.04.2027",
            "3. 4. 2027",
            "03.04.",
            "2027-04-03",
            "2027/4/3",
            "2027-04-03 00:00:00",
            "1/2/2027 0:00",
        ),
        *("1:30", "01:30:00 AM", "12.30.00", "1 day, 1:30:00"),
        *("#WERT!", "#¡VALOR!", "#NOM ?", "####", "Err:510", "Fehler:502", "Err :509", "? 0.475", "?"),
    ],
)
def test_a_cell_whose_content_is_lost_is_a_problem(text, label):
    assert cell(text, label).problem


@pytest.mark.parametrize("text", ["03.kwi", "3.IV", "3-ekim", "3月4日"])
def test_a_date_in_any_language(text):
    assert "date" in cell(text).problem


@pytest.mark.parametrize("text", ["19/40", "189.3/2/50", "1-0.525", "0.475.", "R2: 0.475", "df: 510"])
def test_what_only_resembles_a_date_or_an_error_goes_to_the_marker(text):
    assert cell(text).answer == text


@pytest.mark.parametrize(
    "value", [datetime.date(2027, 4, 3), datetime.time(1, 30), datetime.timedelta(2), True]
)
def test_a_workbooks_dates_times_and_truth_values(graded, value):
    assert graded({"2b": value, "4": value, "5": value}, name="r.xlsx") == [{"2b": "", "4": "", "5": ""}]


def test_a_date_that_has_lost_its_format(graded):
    assert graded({"4": "46480"}, {"4": "18264"}, {"4": "99999"}) == [{"4": ""}, {"4": ""}, {"4": "0"}]


@pytest.mark.parametrize("text", ["2 marks", "1 point", "0,5 Punkte", "1/2 pt"])
def test_points_without_the_word_award_are_listed(graded, text):
    assert graded({"4": text}) == [{"4": ""}]
    assert "could be your points" in graded.printed


def test_points_are_an_answer_where_they_are_the_parts_unit():
    asked = questions()[3]
    in_marks = msgspec.structs.replace(asked, parts=(msgspec.structs.replace(asked.parts[0], unit="marks"),))
    assert read_cells(in_marks, 4, Answers({"4": "2 marks"}))["4"].answer == "2 marks"


@pytest.mark.parametrize(
    ("name", "cells", "points"),
    [
        ("r.xlsx", [1.08, 1.6], "?"),
        ("r.xlsx", ["1.08", 1.6], "0.5"),
        ("r.xlsx", [1.08, "1.60"], "?"),
        ("r.xlsx", [1.1, 1.6], "0.5"),  # 1.100 is no better
        ("r.csv", ["1.08", "1.6"], "?"),
        ("r.csv", ["1.08", "1.60; award 1"], "?"),
        ("r.csv", ["1.08", "1.60"], "0.5"),
        ("r.csv", ["answer = 1.08", "1.6"], "0.5"),
        ("r.csv", ["1.080", "1.6"], "1"),
    ],
)
def test_a_last_zero_that_a_spreadsheet_may_have_dropped(empty_exam, name, cells, points):
    """The key is 1.078, and working to four digits can give 1.080."""
    exam, asked = empty_exam, questions()[3]
    part = msgspec.structs.replace(
        asked.parts[0], points="1", key="1.078", exact="539/500", low="1.0755", high="1.0805", mistakes=()
    )
    paper = Paper("1", (msgspec.structs.replace(asked, parts=(part,)), asked))
    exam.record.write_bytes(opening(Head(1, "1")) + msgspec.json.encode(paper) + CLOSING)
    exam.answer("id,1,2", ",".join(["1", *map(str, cells)]))
    if name == "r.xlsx":
        book, exam.sheet = openpyxl.Workbook(), exam.folder / name
        book.active.append(["id", "1", "2"])
        book.active.append([1, *cells])
        book.save(exam.sheet)
    assert exam.points("1") == [points]


def test_what_autocorrect_makes_of_a_letter():
    assert cell("©", "2b").answer == "(c)"


LOST = {"1b": "2624", "4": "475"}


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_separators_are_put_back_where_the_whole_sheet_has_lost_them(graded, name):
    students = [LOST, LOST | {"1a": "15", "1b": "2602"}, LOST | {"1b": "2326"}]
    if name == "r.xlsx":
        students = [{label: int(text) for label, text in own.items()} for own in students]
    assert graded(*students, name=name) == [{}, {"1a": "0"}, {"1b": "0"}]
    assert "2624 for 2.624" in graded.printed


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"1b": "2624"}, {"1b": ""}),
        ({"1a": "15", "1b": "2602"}, {"1a": "0", "1b": ""}),  # followed
        ({"1b": "2326"}, {"1b": ""}),  # a named mistake, which the lecturer may yet accept
        ({"2a": "12501"}, {"2a": ""}),  # Excel's way with 1.2501
        ({"4": "47500,00 %"}, {"4": ""}),
        ({"1b": "7125"}, {"1b": "0"}),  # wrong either way
    ],
)
def test_one_lost_separator_could_be_the_students_own(graded, changes, expected):
    assert graded(changes, {}, {}) == [expected, {}, {}]


def test_a_lost_separator_does_not_make_a_wrong_answer_right(graded):
    # 1.500 for 1500; and "reject", which follows from 2.125 but not from a wild 2125.
    flattered = [{"3a": "1500"}, {"2a": "2125", "2b": letter(2, "reject")}]
    assert graded(*(LOST | own for own in flattered)) == [{"3a": ""}, {"2a": "", "2b": ""}]
    assert graded(*flattered) == [{}, {"2a": "0", "2b": "0"}]


def test_points_in_a_file_with_semicolons_are_a_sign_of_lost_separators(graded):
    assert graded({"1b": "", "4": "", "3a": "1500"}, delimiter=";")[0]["3a"] == ""


def test_four_decimals_that_excel_shows_in_groups(graded):
    assert graded({"2a": "12.501"}, delimiter=";") == [{"2a": ""}]
    assert graded({"2a": "12.501"}, delimiter=",") == [{"2a": "0"}]


def test_a_text_cell_holds_what_was_typed(graded):
    assert graded(LOST, LOST, name="r.xlsx") == [{"1b": "0", "4": "0"}] * 2
    assert graded({"1b": "'2624", "4": "475; award 0"}) == [{"1b": "0", "4": "0"}]


def test_the_way_to_settle_a_cell(graded):
    settled = graded({"1b": "answer = 2624", "4": "answer = 0.475", "3a": "answer = 1500"}, LOST, LOST)
    assert settled == [{"1b": "0"}, {}, {}]


COMMAS = {"1b": "2,624", "2a": "1,25", "3a": "1500,00", "4": "0,475"}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, {}),
        ({"1b": "t = 2,624"}, {}),
        ({"1b": "2.624"}, {}),
        ({"1b": "2,326"}, {"1b": "0"}),
        ({"3a": "1.500"}, {"3a": ""}),
        ({"3a": "1,500"}, {"3a": ""}),
        ({"3a": "answer = 1.500"}, {"3a": "0"}),
    ],
)
def test_a_sheet_with_decimal_commas(graded, changes, expected):
    assert graded(COMMAS | changes, delimiter=";") == [expected]


def test_a_sheet_with_decimal_points(graded):
    assert graded({"1b": "2,624"}, {"3a": "1.500"}) == [{"1b": ""}, {"3a": "0"}]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"4": "47.50%"}, {}),
        ({"4": "4,75E-01"}, {}),
        ({"4": "9.75E-01"}, {"4": "0"}),
        ({"1b": "2.62E+00"}, {"1b": ""}),
        ({"1b": "2,62 €"}, {"1b": ""}),
    ],
)
def test_percentages_and_powers_of_ten_as_a_spreadsheet_shows_them(graded, changes, expected):
    assert graded(changes) == [expected]


@pytest.mark.parametrize(
    ("text", "stored", "listed"), [("-0.5", "csv", True), ("7", "formula", True), ("-0.5", "text", False)]
)
def test_an_expression_that_a_spreadsheet_may_have_calculated(text, stored, listed):
    symbols = (Variable("b2", "b_2"), Variable("b3", "b_3"))
    base = questions()[3]
    part = msgspec.structs.replace(
        base.parts[0], kind="expression", key="-b2/b3", variables=symbols, mistakes=()
    )
    algebra = msgspec.structs.replace(base, parts=(part,), working=())
    assert bool(read_cells(algebra, 1, Answers({"1": text}, stored={"1": stored}))["1"].problem) == listed


def test_a_part_that_may_follow_from_a_lost_answer_waits_for_it(graded):
    assert graded({"1a": "#REF!", "1b": "2.602"}, {"1a": "#REF!"}) == [{"1a": "", "1b": ""}, {"1a": ""}]


def test_awards_do_not_pass_for_the_delimiter(graded):
    awarded = {label: f"{text}; award 0" for label, text in right().items()}
    assert graded(awarded, awarded) == [dict.fromkeys(awarded, "0")] * 2


def workbook(path, **sheets):
    """A sheet's name says its state, and its value is the answer to 4; with None, it has no column for a part."""
    book = openpyxl.Workbook()
    for name, answer in sheets.items():
        sheet = book.create_sheet(name)
        sheet.append(["id", "remark" if answer is None else "4"])
        sheet.append([1, "late" if answer is None else answer])
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        sheet.row_dimensions[2].hidden = name == "filtered"
    book.save(path)


@pytest.mark.parametrize(
    "sheets",
    [
        {"hidden": 0.9, "corrected": 0.475},
        {"notes": None, "blank": "", "answers": 0.475},
        {"filtered": 0.475},
    ],
)
def test_the_visible_sheet_with_answers_is_used(graded, tmp_path, sheets):
    workbook(tmp_path / "w.xlsx", **sheets)
    run("grade", tmp_path / "exam.json", tmp_path / "w.xlsx")
    marks = next(csv.DictReader((tmp_path / "marks/marks.csv").read_text("utf-8").splitlines()))
    assert marks["4"] == questions()[3].parts[0].points


def test_two_visible_sheets_with_answers_are_refused(graded, tmp_path):
    workbook(tmp_path / "w.xlsx", first=0.9, corrected=0.475)
    assert "“first” and “corrected”" in refusal("grade", tmp_path / "exam.json", tmp_path / "w.xlsx")
