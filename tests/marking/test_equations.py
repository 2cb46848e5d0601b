"""Hypotheses and models: the marks, the named mistakes and follow-through."""

import os
import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from quizgen.marking.marker import mark_question
from quizgen.marking.restrictions import Restriction, can_hold
from quizgen.markup.plain_text import to_text
from quizgen.numbers.rational import Ratio
from quizgen.pipeline.algebra import coefficients
from quizgen.pipeline.arguments import BadArgument
from quizgen.pipeline.draft import BaseDraft
from quizgen.pipeline.worksheet import Worksheet
from tests.bank.equivalence import same_hypothesis, same_model
from tests.marking.cases import gives_reason
from tests.marking.equation_cases import (
    BETAS,
    CASES,
    FOLLOWED,
    GAP,
    ONE_SIDED,
    WAGES,
    hypothesis,
    model,
    stated,
)

EFFORT = int(os.environ.get("QUIZGEN_TEST_EFFORT", "1"))  # multiplies the random cases


def mark(asked, text):
    return mark_question(asked, {"p": text})["p"]


@pytest.mark.parametrize(("asked", "text", "outcome"), CASES, ids=[text[:40] for _, text, _ in CASES])
def test_the_mark(asked, text, outcome):
    found = mark(asked, text)
    if outcome.startswith("?"):
        assert (found.status, found.points) == ("unreadable", "0")
        assert gives_reason(" ".join(to_text(found.feedback).split()), outcome[1:])
    else:
        assert (found.mistakes or (found.status,)) == (outcome,)
        assert found.points == ("1" if outcome == "right" else "0")


@pytest.mark.parametrize(("asked", "answers", "statuses"), FOLLOWED)
def test_follow_through(asked, answers, statuses):
    stored = msgspec.json.decode(msgspec.json.encode(asked), type=type(asked))
    assert [each.status for each in mark_question(stored, answers).values()] == statuses.split()


def test_a_picked_option_is_followed_too():
    asked = stated("one-sided", mc=True, estimate="2", se="0.25", claim="0.5")
    marks = mark_question(asked, {"null": "zero", "alternative": "zero"})
    assert [each.status for each in marks.values()] == ["wrong", "followed"]


def test_an_authors_mistake_wins_and_one_that_is_right_is_dropped():
    assert [each.id for each in GAP.parts[0].mistakes] == ["same-return", "no-gap"]
    assert [each.id for each in ONE_SIDED.parts[0].mistakes] == ["zero", "estimated", "other-slope"]
    found = mark_question(GAP, {"specification": "ln wage = a + b*male + c*educ + e"})["specification"]
    assert found.mistakes == ("same-return",)


def test_the_echo_and_the_remarks():
    found = to_text(mark(hypothesis("b1 = 0, b2 = 0"), "H0: b1=b2=0; b1=-b2").feedback)
    assert found.startswith("Read as β₁ = β₂ = 0, β₁ = −β₂. Right, but a restriction is redundant")
    assert "error term" in mark(model("wage = b0 + b1*educ + u"), "wage = a + b*educ").feedback


@pytest.mark.parametrize(
    ("ask", "problem"),
    [
        (lambda q: q.hypothesis("p", "b1 = 0"), "needs symbols="),
        (lambda q: q.hypothesis("p", "b4 = 0", symbols=coefficients(2)), "Use the symbols b0, b1, b2"),
        (lambda q: q.hypothesis("p", "b1 = 0", symbols=coefficients(2), slip="b1"), "The mistake slip"),
        (lambda q: q.hypothesis("p", "b1 = 0", symbols=coefficients(2), against="b1 > 1"), "no alternative"),
        (lambda q: q.hypothesis("p", "b1 = b2 = 0", symbols=coefficients(2)).value, "single restriction"),
        (lambda q: q.model("p", "y = a + b*f + c*m", variables=["y"], categories=[["f", "m"]]), "collinear"),
        (lambda q: q.model("p", "y = a + b*u", variables=["y", "u"]), "would be taken for"),
        (lambda q: q.model("p", "y = a + b*f", variables=["y"], categories=["f", "m"]), "category"),
    ],
)
def test_an_authors_slip_is_named(ask, problem):
    with pytest.raises(BadArgument, match=problem):
        ask(BaseDraft(Worksheet(None, lenient=False)))


def combination(r, terms):
    """A random sum of some of the terms."""
    chosen = r.sample(terms, min(len(terms), r.choice([1, 1, 2, 3])))
    return " + ".join(f"({r.choice([-3, -1, 1, 1, 2])})*({term})" for term in chosen)


