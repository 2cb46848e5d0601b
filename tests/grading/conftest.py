import csv
import html
import re
import shutil
from pathlib import Path

import pytest

from tests.running import refusal, run


class Exam:
    """A record in a folder of its own, and `quizgen grade` on it."""

    def __init__(self, folder):
        self.folder, self.out, self.printed = folder, folder / "marks", ""
        self.record, self.sheet = folder / "exam.json", folder / "answers.csv"
        self.rulings = folder / "rulings.toml"

    def answer(self, *lines):
        self.sheet.write_text("\n".join(lines) + "\n", encoding="utf-8")

    def grade(self, *options):
        """The rows of marks.csv, by id."""
        self.printed = run("grade", self.record, self.sheet, *options).stdout
        return {row["id"]: row for row in self.rows("marks.csv")}

    def points(self, labels, *options):
        """For each student who sat the exam, their points for these parts. ? is a part that is listed."""
        rows = [row for row in self.grade(*options).values() if row["status"] != "missing"]
        return [" ".join(row[label] or "?" for label in labels.split()) for row in rows]

    def refusal(self, *options):
        return refusal("grade", self.record, self.sheet, *options)

    def rows(self, name):
        with (self.out / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def sections(self, name):
        """The words that a page has under each part's anchor, by label."""
        _, *pieces = re.split(r'<\w+[^>]* id="part-(\w+)"[^>]*>', (self.out / name).read_text("utf-8"))
        words = (" ".join(html.unescape(re.sub("<[^>]*>", " ", piece)).split()) for piece in pieces[1::2])
        return dict(zip(pieces[::2], words, strict=True))


@pytest.fixture
def empty_exam(tmp_path):
    return Exam(tmp_path)


@pytest.fixture
def exam(empty_exam):
    """format-1.json, whose keys test_grade.py lists."""
    shutil.copy(Path(__file__).with_name("format-1.json"), empty_exam.record)
    return empty_exam
