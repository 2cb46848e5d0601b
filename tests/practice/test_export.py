import pytest

from quizgen.catalog.bank import Bank
from quizgen.exam.plan import make_plan
from quizgen.export.practice.page import write_practice
from quizgen.support.errors import QuizgenError

BANK = Bank()


def plan_of(*templates):
    return make_plan(BANK, "1", templates=templates, everything=True)


def test_the_hundred_longest_questions_take_under_a_megabyte(tmp_path):
    # One variant of each template leaves compression the least to gain.
    longest = sorted(BANK.entries(), key=lambda entry: -len(entry.source))[:100]
    out = tmp_path / "practice.html"
    write_practice(plan_of(*(entry.id for entry in longest)), "1", -(-100 // len(longest)), out, False)
    assert out.stat().st_size < 1_000_000


def test_a_seed_gives_the_same_file_and_another_is_not_overwritten(tmp_path):
    plan, out = plan_of("fit.adjusted-r2"), tmp_path / "practice.html"
    assert "Questions: 20." in write_practice(plan, "1", 20, out, False)[0]
    first = out.read_bytes()
    write_practice(plan, "1", 20, out, False)
    with pytest.raises(QuizgenError, match="--force"):
        write_practice(plan, "2", 20, out, False)
    assert out.read_bytes() == first
    write_practice(plan, "2", 20, out, True)
    assert out.read_bytes() != first


def test_an_expression_becomes_a_choice_and_the_summary_says_so(tmp_path, open_page):
    entry, out = (
        next(each for each in BANK.entries() if each.headings[0].kind == "expression"),
        tmp_path / "p.html",
    )
    lines = write_practice(plan_of(entry.id), "1", 2, out, False)
    assert any("choices" in line and entry.id in line for line in lines)
    page = open_page(out)
    page.get_by_role("button", name="Start practising").click()
    page.wait_for_selector(".option math")
    assert page.get_by_role("radio").count() >= 2
