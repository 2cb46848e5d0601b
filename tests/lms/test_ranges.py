"""Brightspace's blanks accept a range through a regular expression. Decimal arithmetic is the oracle."""

import re
from decimal import Decimal
from itertools import combinations_with_replacement, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.export.lms.ranges import band, letters_pattern, number_pattern

decimals = st.builds(
    lambda units, places: Decimal(units).scaleb(-places), st.integers(-(10**9), 10**9), st.integers(0, 6)
)


def accepts(low, high, typed, **more):
    return bool(re.search(number_pattern(low, high, **more), typed))


def test_every_range_between_awkward_ends_accepts_just_its_own_numbers():
    sizes = "0 0.005 0.01 0.095 0.1 0.105 0.9 0.995 1 1.005 1.5 2 9 9.995 10 10.005 19 20 99.5 100 101 1200.5"
    ends = sorted({Decimal(size) * sign + 0 for size in sizes.split() for sign in (1, -1)})
    tries = {end + Decimal(step) for end in ends for step in ("0", "0.0001", "-0.0001", "0.3", "-0.3", "7")}
    for low, high in combinations_with_replacement(ends, 2):
        pattern = re.compile(number_pattern(f"{low:f}", f"{high:f}"))
        assert {value for value in tries if pattern.search(f"{value:f}")} == {
            v for v in tries if low <= v <= high
        }


@settings(max_examples=300)
@given(decimals, decimals, decimals)
def test_any_range_accepts_just_its_own_numbers(low, width, other):
    high, hair = low + abs(width), Decimal("1e-9")
    for value in (low, high, low - hair, low + hair, high - hair, high + hair, (low + high) / 2, other):
        assert accepts(f"{low:f}", f"{high:f}", f"{value:f}") == (low <= value <= high)


@pytest.mark.parametrize("typed", ["-0.5", "-.5", "-0,50", "−0.5", " -0.500 ", "- 0.5", "-00.5"])
def test_a_blank_takes_the_usual_ways_of_typing(typed):
    assert accepts("-0.505", "-0.495", typed)


@pytest.mark.parametrize("typed", ["", " ", "-", ".", "x0", "0 or 5", "10", "0.0.0", "0%"])
def test_a_blank_whose_key_is_zero_takes_no_junk(typed):
    assert not accepts("-0.005", "0.005", typed)


def test_a_percentage_may_have_its_sign():
    assert accepts("4.95", "5.05", "5 %", percent=True)


def test_letters_count_in_any_order_and_case_but_all_and_only():
    pattern = re.compile(letters_pattern(["A", "C", "D"]))
    for size in range(6):
        for letters in permutations("aBcDe", size):
            assert bool(pattern.search(", ".join(letters))) == (set(letters) == set("acD"))
    assert [bool(re.search(letters_pattern(["B"]), typed)) for typed in ("b", "(B)", "AB", "")] == [
        1,
        1,
        0,
        0,
    ]


def test_a_band_has_no_exponent():
    assert band("0.0000005", "0.0000015") == ("0.000001", "0.0000005")
    assert band("900", "1100") == ("1000", "100")
