"""Four digits earn all the points, two or three decimals half, and other misses none. Worked by hand."""

import pytest

from quizgen.api import question
from tests.running import write_template

# (0.219/3) / (0.630/30) = 3.476
F_TEST = {"n": 36, "k": 5, "restrictions": 3, "r2_r": "0.151", "r2_u": "0.370", "level": "0.05"}


def marked(template, givens, **answers):
    return list(question(template, 1, givens=givens).mark(answers).values())[-1]


@pytest.mark.parametrize(
    ("typed", "status", "points", "mistakes"),
    [
        ("3.48", "right", "2", ()),
        ("3.47", "right", "2", ()),  # (0.1233 − 0.05033) / 0.021
        ("3.50", "partial", "1", ("rounded-too-far",)),
        ("3.65", "partial", "1", ("rounded-early",)),  # 0.073 / 0.02
        ("3.33", "partial", "1", ("rounded-early",)),  # 0.07 / 0.021
        ("3.90", "wrong", "0", ()),
        ("2.95", "wrong", "0", ()),
        ("4.17", "wrong", "0", ("n-for-df",)),
    ],
)
def test_an_f_statistic(typed, status, points, mistakes):
    mark = marked("joint.f-from-r2", F_TEST, f=typed)
    assert (mark.status, mark.points, mark.mistakes) == (status, points, mistakes)


@pytest.mark.parametrize("template", ["joint.f-from-r2", "joint.overall-f"])
@pytest.mark.parametrize("places", [2, 3])
def test_few_decimals_in_an_f_are_never_an_unexplained_miss(template, places):
    for seed in range(20):
        exercise = question(template, seed)
        given = {name: float(text) for name, text in exercise.data.given.items() if text[0].isdigit()}
        large, small = given.get("r2_u", given.get("r2")), given.get("r2_r", 0)
        top = round((large - small) / given.get("restrictions", given["k"]) + 1e-9, places)
        bottom = round((1 - large) / (given["n"] - given["k"] - 1) + 1e-9, places)
        if top and bottom and exercise.data.parts[0].id == "f":
            mark = exercise.mark({"f": f"{top / bottom:.2f}"})["f"]
            assert mark.status in ("right", "partial") or mark.mistakes, seed


def test_whole_numbers_leave_nothing_to_round():
    givens = {"x": [1, 2, 4, 5], "y": [2, 7, 6, 9]}  # the slope is 13/10, and the intercept 6 − 1.3 × 3
    for part, typed in (("slope", "1.31"), ("slope", "1.29"), ("intercept", "2.11"), ("intercept", "2.09")):
        assert marked("ols.slope-by-hand", givens, **{part: typed}).status == "wrong"


def test_too_few_decimals_earn_half_whatever_the_range(tmp_path):
    # The first key has a range that holds 1.080, as its terms cancel. The second has no working at all.
    code = """
def solve(q):
    q.ask("wide", (number("53.234") - 50) / 3 * number("1.0001"), places=3)
    q.ask("narrow", number("0.141"), places=3)
"""
    prose = "## wide: number, 2 points\nFind it.\n## narrow: number, 2 points\nFind it."
    exercise = question("own.thing", 1, bank=write_template(tmp_path, prose, code))
    marks = exercise.mark({"wide": "1.08", "narrow": "0.14"})
    assert [(mark.status, mark.points) for mark in marks.values()] == [("partial", "1")] * 2
    assert exercise.mark({"wide": "1.080"})["wide"].status == "right"


def test_a_count_is_whole():
    givens = {"n": 26, "k": 4, "level": "0.05", "sides": 1}
    marks = [marked("inference.critical-value", givens, df=typed) for typed in ("21", "21.0", "20.5", "21.2")]
    assert [mark.status for mark in marks] == ["right", "right", "wrong", "wrong"]
    assert marks[2].mistakes == ("not-whole",)
    assert marked("inference.critical-value", givens, df="22", critical="1.717").status == "followed"


# The 99% limit is 1.38 − 2.704 × 3.4 = −7.81, for 40 degrees of freedom. The values are from a printed table.
INTERVAL = {"estimate": "1.38", "se": "3.4", "n": 42, "k": 1, "confidence": 99}


@pytest.mark.parametrize(
    ("critical", "words"),
    [("2.576", "normal value"), ("2.750", "wrong row"), ("2.678", "wrong row"), ("1.684", "wrong column")],
)
def test_a_misread_critical_value_is_named_before_early_rounding(critical, words):
    mark = marked("inference.confidence-interval", INTERVAL, lower=f"{1.38 - float(critical) * 3.4:.2f}")
    assert mark.status == "wrong"
    assert critical in mark.feedback
    assert words in mark.feedback


def test_a_wrong_verdict_names_the_misreading_that_leads_to_it():
    # t = 2 is short of 2.086, but beyond the normal value and the one-sided one.
    givens = {"estimate": "0.50", "se": "0.25", "n": 22, "k": 1, "level": "0.05"}
    feedback = marked("inference.t-test", givens, decision="reject").feedback
    assert "1.960, the normal value" in feedback
    assert "1.725, from the wrong column" in feedback


def test_a_ratio_of_two_rounded_slopes_is_right():
    # 0.91/0.24 = 3.792 and 0.31/0.24 = 1.292, whose ratio is 2.93498. The key is 0.91/0.31 = 2.9355.
    givens = {"route": "covariances", "s_zy": "0.91", "s_zx": "0.31", "s_zz": "0.24", "s_xx": 5}
    assert [marked("iv.estimate", givens, estimate=typed).status for typed in ("2.93", "2.94")] == [
        "right"
    ] * 2


def test_a_guess_far_from_the_key_is_not_early_rounding():
    for seed in range(8):
        assert question("scenarios.sleep-and-work", seed).mark({"f": "0.01"})["f"].points == "0"


def test_the_row_for_n_minus_one_is_named():
    # With 20 degrees of freedom the limit is −33.85 − 1.725 × 17.77. Row 23 has 1.714.
    givens = {"estimate": "-33.85", "se": "17.77", "n": 24, "k": 3, "confidence": 90}
    assert (
        "wrong row, that for df = 23"
        in marked("inference.confidence-interval", givens, lower="-64.31").feedback
    )


def test_early_rounding_is_recognised_in_another_grouping():
    # F = (274/2)/(9860/120) = 1.667. As (274/9860) × 60, two decimals give 0.03 × 60 = 1.80.
    givens = {"n": 125, "k": 4, "restrictions": 2, "ssr_r": 10134, "ssr_u": 9860, "level": "0.05"}
    assert [marked("joint.f-from-ssr", givens, f=typed).status for typed in ("1.80", "1.95")] == [
        "partial",
        "wrong",
    ]
