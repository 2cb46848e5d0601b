import pytest
from hypothesis import given, settings

from quizgen.marking.mark import mark_points
from quizgen.marking.marker import mark_question
from quizgen.markup.html import to_html
from quizgen.model.question import Mistake
from quizgen.numbers.rational import Ratio
from tests.marking.cases import typing
from tests.marking.questions import (
    CHAIN,
    FOLLOW_THROUGH,
    built_in,
    chain_answers,
    number,
    option,
    part,
    question,
)


def last(asked, **answers):
    return list(mark_question(asked, answers).values())[-1]


def statuses(asked, name, texts):
    return {last(asked, **{name: text}).status for text in texts.split()}


def t_test(estimate, se, n="62", mc=False):
    return built_in("inference.t-test", mc, estimate=estimate, se=se, n=n, k="1", level="0.05")


def test_both_edges_are_in_and_the_least_step_beyond_is_out():
    assert statuses(CHAIN, "t", "2.995 3.005 3 6/2") == {"right"}
    assert statuses(CHAIN, "t", "2.99499999999999999999 3.00500000000000000001") == {"wrong"}


@pytest.mark.parametrize(
    ("estimate", "se", "right", "wrong"),
    [
        ("1.07", "0.4", "2.68 2.675 107/40", "2.67 2.69 3"),
        ("-1", "8", "-0.13 -0.125 -1/8", "-0.12 0.13"),
        ("2.01", "2", "1.01 1.005", "1.00"),
        ("1.99", "2", "1.00 1 0.995", "0.99"),
        ("-1", "250", "0.00 -0.00 0 -0.004", "-0.01"),
        ("1.4449", "1", "1.44 1.445 1.4449", "1.45"),
    ],
)
def test_ties_round_once_and_away_from_zero(estimate, se, right, wrong):
    asked = t_test(estimate, se)
    assert statuses(asked, "t", right) == {"right"}
    assert statuses(asked, "t", wrong) == {"wrong"}


def test_honest_early_rounding_is_right_even_where_the_key_is_zero():
    # 4 − (12/7)(7/3) = 0, but 4 − 1.71 × 7/3 = 0.01 and 4 − 1.71 × 2.33 = 0.0157.
    asked = built_in("ols.slope-by-hand", x="1,2,4", y="2,3,7")
    assert statuses(asked, "slope", "1.71 1.714 12/7") == {"right"}
    assert statuses(asked, "intercept", "0 0.01 0.0157 0.02") == {"right"}
    assert statuses(asked, "intercept", "0.1 -0.1 8") == {"wrong"}
    assert last(asked, intercept="-0.02").mistakes == ()  # zero has no sign to flip


@pytest.mark.parametrize(
    ("estimate", "se", "n", "typed"),
    [("0.50", "0.25", "22", "2"), ("3.93", "2", "202", "1.965"), ("3.93", "2", "202", "1.97")],
)
def test_a_t_between_the_normal_and_the_exact_critical_value_does_not_reject(estimate, se, n, typed):
    asked = t_test(estimate, se, n)
    assert last(asked, t=typed, decision="fail-to-reject").status == "right"
    assert last(asked, t=typed, decision="reject").status == "wrong"


@pytest.mark.parametrize(("texts", "status"), FOLLOW_THROUGH)
def test_follow_through(texts, status):
    mark = last(CHAIN, **chain_answers(texts))
    assert mark.status == status
    assert (mark.points == CHAIN.parts[len(texts) - 1].points) == mark.earned


def test_an_answer_beside_a_division_by_zero_does_not_let_everything_follow():
    # 1/(1.002 − a) is 500 at a = 1, but runs from 143 to −333 between 0.995 and 1.005.
    parts = number("a", "0.50", "0.495", "0.505"), number("b", "1.99", "1.985", "1.995")
    asked = question(*parts, a="1/2", b=("/", "1", ("-", "1.002", ("ref", "a"))))
    assert [last(asked, a="1", b=text).status for text in ("500", "7")] == ["followed", "wrong"]


def test_follow_through_in_built_in_questions():
    # The slope is 13/10 and the means are 3 and 6, so a slope of 0.5 gives 6 − 1.5.
    asked = built_in("ols.slope-by-hand", x="1,2,4,5", y="2,7,6,9")
    marks = mark_question(asked, {"intercept": "4.5", "slope": "0.5"})
    assert marks["slope"].mistakes == ("divided-by-syy",)
    assert (marks["intercept"].status, marks["intercept"].points) == ("followed", asked.parts[1].points)
    assert last(t_test("1.5", "0.5"), t="0.33", decision="fail to reject").status == "followed"


