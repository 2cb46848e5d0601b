import pytest

from tests.running import refusal, write_template


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("places=-20", "places must be from 0 to 12"),
        ("places=2.5", "places must be a whole number"),
        ("place=3", "place looks like the option places"),
        ("decimals=3", "decimals looks like the option places"),
        ('units="euros"', "units looks like the option unit"),
        ("unit=5", "unit must be text"),
        ("bounds=1", "bounds must be a pair"),
        ("bounds=(1, 0)", "least value first"),
        ("also=2", "also must be a list"),
        ('doubled="4"', "The mistake doubled must be a number"),
    ],
)
def test_a_bad_argument_is_refused_at_its_line(tmp_path, call, message):
    bank = write_template(
        tmp_path, "## a: number, 1 point\nFind a.", f'def solve(q):\n    q.ask("a", 2, {call})'
    )
    problem = refusal("show", "own.thing", "--bank", bank)
    assert "thing.py:3:" in problem
    assert message in problem


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('ask_interval(q, "a", number(2), number(1), 30, "Upper")', "Unknown end of an interval 'Upper'"),
        ('decide_t(q, "a", number(2), 30, side="right")', "Unknown side of a test 'right'"),
    ],
)
def test_a_misspelt_word_does_not_key_the_other_case(tmp_path, call, message):
    bank = write_template(tmp_path, "## a: number, 1 point\nFind a.", f"def solve(q):\n    {call}")
    assert message in refusal("show", "own.thing", "--bank", bank)
