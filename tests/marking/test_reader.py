import math
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from quizgen.marking.spelling import Unreadable
from quizgen.marking.typed_choices import read_choice
from quizgen.marking.typed_numbers import read_as, read_number
from tests.marking.cases import ECHOES, READ, REFUSED, gives_reason, typing
from tests.marking.questions import option, part


def value(text, unit=""):
    found = read_number(text, unit).value
    return Fraction(found.numerator, found.denominator)


@pytest.mark.parametrize(("text", "unit", "expected", "percent"), READ)
def test_reads(text, unit, expected, percent):
    assert (value(text, unit), read_number(text, unit).percent) == (expected, percent)


@pytest.mark.parametrize(
    ("text", "unit", "why"), [*REFUSED, pytest.param("9" * 10**6, "", "long", id="long")]
)
def test_refuses_and_says_why(text, unit, why):
    with pytest.raises(Unreadable) as refusal:
        read_number(text, unit)
    assert gives_reason(str(refusal.value), why)


def test_irrational_results():
    assert value("100*(exp(0.3)-1)") == pytest.approx(100 * math.expm1(0.3), rel=1e-14)
    assert value("40 ln(1.1)") == pytest.approx(40 * math.log(1.1), rel=1e-14)
    assert value("27^0.4/√2") == pytest.approx(27**0.4 / math.sqrt(2), rel=1e-14)


@settings(max_examples=400)
@given(typing, st.sampled_from(["", "%", "thousands of euros", "m²", "a = b"]))
@example("9^99*" * 39 + "9", "")
@example("2^" * 99 + "2", "")
@example("-" * 199 + "1", "")
@example("1+" * 99 + "1", "")
@example("exp(" * 19 + "9" + ")" * 19, "")
@example("=1" * 100, "")
@example("\ufdfa" * 200, "")
@example("\ud800", "")
def test_any_text_gives_a_bounded_number_or_a_reason(text, unit):
    try:
        assert abs(value(text, unit)) < 2**3001
    except Unreadable as refusal:
        assert str(refusal).endswith(".")


@settings(max_examples=200)
@given(
    st.integers(-(10**12), 10**12),
    st.integers(1, 6),
    st.sampled_from([("", "."), (",", "."), (" ", "."), ("'", "."), ("\u202f", ","), (".", ","), ("", ",")]),
    st.sampled_from("-−–"),
    st.sampled_from(["{}", "t = {}", "{} euros", "€{}", " {}\n", "{}."]),
)
def test_a_printed_number_is_read_back_unless_it_is_ambiguous(units, places, marks, minus, frame):
    number = Decimal(units).scaleb(-places)
    text = frame.format(f"{number:,f}".translate({ord(","): marks[0], ord("."): marks[1], ord("-"): minus}))
    if marks[1] == "," and places == 3 and 1 <= abs(number) < 1000:
        with pytest.raises(Unreadable, match="could mean"):
            read_number(text)
    else:
        assert value(text) == number


@given(st.decimals(-(10**9), 10**9, places=9), st.fractions(-(10**9), 10**9, max_denominator=10**6))
def test_scientific_notation_and_fractions_are_read_back(decimal, fraction):
    assert value(f"{decimal:e}") == decimal
    assert value(str(fraction)) == fraction


@pytest.mark.parametrize(("text", "unit", "shown"), ECHOES)
def test_an_unusual_spelling_is_shown_back(text, unit, shown):
    assert read_as(text, part("x", "number", places=2, unit=unit)) == shown


NUMBERS = tuple(option(name, value=value) for name, value in [("low", "2"), ("mid", "2.40"), ("high", "5")])


@pytest.mark.parametrize("text", ["Answer: B", "option (b)", "2.4", "t = 2.40", "B) 2.40", "b: €2.40"])
def test_harmless_text_round_a_choice(text):
    assert read_choice(text, part("x", "choice", options=NUMBERS, unit="euros")) == [NUMBERS[1]]


@pytest.mark.parametrize("kind", ["choice", "multi"])
@pytest.mark.parametrize(
    "text",
    [
        *["not b", "all but b", "b is wrong", "b or c", "-b", "a-c", "a..c", "a…c", "not: 2.4", "fall = 2.4"],
        *["A: 2.40", "c = 2.4", "answer: a = 2.4", "answer: 2", "$2.40", "240%"],
    ],
)
def test_other_text_round_a_choice_is_asked_again(text, kind):
    with pytest.raises(Unreadable):
        read_choice(text, part("x", kind, options=NUMBERS, unit="euros"))
