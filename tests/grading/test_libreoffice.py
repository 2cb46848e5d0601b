"""A class of 30 goes from a class list, through a sheet that a real LibreOffice fills in and saves, to its marks.

Each student's answers and points are worked out here, from the givens on their paper.
"""

import csv
import json
import os
import random
import re
import shutil
import subprocess
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path
from string import ascii_uppercase

import pytest
from scipy import stats

from tests.running import run

SYSTEM_PYTHON = "/usr/bin/python3"
LOCALES = ["en-US", "de-DE", "nl-NL", "fr-FR", "es-ES"]
GIVEN_NAMES = ["Zoë", "José", "Łukasz", "Ann", "Søren", "Chloé"]
FAMILY_NAMES = ["Müller", "Núñez", "Wałęsa", "de Vries", "O'Brien"]


def written(value, places):
    exact = Decimal(value.numerator) / value.denominator if isinstance(value, Fraction) else Decimal(value)
    return str(exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP))


def critical_value(given, question, r):
    """The degrees of freedom and the critical value, a point each."""
    df, tail = int(given["n"]) - int(given["k"]) - 1, float(given["level"]) / int(given["sides"])

    def tabled(row):
        return written(stats.t.ppf(1 - tail, row), 3)

    return r.choices(
        [
            [(str(df), 1), (tabled(df), 1)],
            [(str(df + 1), 0), (tabled(df + 1), 1)],  # followed
            [(str(df), 1), (written(stats.norm.ppf(1 - tail), 3), 0)],
            [(str(df), 1), ("7.125", 0)],
        ],
        weights=[4, 2, 1, 1],
    )[0]


def line(given, question, r):
    """The slope for two points, and the intercept for one."""
    x, y = ([Fraction(value) for value in given[name]] for name in "xy")
    x_mean, y_mean = sum(x) / len(x), sum(y) / len(y)
    slope = sum((a - x_mean) * (b - y_mean) for a, b in zip(x, y, strict=True)) / sum(
        (a - x_mean) ** 2 for a in x
    )
    wrong = written(slope + Fraction(22, 3), 3)

    def intercept(own):
        return written(y_mean - Fraction(own) * x_mean, 2), 1

    return r.choice(
        [
            [(written(slope, 2), 2), intercept(slope)],
            [(written(slope, 3), 2), intercept(slope)],
            [(str(slope), 2), intercept(slope)],  # as a fraction
            [(wrong, 0), intercept(wrong)],
            [(f"{wrong}; award 0.5", 0.5), intercept(wrong)],
            [("", 0), ("-", 0)],
        ]
    )


def t_test(given, question, r):
    """The statistic and the decision, a point each. A decision that follows a wrong statistic earns its point."""
    t = Fraction(given["estimate"]) / Fraction(given["se"])
    critical = stats.t.ppf(1 - float(given["level"]) / 2, int(given["n"]) - int(given["k"]) - 1)
    options = question["parts"][1]["options"]
    letters = {option["id"]: letter for option, letter in zip(options, ascii_uppercase, strict=False)}
    right, wrong = letters["reject"], letters["fail-to-reject"]
    if abs(t) < critical:
        right, wrong = wrong, right
    same_side, other_side = ("9.875", "0.125") if abs(t) > critical else ("0.125", "9.875")
    return r.choice(
        [
            [(written(t, 2), 1), (right, 1)],
            [(written(t, 3), 1), (right.lower(), 1)],
            [(written(t, 2), 1), (wrong, 0)],
            [(other_side, 0), (wrong, 1)],
            [(same_side, 0), (wrong, 0)],  # without its separator, 0.125 would make "reject" follow
        ]
    )


def adjusted_r2(given, question, r):
    n, k = int(given["n"]), int(given["k"])
    adjusted = 1 - (1 - Fraction(given["r2"])) * (n - 1) / (n - k - 1)
    points = float(question["parts"][0]["points"])
    return [r.choices([(written(adjusted, 3), points), ("-0.875", 0)], weights=[4, 1])[0]]


def proof(given, question, r):
    return [r.choice([("3", 3), ("0", 0), ("1.5", 1.5), ("2/3", 2), ("1 mark", 1)])]


