"""The exam's code, and the blank sheets that carry it."""

import csv
import json
import re

import openpyxl

from tests.exam.test_papers import pages, text_of
from tests.running import run, write_template

ONE = ("--template", "ols.slope-by-hand")


def code_of(folder, *arguments):
    run("exam", *arguments, "--out", folder)
    return json.loads((folder / "exam.json").read_bytes())["code"]


def test_the_code_is_on_every_page_of_paper_and_key(tmp_path):
    blueprint = tmp_path / "plan.toml"
    blueprint.write_text('answer_sheet = true\n[[section]]\ntemplates = ["inference.t-test"]')
    code = code_of(tmp_path / "out", blueprint)
    assert re.fullmatch("[A-Z]{3}-[A-Z]{3}", code)
    for kind in ("paper", "key"):
        assert all(code in page for page in pages(tmp_path / f"out/{kind}.pdf"))
        assert code in text_of(tmp_path / f"out/{kind}.html")
    assert code in text_of(tmp_path / "out/paper.html").partition("Answer sheet")[2]


def test_the_code_tells_exams_apart_but_not_classes(tmp_path):
    folders = (tmp_path / str(number) for number in range(100))

    def code(*arguments, seed=7):
        return code_of(next(folders), *arguments, "--seed", seed, "--format", "json")

    def own(highest):
        script = f"def draw(r):\n    return {{'x': min(r.integer(1, 9), {highest})}}\n"
        script += "def solve(q, x):\n    q.ask('y', x + 1, places=0)"
        prose = "## y: number, 1 point\nAdd 1 to << x >>.\n### solution\n<< key >>"
        return code("--template", "own.thing", "--bank", write_template(next(folders), prose, script))

    assert code(*ONE) == code(*ONE, "--copies", 3) == code(*ONE, "--large-print")
    assert own(8) == own(8)
    others = [code(*ONE), code(*ONE, seed=8), code(*ONE, "--style", "mc"), code(*ONE, *ONE), own(8), own(9)]
    assert len(set(others)) == len(others)


def test_the_blank_sheets_hold_text_alone(tmp_path):
    students = [["007", "=1+1"], ["1/2", "<r>&</r>"], ["8", "http://example.org"]]
    (tmp_path / "class.csv").write_text("id,name\n" + "".join(f"{a},{b}\n" for a, b in students))
    code = code_of(tmp_path / "out", *ONE, "--roster", tmp_path / "class.csv", "--format", "html")
    sheet = openpyxl.load_workbook(tmp_path / "out/responses.xlsx").active
    header = ["id", "name", "1a", "1b", "exam"]
    assert list(map(list, sheet.values)) == [header, *([*each, None, None, code] for each in students)]
    assert {(c.data_type, c.number_format) for row in sheet for c in row if c.value} == {("s", "@")}
    columns = sheet.column_dimensions.values()
    assert [n for each in columns if each.number_format == "@" for n in range(each.min, each.max + 1)] == [
        1,
        2,
        3,
        4,
        5,
    ]
    assert sheet.freeze_panes == "C2"
    rows = list(csv.reader((tmp_path / "out/responses.csv").read_text().splitlines()))
    assert rows[:2] == [header, ["007", "'=1+1", "", "", code]]
