import json

import openpyxl
import pytest

from quizgen.exam.headings import id_kind
from quizgen.exam.roster import read_roster
from quizgen.exam.sheet import SheetOptions
from quizgen.support.errors import QuizgenError
from tests.running import refusal, run

CLASS = [("00123", "Zoë Müller"), ("456", "José Núñez")]
PLAIN = "id,name\n00123,Zoë Müller\n456,José Núñez\n"


def read(tmp_path, text, encoding="utf-8", options=None):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "class.csv", options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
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
    assert read(tmp_path, text) == (CLASS, column, [])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łukasz Wałęsa"]),
        ("cp1250", ["Jiří Dvořák", "Tomáš Černý"]),
        ("cp1251", ["Иван Петров"]),
        ("cp1252", ["Zoë Müller", "José Núñez", "Chloé Lefèvre", "María Peña", "François Noël"]),
        ("cp1252", ["Niccolò Rossi", "Ann Lee"]),
        ("cp1252", ["José Núñez"]),
        ("cp1254", ["Şükrü Yılmaz", "Gül Doğan"]),
        ("cp1253", ["Μαρία Νικολάου"]),
    ],
)
def test_a_code_page_is_detected_and_named(tmp_path, encoding, names):
    roster = read(tmp_path, "id,name\n" + "".join(f"{n},{name}\n" for n, name in enumerate(names)), encoding)
    assert [name for _, name in roster.students] == names
    assert names[0] in roster.notes[0]


def test_the_options_of_the_command(tmp_path):
    (tmp_path / "c.csv").write_bytes(PLAIN.replace("id,", "Stamnummer,").encode("cp1252"))
    command = ("exam", "--topic", "ols", "--count", 1, "--format", "json", "--roster", tmp_path / "c.csv")
    assert "has no column Nr." in refusal(*command, "--id-column", "Nr")
    assert "not an encoding" in refusal(*command, "--encoding", "rot13")
    assert "not utf-8 text" in refusal(*command, "--encoding", "utf-8")
    run(*command, "--encoding", "windows-1252", "--id-column", "stamnummer", "--out", tmp_path / "e")
    papers = json.loads((tmp_path / "e/exam.json").read_bytes())["papers"]
    assert [(paper["id"], paper["name"]) for paper in papers] == CLASS


@pytest.mark.parametrize(
    "header",
    [
        "Vorname,Nachname,ID-Nummer,E-Mail-Adresse",
        "Voornaam,Achternaam,Nummer (ID),E-mailadres",
        "Prénom,Nom de famille,Numéro d’identification,Adresse de courriel",
        "Prénom,Nom,Numéro d'identification,Adresse de courriel",
        "Nombre,Apellido(s),Número de ID,Dirección de correo",
        "Nom,Cognoms,Número ID,Adreça electrònica",
        "Nome,Cognome,Codice identificativo,Indirizzo email",
        "Nome,Apelido,Número de identificação (ID),E-mail",
        "Imię,Nazwisko,Numer ID,E-mail",
        "Förnamn,Efternamn,ID nummer,E-postadress",
    ],
)
def test_moodles_exports_in_its_languages(tmp_path, header):
    rows = "\nZoë,Müller,{},z@example.org\nJosé,Núñez,{},j@example.org\n"
    roster = read(tmp_path, header + rows.format("00123", "456"))
    assert (roster.students, id_kind(roster.id_column)) == (CLASS, "number")

    by_email = [("z@example.org", "Zoë Müller"), ("j@example.org", "José Núñez")]
    participants = ",".join(heading for index, heading in enumerate(header.split(",")) if index != 2)
    for text in (header + rows.format("", ""), participants + rows.replace("{},", "")):
        roster = read(tmp_path, text)
        assert (roster.students, id_kind(roster.id_column)) == (by_email, "email")


@pytest.mark.parametrize(
    "text",
    [
        "OrgDefinedId,Gebruikersnaam,Achternaam,Voornaam\n#00123,#zm,Müller,Zoë\n#456,#jn,Núñez,José\n",
        "Gebruikersnaam,Achternaam,Voornaam\n#00123,Müller,Zoë\n#456,Núñez,José\n",
        "id;Name;Vorname\n00123;Müller;Zoë\n456;Núñez;José\n",
        "Email;lecturer@example.org\n\nMatrikelnummer;Name\n00123;Zoë Müller\n456;José Núñez\n",
    ],
)
def test_other_lists(tmp_path, text):
    assert read(tmp_path, text).students == CLASS


def test_a_student_without_a_number_goes_by_email(tmp_path):
    roster = read(tmp_path, "ID number,Email address\n1,a@example.org\n,b@example.org\n3,c@example.org\n")
    ids = [student for student, _ in roster.students]
    assert ids == ["1", "b@example.org", "3"]
    assert [id_kind(roster.id_column, student) for student in ids] == ["number", "email", "number"]
    assert "row 3 has no ID number, so that student's id is b@example.org" in roster.notes[0]


@pytest.mark.parametrize(
    ("chosen", "ids", "kind"),
    [
        (None, ["51", "52"], "canvas-id"),
        ("SIS User ID", ["00123", "456"], "sis-user-id"),
        ("SIS Login ID", ["zm", "jn"], "sis-login-id"),
    ],
)
@pytest.mark.parametrize(
    "test_student", ['"Student, Test",99,,', f'"Prueba, Estudiante de",99,,{"4c96f" * 8}']
)
def test_canvass_gradebook(tmp_path, chosen, ids, kind, test_student):
    text = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Midterm (7),Current Score\n,,,,,Manual Posting,\n"
        '    Points Possible,,,,,10.00,(read only)\n"Müller, Zoë",51,00123,zm,A,,\n"Núñez, José",52,456,jn,A,7.00,70\n'
        f"{test_student},A,,\n"
    )
    roster = read(tmp_path, text, options=SheetOptions(id_column=chosen))
    assert roster.students == list(zip(ids, ["Müller, Zoë", "Núñez, José"], strict=True))
    assert id_kind(roster.id_column) == kind


def test_canvass_gradebook_in_another_language(tmp_path):
    text = (
        "Estudiante;ID;SIS User ID;SIS Login ID;Sección;HW1 (123)\n    Puntos posibles;;;;;10,00\n"
        "Núñez, José;501;0012;jn;EC201;5\n"
    )
    assert read(tmp_path, text).students == [("501", "Núñez, José")]
    with pytest.raises(QuizgenError, match="row 4: The ID is missing"):
        read(tmp_path, text + "Lee, Ann;;;;;\n")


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
        ("c.csv", "name,group\nA,a\n", "no id column"),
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
