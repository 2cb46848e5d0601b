"""Awards and rulings on format-1.json.

From its givens: on paper 007, x̄ = 4.5 and ȳ = 15, so a slope b gives the intercept 15 − 4.5 b. Its mistake
divided-by-syy is 12/10. Part 1 costs 0.25 when it is wrong; 007's options A to D are unknown, none, upward
and downward, and D is right.
"""

import json
import re
import tomllib

import pytest

from tests.running import right, run, write_template

HEADER = "id,1,2a,2b,3a,3b,4"


def one_student(exam, slope="0.34", intercept="13.46", first="D", effect="3.55"):
    exam.answer(HEADER, f"007,{first},{slope},{intercept},{effect},A,3")


@pytest.mark.parametrize(
    ("slope", "intercept", "points"),
    [
        ("0.5; award 1", "12.75", "1 1"),
        ("0.34; award 0.5", "13.46", "0.5 1"),
        ("0.5; award 1", "11", "1 0"),
        ("award 1", "12.75", "1 ?"),
        ("award 0", "12.75", "0 ?"),
        ("illegible; award 1", "12.75", "1 ?"),
        ("award 1", "13.46", "1 1"),
        ("award 1", "", "1 0"),
        ("award 1", "12.75; award 1", "1 1"),
    ],
)
def test_an_award_sets_the_points_and_its_answer_is_followed(exam, slope, intercept, points):
    one_student(exam, slope, intercept)
    assert exam.points("2a 2b") == [points]
    assert ("007, 2b: “12.75”: This may follow rightly" in exam.printed) == ("?" in points)


def test_a_bare_award_lists_no_part_that_stands_alone(exam):
    exam.answer(HEADER, "007,D,0.34,13.46,award 1,B,3")
    assert exam.points("3a 3b") == ["1 0"]


@pytest.mark.parametrize(("slope", "points"), [("0.5", "1"), ("", "0"), ("#VALUE!", "?")])
def test_a_void_parts_answer_is_still_followed(exam, slope, points):
    one_student(exam, slope, "12.75")
    assert exam.points("2b", "--void", "2a") == [points]


def test_rulings_hold_until_they_are_withdrawn(exam):
    one_student(exam, "1.2", "9.6", first="A")
    assert exam.grade()["007"]["points"] == "5.75"
    assert "No rulings are in force." in exam.printed
    assert not exam.rulings.exists()

    options = ("--void", "4", "--accept", "1=unknown", "--accept", "007:3a=0.9")
    for again in (options, (), options):
        marks = exam.grade(*again)["007"]
        assert (marks["points"], marks["out_of"]) == ("4", "6")
        for page in (exam.printed, (exam.out / "report.html").read_text("utf-8")):
            assert page.count("void 4: 1 mark changed") == 1
            assert page.count("accept 1=unknown: 1 mark changed") == 1
            assert page.count("accept 007:3a=0.9: no mark changed") == 1
    assert tomllib.loads(exam.rulings.read_text())["accept"] == ["1=unknown", "007:3a=0.9"]

    assert exam.grade("--withdraw", "void 4")["007"]["points"] == "7"
    assert "Withdrawn: void 4" in exam.printed
    assert "In force: accept 1=unknown; accept 007:3a=0.9" in exam.refusal("--withdraw", "4")
    assert exam.grade("--withdraw", "all")["007"]["points"] == exam.grade()["007"]["points"] == "5.75"


def test_one_part_of_a_void_question_can_come_back(exam):
    one_student(exam)
    assert exam.grade("--void", "2")["007"]["out_of"] == "6"
    assert exam.grade("--withdraw", "2b")["007"]["out_of"] == "7"


def test_a_run_that_fails_keeps_no_ruling(exam):
    exam.answer("nothing of use")
    exam.refusal("--void", "4")
    one_student(exam)
    (exam.out / "report.html").mkdir(parents=True)
    assert "is a folder" in exam.refusal("--void", "4")
    assert not exam.rulings.exists()