def test_a_wrong_option_is_followed_as_its_number():
    asked = t_test("1.5", "0.5", mc=True)
    for each in asked.parts[0].options:
        # The critical value for 60 degrees of freedom is 2.000.
        expected = "followed" if abs(float(each.value)) < 2 else "wrong"
        assert last(asked, t=each.id, decision="fail-to-reject").status == expected


@pytest.mark.parametrize(
    ("text", "mistakes"),
    [
        ("0.33", ("inverted",)),
        ("1/3", ("inverted",)),
        ("-5.23", ("sign-flipped",)),
        ("523", ("factor-100",)),
        ("0.0523", ("factor-100",)),
        ("0.05", ("factor-100",)),
        ("5", ("rounded-too-far",)),
        ("17", ()),
    ],
)
def test_a_wrong_number_is_diagnosed(text, mistakes):
    mistake = Mistake("inverted", "0.33", "Upside down.", "0.325", "0.335")
    mark = last(question(number("a", "5.23", "5.225", "5.235", mistakes=(mistake,)), a="523/100"), a=text)
    assert (mark.status, mark.points, mark.mistakes) == ("wrong", "0", mistakes)
    assert mark.feedback.endswith("Upside down.") == (mistakes == ("inverted",))


@pytest.mark.parametrize(
    ("fields", "text", "status"),
    [
        ({"unit": "%"}, "0.40%", "right"),
        ({"unit": "%"}, "40%", "wrong"),
        ({"unit": "percentage points"}, "0.4 pp", "right"),
        ({"bounds": ("0", "1")}, "40%", "right"),
        ({"bounds": ("0", "1")}, "0.4%", "wrong"),
        ({}, "40%", "right"),
        ({}, "0.4%", "right"),
        ({"unit": "euros"}, "40%", "unreadable"),  # the level-log mistake of not dividing by 100
    ],
)
def test_a_percent_sign_is_read_by_what_was_asked(fields, text, status):
    assert last(question(number("a", "0.40", "0.395", "0.405", **fields), a="2/5"), a=text).status == status


OPTIONS = (
    option("fail-to-reject", value="-1.50"),
    option("a", True, value="2"),
    option("F", value="12345"),
)


@pytest.mark.parametrize(
    ("texts", "picked"),
    [
        (
            ["a", "A", "(a)", " A. ", "Ａ", "option a", "Fail to reject", "fail_to_reject", "−1.5"],
            "fail-to-reject",
        ),
        (["b", "b)", "2.0"], None),
        (["c", "F", "12\u202f345"], "F"),
    ],
)
def test_a_choice_is_answered_by_letter_id_or_value(texts, picked):
    asked = question(part("p", "choice", key="2", options=OPTIONS), p="2")
    for text in texts:
        assert last(asked, p=text).mistakes == ((picked,) if picked else ()), text
        assert last(asked, p=text).status == ("wrong" if picked else "right"), text


@pytest.mark.parametrize("text", ["", "d", "a b", "ab", "2", "not b", "7.5", "b" + " " * 300])
def test_an_unclear_choice_is_asked_again(text):
    assert last(question(part("p", "choice", key="2", options=OPTIONS), p="2"), p=text).status == "unreadable"


@pytest.mark.parametrize(
    ("text", "status", "points"),
    [
        ("CAB", "right", "2"),
        ("a, b and c", "right", "2"),
        ("significant, positive, linear", "right", "2"),
        ("a,b", "partial", "1.33"),  # 2 × 2/3
        ("a b c d", "partial", "1"),  # 2 × (1 − 1/2)
        ("a d", "wrong", "0"),
        ("abcde", "wrong", "0"),
        ("a, z", "unreadable", "0"),
    ],
)
def test_a_multi_earns_the_right_share_less_the_wrong_share(text, status, points):
    mark = last(CHAIN, claims=text)
    assert (mark.status, mark.points) == (status, points)


def test_prose_is_left_to_a_person():
    essay = part("essay", "open", "3")
    assert last(question(essay), essay="Because.").status == "unreadable"
    marks = [mark_points(essay, Ratio(halves, 2)) for halves in (0, 3, 6)]
    assert [(mark.status, mark.points) for mark in marks] == [
        ("wrong", "0"),
        ("partial", "1.5"),
        ("right", "3"),
    ]


@settings(max_examples=150)
@given(typing, typing)
def test_any_answers_get_marks_that_can_be_shown(first, second):
    marks = mark_question(CHAIN, {"se": first, "t": second, "both": first, "verdict": "b", "claims": second})
    for each in CHAIN.parts:
        assert 0 <= float(marks[each.id].points) <= float(each.points)
        assert to_html(marks[each.id].feedback)
