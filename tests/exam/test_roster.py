import openpyxl
import pytest

from quizgen.exam.roster import read_roster
from tests.running import refusal

CLASS = [("00123", "Zoë Müller"), ("456", "José Núñez")]
PLAIN = "id,name\n00123,Zoë Müller\n456,José Núñez\n"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "class.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("above", ["", "Econometrics 2027, group A\n\n"])
def test_a_csv_file_as_people_save_it(tmp_path, encoding, delimiter, above):
    text = above + PLAIN.replace("id,name", "ID,Name").replace("\n4", "\n,\n\n4").replace(",", delimiter)
    assert read(tmp_path, text.replace("\n", "\r\n"), encoding).students == CLASS


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (
            '"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"\n'
            "Zoë,Müller,00123,,,z@example.org,-\nJosé,Núñez,456,,,j@example.org,7.00\n",
            "ID number",
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,Exam Points Grade <Numeric>,End-of-Line Indicator\n"
            "#00123,#zm,Müller,Zoë,,#\n#456,#jn,Núñez,José,,#\n",
            "OrgDefinedId",
        ),
        ('sep=;\nStudent number;First name;Name\n="00123";Zoë;Müller\n\'456;José;Núñez\n', "Student number"),
    ],
)
def test_gradebook_exports(tmp_path, text, column):
    assert read(tmp_path, text) == (CLASS, column)


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["Class list"],
        [],
        [None, "Id", "NAME"],
        [None, "00123", "Zoë Müller"],
        [],
        [None, 456, "José Núñez"],
    ):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    assert read_roster(tmp_path / "class.xlsx").students == CLASS


@pytest.mark.parametrize("row", [["=1+1", "Al"], [2, '="Al"'], ["=1+1", '="Al"']])
def test_a_formula_without_a_result_is_no_id_or_name(tmp_path, row):
    book = openpyxl.Workbook()
    for each in (["id", "name"], [1, "Zoë"], row):
        book.active.append(each)
    book.save(tmp_path / "class.xlsx")
    assert "row 3: A formula here has no result" in refusal("exam", "--roster", tmp_path / "class.xlsx")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("c.csv", "id,name\n1,A\n\n1,B\n", "row 4: The id 1 is in row 2 too"),
        ("c.csv", "id,name\n1,A\n,B\n", "row 3: The id is missing"),
        ("c.csv", "id,name\n1,A\n2,B\n3,Smith, John\n", "row 4: It has more cells"),
        ("c.csv", "id,name\n1.23457E+11,A\n", "row 2: A spreadsheet has shortened the id"),
        ("c.csv", "Student ID,ID number\n1,2\n", "row 1: The columns Student ID and ID number"),
        ("c.csv", "name,mail\nA,a\n", "no id column"),
        ("c.csv", "id,name\n", "no students"),
        ("c.csv", 'id,name\n1,"A\n2,B\n', "stray quote"),
        ("c.csv", "id,name\n1,A\0\n", "not text"),
        ("c.csv", "id\n" + "\n".join(map(str, range(10_001))), "limit of 10,000 students"),
        ("c.xlsx", "id\n1\n", "cannot be read as a workbook"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unclear_list_is_refused_and_nothing_is_written(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    assert message in refusal(
        "exam", "--topic", "ols", "--roster", tmp_path / name, "--out", tmp_path / "out"
    )
    assert not (tmp_path / "out").exists()