def test_a_file_that_was_edited_by_hand_is_used_and_keeps_its_comments(exam):
    one_student(exam, first="A")
    exam.rulings.write_text(
        '\ufeff# Board of 3 June\nvoid = [4]\naccept = ["Q1 = unknown"] # Ann\'s\n', "utf-8"
    )
    assert exam.grade()["007"]["points"] == "6"
    exam.grade("--void", "3b")
    assert exam.grade("--withdraw", "3b")["007"]["points"] == "6"
    text = exam.rulings.read_text("utf-8")
    assert (text.count("# Board of 3 June"), text.count("# Ann's"), text.count("You may edit")) == (1, 1, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('voids = ["4"]', "Did you mean void"),
        ('void = "4"', 'void = ["3b"]'),
        ("void = [3b]", "rulings.toml:1: Not valid TOML"),
        ('void = ["9"]', "Unknown part '9'"),
        ('accept = ["1=unknwon"]', "That is no answer to it"),
        ('key = ["1=upward", "1=none"]', "contradict each other"),
    ],
)
def test_a_bad_edit_is_refused_with_the_files_name(exam, text, message):
    one_student(exam)
    exam.rulings.write_text(text)
    refused = exam.refusal("--void", "3b")
    assert message in refused and "rulings.toml" in refused
    assert exam.rulings.read_text() == text


def test_rulings_do_not_pass_to_another_exam(exam):
    one_student(exam)
    exam.grade("--void", "4")
    exam.record.write_text(exam.record.read_text("utf-8").replace('"seed":"1"', '"seed":"2"'), "utf-8")
    assert "These rulings are for the exam" in exam.refusal()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--key", "1=A"], "its own numbers and order of options"),
        (["--key", "2a=0.5"], "its own numbers and order of options"),
        (["--key", "3a=factor-100"], "That is no answer to it"),
        (["--key", "2=inverted"], "has the parts 2a, 2b"),
        (["--key", "4=x"], "open part"),
        (["--key", "1=upward", "--key", "1=none"], "contradict each other"),
        (["--void", "007:1"], "A void is for everyone"),
        (["--accept", "1"], "PART=ANSWER"),
    ],
)
def test_a_ruling_that_cannot_be_meant_is_refused_and_not_kept(exam, options, message):
    one_student(exam)
    assert message in exam.refusal(*options)
    assert not exam.rulings.exists()


@pytest.mark.parametrize("typed", ["3.55", "355", "-3.55", "35500", "0.34", "34.29", "-0.34", "0.3"])
def test_every_id_that_the_report_shows_can_be_accepted(exam, typed):
    one_student(exam, slope=typed, effect=typed, first="B")
    exam.grade()
    page = (exam.out / "report.html").read_text("utf-8")
    shown = {}
    for label, section in re.findall(r'<h3 id="part-(\w+)"(.*?)(?=<h3|\Z)', page, re.DOTALL):
        shown[label] = re.findall(r"</span>\s*<code>([a-z][\w-]*)</code>", section)
    assert "none" in shown["1"]
    marks = exam.grade(*(f"--accept={label}={name}" for label in shown for name in shown[label]))["007"]
    for label, full in (("1", "1"), ("2a", "2"), ("3a", "1")):
        assert marks[label] == full or not shown[label]


@pytest.mark.parametrize(("typed", "name"), [("34.29", "factor-100"), ("-0.34", "sign-flipped")])
def test_a_general_mistake_can_be_accepted(exam, typed, name):
    one_student(exam, typed)
    assert exam.points("2a", "--accept", f"2a={name}", "--accept", "2a=rounded-early") == ["2"]
    assert "accept 2a=rounded-early: no mark changed" in exam.printed


def test_an_award_outranks_a_ruling_and_the_run_says_so(exam):
    one_student(exam, "1.2; award 1")
    assert exam.points("2a", "--accept", "2a=divided-by-syy") == ["1"]
    assert "no mark changed; 1 award of yours left as typed" in exam.printed


@pytest.mark.parametrize(
    ("picked", "new", "both"), [("C", "1", "1"), ("D", "-0.25", "1"), ("A", "-0.25", "-0.25")]
)
def test_a_new_key_for_a_choice(exam, picked, new, both):
    one_student(exam, first=picked)
    assert exam.points("1", "--key", "1=upward") == [new]
    assert exam.points("1", "--accept", "1=downward") == [both]