STUDENTS = {
    "inference.critical-value": critical_value,
    "ols.slope-by-hand": line,
    "inference.t-test": t_test,
    "fit.adjusted-r2": adjusted_r2,
    "ols.through-means": proof,
}
LABELS = ["1a", "1b", "2a", "2b", "3a", "3b", "4", "5"]


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def calc():
    found = shutil.which("localc") and Path(SYSTEM_PYTHON).exists()
    if not found or subprocess.run([SYSTEM_PYTHON, "-c", "import uno"], capture_output=True).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("It needs libreoffice-calc and python3-uno.")

    def work(folder, locale, jobs):
        (folder / "jobs.json").write_text(json.dumps(jobs))
        subprocess.run(
            [SYSTEM_PYTHON, Path(__file__).with_name("calc_user.py"), folder, locale], check=True, timeout=300
        )

    return work


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    """Its folder, and for each student what they wrote and earned, part by part."""
    folder = tmp_path_factory.mktemp("exam")
    names = [(given, family) for given in GIVEN_NAMES for family in FAMILY_NAMES]
    listed = "".join(f"{given};{family};{70 + index:07}\n" for index, (given, family) in enumerate(names))
    (folder / "class.csv").write_text("Vorname;Nachname;ID-Nummer\n" + listed, encoding="utf-8")
    templates = [word for name in STUDENTS for word in ("--template", name)]
    run(
        "exam",
        *templates,
        "--roster",
        folder / "class.csv",
        "--seed",
        7,
        "--format",
        "html",
        "--out",
        folder / "e",
    )
    r, sat = random.Random(1), {}
    for paper in json.loads((folder / "e/exam.json").read_bytes())["papers"]:
        sat[paper["id"]] = [
            pair for q in paper["questions"] for pair in STUDENTS[q["template"]](q["given"], q, r)
        ]
    assert len(sat) == 30
    return folder / "e", sat


@pytest.mark.parametrize("locale", LOCALES)
def test_a_class_gets_its_marks(calc, exam, tmp_path, locale):
    folder, sat = exam
    own_sign, other_sign = (".", ",") if locale == "en-US" else (",", ".")

    def job(blank, sign, *saved):
        typed = [[re.sub(r"(?<=\d)\.", sign, text) for text, _ in parts] for parts in sat.values()]
        return {"open": str(folder / blank), "type": typed, "save": saved}

    def graded(name):
        """The cells that are listed. Every other one must have its right points."""
        run("grade", folder / "exam.json", tmp_path / name, "--out", out := tmp_path / f"marks of {name}")
        listed = {(row["id"], row["part"]) for row in rows(out / "problems.csv")}
        marks = {row["id"]: row for row in rows(out / "marks.csv")}
        for student, parts in sat.items():
            for label, (text, points) in zip(LABELS, parts, strict=True):
                expected = "" if (student, label) in listed else f"{points:g}"
                assert marks[student][label] == expected, (name, student, label, text)
            if any(student == each for each, _ in listed):
                assert marks[student]["status"] == "incomplete"
            else:
                assert float(marks[student]["points"]) == sum(points for _, points in parts)
        return listed

    calc(
        tmp_path,
        locale,
        [
            job("responses.xlsx", own_sign, "own-sign.xlsx"),
            job("responses.xlsx", other_sign, "other-sign.xlsx"),
            job("responses.csv", own_sign, "own-sign.csv"),
            job("responses.csv", other_sign, "other-sign.csv", "from-csv.xlsx"),
        ],
    )
    assert not graded("own-sign.xlsx")
    assert not graded("other-sign.xlsx")

    # With the locale's own sign, only a fraction is at risk: it may become a date.
    texts = {
        (student, label): text
        for student, parts in sat.items()
        for label, (text, _) in zip(LABELS, parts, strict=True)
    }
    at_risk = {cell for cell, text in texts.items() if "/" in text}
    assert graded("own-sign.csv") <= at_risk | {(student, "2b") for student, _ in at_risk}
    # With the other sign, so are three decimals, and the parts that follow from them.
    at_risk |= {cell for cell, text in texts.items() if re.fullmatch(r"-?\d+\.\d{3}", text)}
    at_risk |= {(student, f"{label[0]}b") for student, label in at_risk}
    # Where three decimals were asked for, a right or followed answer is recovered.
    recovered = {
        (student, label)
        for student, parts in sat.items()
        for label, (_, points) in zip(LABELS, parts, strict=True)
        if label in ("1b", "4") and points
    }
    for name in ("other-sign.csv", "from-csv.xlsx"):
        assert graded(name) <= at_risk - recovered
    # The spreadsheet did lose separators. Only French has no use for a point, and leaves such a cell as text.
    saved = (tmp_path / "other-sign.csv").read_text("utf-8")
    assert bool(re.search(r"[,;]7125[,;]", saved)) == (locale != "fr-FR")
