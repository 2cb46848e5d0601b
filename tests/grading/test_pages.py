"""The feedback pages and the report, from format-1.json."""

import re

from quizgen.exam.record import Record
from tests.running import run

HEADER = "id,1,2a,2b,3a,3b,4"
FEEDBACK = "feedback/feedback-007.html"


def test_every_part_shows_both_answers(exam):
    exam.answer(HEADER, "007,A,0.5; award 1,about lots,3.55,B,2")
    exam.grade("--void", "3a")
    parts = exam.sections(FEEDBACK)
    assert re.search("Your answer: A: .* Right answer: D: ", parts["1"])
    assert re.search("A wrong choice here costs 0.25 points.* your choice .* right answer", parts["1"])
    assert re.search("Your answer: 0.5 Right answer: 0.34 .*Your lecturer awarded 1 point", parts["2a"])
    assert re.search("Not marked yet .* Your answer: about lots Right answer: 13.46", parts["2b"])
    assert re.search("Does not count .* Your answer: 3.55 Right answer: 3.55%", parts["3a"])
    assert "Your answer: as written on your paper Right answer: the model answer" in parts["4"]


def test_the_floor_at_zero_is_explained(exam):
    exam.answer(HEADER, "007,A,,,,,0", "8,D,,,,,0")
    exam.grade()
    assert "add up to −0.25, but a total never goes below zero" in (exam.out / FEEDBACK).read_text("utf-8")
    assert "negative marking" not in (exam.out / "feedback/feedback-8.html").read_text("utf-8")


def test_a_new_key_is_shown_without_the_old_solution(exam):
    exam.answer(HEADER, "007,C,1.2,9.6,3.55,A,3")
    exam.grade("--key", "2a=divided-by-syy", "--key", "1=upward")
    parts = exam.sections(FEEDBACK)
    assert "Right answer: C: " in parts["1"]
    assert "Right answer: 1.20 Your lecturer corrected" in parts["2a"]
    assert "Right answer: 9.60 This part builds on a key" in parts["2b"]
    assert not re.search(r"0\.34|13\.46", parts["2a"] + parts["2b"])
    assert "Worked solution" in parts["3a"]


def test_the_report_shows_what_was_answered_where_everyone_was_wrong(exam):
    exam.answer(HEADER, "007,A,1.2,77,3.55,B,0", "8,,77,77,-2.25,D,0")
    exam.grade("--void", "2b")
    parts = exam.sections("report.html")
    assert re.search(r"1 of 2 ✗ Wrong unknown \w", parts["1"]) and "1 No answer" in parts["1"]
    assert re.search(r"divided-by-syy This divides by the squared .* 1\.2 \(paper 007\)", parts["2a"])
    assert re.search(r"\(void\).* 2 ✗ Wrong No named mistake 77 \(2 papers\)", parts["2b"])
    assert "2 Awarded 0 points" in parts["4"]


def test_the_report_tells_half_points_from_none(exam):
    exam.answer(HEADER, "007,D,0.34,13.5,3.55,A,0")  # 13.46 with one decimal
    assert exam.points("2b") == ["0.5"]
    assert "1 ◐ Partly right rounded-too-far" in exam.sections("report.html")["2b"]


def test_the_report_folds_away_options_that_nobody_chose(empty_exam):
    exam = empty_exam
    options = ("--style", "mc", "--copies", 12, "--seed", 1, "--format", "json", "--out", exam.folder)
    run("exam", "--template", "fit.adjusted-r2", *options)
    exam.answer(
        "id,1",
        *(f"{paper.id},{paper.questions[0].parts[0].right_letters[0]}" for paper in Record(exam.record)),
    )
    exam.grade()
    words = exam.sections("report.html")["1"]
    assert "that nobody chose" in words
    assert "0 times" not in words


def test_parts_and_rulings_come_in_the_papers_order(empty_exam):
    exam = empty_exam
    run("exam", "--template", "fit.adjusted-r2", "--count", 11, "--format", "json", "--out", exam.folder)
    labels = [str(number) for number in range(1, 12)]
    exam.answer(",".join(["id", *labels]), "1" + ",7" * 11)
    exam.grade("--void", "10", "--void", "2")
    assert list(exam.sections("report.html")) == labels
    assert re.findall(r"void (\d+)", (exam.out / "report.html").read_text("utf-8")) == ["2", "10"]


def test_on_a_phone_and_in_print(exam, open_page):
    exam.answer(HEADER, "007,D,1.2,13.46,3.55,A,3")
    exam.grade()
    phone = {"viewport": {"width": 360, "height": 740}}
    report, page = open_page(exam.out / "report.html", **phone), open_page(exam.out / FEEDBACK, **phone)
    edges = report.locator(".items :is(th, td)").evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().right)"
    )
    assert len(edges) == 7 * 6 and max(edges) <= 360
    for each in (report, page):
        assert each.evaluate("document.documentElement.scrollWidth") == 360

    targets = page.locator("nav a").evaluate_all("all => all.map(a => document.querySelector(a.hash).id)")
    assert targets == [f"part-{label}" for label in HEADER.split(",")[1:]]
    visible = "all => all.filter(e => e.checkVisibility()).length"
    assert page.locator(".answers").evaluate_all(visible) == 1  # of the one wrong part
    page.emulate_media(media="print")
    assert page.locator(".answers, .solution").evaluate_all(visible) == 12