def test_a_later_key_takes_the_place_of_an_earlier_one_and_a_papers_own_comes_first(exam):
    one_student(exam, first="B")
    assert exam.points("1", "--key", "1=upward") == ["-0.25"]
    assert exam.points("1", "--key", "1=none") == ["1"]
    assert "Withdrawn: key 1=upward" in exam.printed
    assert exam.points("1", "--key", "007:1=A") == ["-0.25"]
    assert exam.points("1", "--key", "1=none") == ["-0.25"]


@pytest.mark.parametrize("ruling", ["2a=divided-by-syy", "007:2a=6/5"])
@pytest.mark.parametrize(
    ("slope", "intercept", "points"),
    [
        ("1.2", "9.6", "2 1"),
        ("", "9.6", "0 1"),
        ("1.2", "13.46", "2 0"),
        ("0.34", "13.47", "0 1"),  # the old key is wrong now, and is followed as any wrong answer is
        ("", "13.46", "0 0"),
    ],
)
def test_later_parts_follow_a_new_key(exam, ruling, slope, intercept, points):
    one_student(exam, slope, intercept)
    assert exam.points("2a 2b", "--key", ruling) == [points]


def test_the_old_key_earns_nothing_until_it_is_accepted(exam):
    one_student(exam)
    assert exam.points("2a", "--key", "007:2a=0.35") == ["0"]
    assert "old-key" in exam.sections("report.html")["2a"]
    assert exam.points("2a 2b", "--accept", "2a=old-key") == ["2 1"]


def test_a_key_with_the_wrong_sign(exam):
    one_student(exam, "-0.34", "16.54")  # 15 + 4.5 × 12/35
    assert exam.points("2a 2b", "--key", "2a=sign-flipped") == ["2 1"]
    assert "a new key on 3 of 3 papers" in exam.printed


@pytest.mark.parametrize(("intercept", "points"), [("16.54", "1"), ("17.25", "?"), ("12.75", "0")])
def test_follow_through_into_a_new_key_is_for_a_person(exam, intercept, points):
    """With a slope of 0.5, the new key's method gives 17.25 and the old key's 12.75."""
    one_student(exam, "0.5", intercept)
    assert exam.points("2b", "--key", "2b=added-slope-term") == [points]


def made(exam, template, *options, copies=1):
    """The parts of each paper of a new exam."""
    settings = ("--copies", copies, "--seed", 1, "--format", "json", "--out", exam.folder)
    run("exam", "--template", template, *settings, *options)
    return [paper["questions"][0]["parts"] for paper in json.loads(exam.record.read_bytes())["papers"]]


def letters(part, *ids):
    return "".join(
        letter for letter, each in zip("ABCDE", part["options"], strict=False) if each["id"] in ids
    )


@pytest.mark.parametrize("style", ["open", "mc"])
def test_a_general_id_covers_a_templates_own_mistake_with_that_value(empty_exam, style):
    exam = empty_exam
    script = "def draw(r):\n    return {'x': r.integer(20, 90)}\ndef solve(q, x):\n"
    script += "    q.ask('y', -x, places=0, sign_dropped=x, tripled=-3 * x, added=-x - 9)"
    prose = "## y: number, 1 point\nNegate << x >>.\n### mistakes\n"
    prose += (
        "- `sign-dropped`: No sign.\n- `tripled`: Too much.\n- `added`: Why add?\n### solution\n<< key >>"
    )
    bank = write_template(exam.folder / "bank", prose, script)
    rows = {}
    for number, (part,) in enumerate(made(exam, "own.thing", "--bank", bank, "--style", style, copies=8), 1):
        name, factor = ("tripled", 3) if "sign-dropped" in rows else ("sign-dropped", -1)
        if answer := letters(part, name) if style == "mc" else factor * int(part["key"]):
            rows[name] = f"{number},{answer}"
    exam.answer("id,1", *rows.values())
    assert exam.points("1") == ["0", "0"]
    assert exam.points("1", "--accept", "1=sign-flipped") == ["1", "0"]


def test_a_verdict_follows_a_new_key(empty_exam):
    ((_, decision),) = made(empty_exam, "inference.t-test")
    for t, verdict in (("0.25", "fail-to-reject"), ("25", "reject")):
        for picked in ("reject", "fail-to-reject"):
            empty_exam.answer("id,1a,1b", f"1,{t},{letters(decision, picked)}")
            points = decision["points"] if picked == verdict else "0"
            assert empty_exam.points("1b", "--key", f"1a={t}") == [points]