def rewritten(r, terms, strangers):
    """The terms mixed with each other, which keeps their span; or with one dropped, added or mixed in."""
    terms = r.sample(terms, len(terms))
    mixed = [
        f"{term} + {combination(r, terms[:at])}" if at and r.random() < 0.5 else term
        for at, term in enumerate(terms)
    ]
    stranger = r.choice(strangers)
    return r.choice(
        [
            mixed,
            mixed,
            mixed,
            mixed[1:] or mixed,
            [*mixed, stranger],
            [f"{mixed[0]} + {stranger}", *mixed[1:]],
        ]
    )


def test_hypotheses_are_right_exactly_when_sympy_finds_them_equivalent():
    r, names, seen = random.Random(1), [each.name for each in BETAS], []
    for _ in range(100 * EFFORT):
        rows = [f"{name} + {combination(r, [*names[3:], '1'])}" for name in names[: r.randint(1, 3)]]
        sign = r.choice(["=", "<", ">=", "!="]) if len(rows) == 1 else "="
        scale, own = r.choice([1, 1, 2, -1]), rewritten(r, rows, [*names, "1"]) if sign == "=" else rows
        key = ", ".join(f"{row} {sign} 0" for row in rows)
        answer = ", ".join(f"{scale}*({row}) + b4 {sign} b4".replace(" ", "") for row in own)
        if (status := mark(hypothesis(key), answer).status) != "unreadable":
            seen.append(same_hypothesis(key, answer, msgspec.to_builtins(BETAS)))
            assert (status == "right") == seen[-1], (key, answer)
    assert min(seen.count(True), seen.count(False)) > 20 * EFFORT


def test_inequalities_can_hold_exactly_when_scipy_solves_them():
    r, seen = random.Random(2), set()
    for _ in range(150 * EFFORT):
        rows = [
            ([r.randint(-2, 2) for _ in range(4)], r.choice(["=", "<", "<="])) for _ in range(r.randint(2, 5))
        ]
        # The largest slack, up to 1, that every strict inequality can have at once.
        sides = [(side, row, sign) for row, sign in rows for side in ((1, -1) if sign == "=" else (1,))]
        weights = [[*(side * each for each in row[:3]), sign == "<"] for side, row, sign in sides]
        limits = [side * row[3] for side, row, _ in sides]
        best = linprog([0, 0, 0, -1], weights, limits, bounds=[(None, None)] * 3 + [(0, 1)])
        expected = best.status == 0 and best.x[3] > 1e-7
        assert can_hold([Restriction(tuple(map(Ratio, row)), sign) for row, sign in rows]) == expected, rows
        seen.add(expected)
    assert seen == {True, False}


TERMS = [
    "educ", "exper", "exper^2", "log(educ)", "log(exper)", "1/educ", "educ*exper", "union", "female", "south", "west",
    "female*educ", "female*union", "south*female", "west*female*union", "south*log(educ)",
]  # fmt: skip
OTHER_WAYS = {
    "female": "(1 - male)",
    "south": "(1 - north - west)",
    "log(exper)": "(log(educ*exper) - log(educ))",
}


def test_models_are_right_exactly_when_sympy_finds_them_equivalent():
    r, seen = random.Random(3), []

    def equation(outcome, terms, letter):
        return (
            f"{outcome} = "
            + " + ".join(f"{letter}{index}*({term})" for index, term in enumerate(terms))
            + " + u"
        )

    for _ in range(60 * EFFORT):
        outcome, terms = (
            r.choice(["wage", "log(wage)", "wage - exper"]),
            ["1", *r.sample(TERMS, r.randint(1, 5))],
        )
        own = r.choice([outcome, outcome, f"2*({outcome}) - {terms[-1]}", f"{outcome} - {r.choice(TERMS)}"])
        key, answer = equation(outcome, terms, "b"), equation(own, rewritten(r, terms, [*TERMS, "male"]), "c")
        for name, other in OTHER_WAYS.items():
            answer = answer.replace(name, other) if r.random() < 0.5 else answer
        if (status := mark(model(key), answer).status) != "unreadable":
            seen.append(same_model(key, answer, msgspec.to_builtins(WAGES)))
            assert (status == "right") == seen[-1], (key, answer)
    assert min(seen.count(True), seen.count(False)) > 12 * EFFORT


@settings(max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"=<>,;_^()*+-/ 01.eu\\{}$β≠", "b1", "b2", "wage", "educ", "log", " or ", "hat"]),
        max_size=14,
    )
)
def test_any_text_gets_feedback_that_can_be_shown(pieces):
    for asked, start in ((hypothesis("b1 = 0"), "b1"), (model("wage = b0 + b1*educ + u"), "wage = b")):
        assert to_text(mark(asked, start + "".join(pieces)).feedback)


def test_an_unknown_word_is_quoted_whole():
    assert "“euros”" in mark(hypothesis("b1 = 5"), "b1 = 5 euros").feedback