def test_a_paper_that_does_not_offer_the_new_key_is_listed(empty_exam):
    papers = made(empty_exam, "fit.adjusted-r2", "--style", "mc", copies=8)
    picks = [letters(part, "factor-inverted") for (part,) in papers]
    assert "" in picks and any(picks)
    empty_exam.answer("id,1", *(f"{number},{pick or 'A'}" for number, pick in enumerate(picks, 1)))
    assert empty_exam.points("1", "--key", "1=factor-inverted") == ["2" if pick else "?" for pick in picks]
    assert "offers no right answer" in empty_exam.printed


def test_a_later_choice_that_a_new_key_leaves_without_a_right_option(empty_exam):
    """The old intercept follows from the old slope. Picked without that slope, it is for a person."""
    papers = made(empty_exam, "ols.slope-by-hand", "--style", "mc", copies=2)
    old = [[letters(part, right(part)) for part in parts] for parts in papers]
    empty_exam.answer("id,1a,1b", f"1,{old[0][0]},{old[0][1]}", f"2,,{old[1][1]}")
    assert empty_exam.points("1b", "--key", "1a=inverted") == ["1", "?"]


def test_a_number_that_builds_on_algebra(empty_exam):
    """With the powers of x held fixed, the derivative is b1, and so is its value anywhere."""
    ((_, value),) = made(empty_exam, "nonlinear.marginal-effect")
    b1 = json.loads(empty_exam.record.read_bytes())["papers"][0]["questions"][0]["given"]["b1"]
    empty_exam.answer("id,1a,1b", f"1,award 1,{b1}")
    assert empty_exam.points("1a 1b") == ["1 ?"]
    for typed, points in ((b1, "2 1"), (value["key"], "2 0")):
        empty_exam.answer("id,1a,1b", f"1,b1,{typed}")
        assert empty_exam.points("1a 1b", "--key", "1a=powers-held-fixed") == [points]


def test_rounding_can_be_accepted(exam):
    one_student(exam, intercept="13.5")
    exam.grade()
    (name,) = re.findall(r"rounded-[a-z-]+", exam.sections("report.html")["2b"])
    assert exam.points("2b", "--accept", f"2b={name}") == ["1"]


SELECT_ALL = """Which hold?

## pick: multi, 2 points
Tick them.

### options
- [x] `one`: First
- [x] `two`: Second
- [ ] `cancel`: Third
- [ ] `other`: Fourth

### solution
The first two hold.
"""
# Each right tick earns 1 point and each wrong one costs 1, down to zero.
TICKS = ("one two", "one two cancel", "cancel", "one cancel", "one two cancel other", "one", "one two other")


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ([], "2 1 0 0 0 1 1"),
        (["--accept", "1=cancel"], "2 2 0 1 1 1 1"),
        (["--accept", "1=two"], "2 1 0 1 0 2 1"),
        (["--accept", "1=cancel", "--accept", "1=other"], "2 2 0 1 2 1 2"),
        (["--accept", "1=one,cancel"], "2 1 0 2 0 1 1"),
        # Three right statements earn 2/3 each, and the wrong one costs 2.
        (["--key", "1=cancel"], "1.33 2 0.67 1.33 0 0.67 0"),
        (["--key", "1=cancel", "--accept", "1=old-key"], "2 2 0.67 1.33 0 1 1"),
        # The right statement earns 2, and each wrong one costs 2/3.
        (["--key", "1=not two"], "1.33 0.67 0 1.33 0 2 0.67"),
        (["--key", "1=one,cancel"], "0 1 1 2 0 1 0"),
        (["--key", "1=not two", "--key", "1=cancel"], "0 1 1 2 0 1 0"),
        (["--key", "1=not two", "--key", "1=not one"], "? ? ? ? ? ? ?"),
    ],
)
def test_rulings_on_a_select_all(empty_exam, options, points):
    bank = write_template(empty_exam.folder / "bank", SELECT_ALL)
    papers = made(empty_exam, "own.thing", "--bank", bank, copies=len(TICKS))
    ticks = (letters(part, *ids.split()) for (part,), ids in zip(papers, TICKS, strict=True))
    empty_exam.answer("id,1", *(f"{number},{each}" for number, each in enumerate(ticks, 1)))
    assert " ".join(empty_exam.points("1", *options)) == points
