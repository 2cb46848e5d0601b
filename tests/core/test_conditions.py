"""A comparison with an earlier answer remembers its formula, yet must act as a plain truth value."""

from itertools import product

import jinja2
import pytest

from quizgen.api import question
from tests.running import write_template

USES = [
    "up == big",
    "up != big",
    "(a > 0) == (b > 5)",
    "up == true",
    "false == up",
    "up is true",
    "up is false",
    "up is boolean",
    "up in [big]",
    "up + big == 1",
    "{true: 1, false: 0}[up]",
    "[0, 1][big]",
    "up and not big",
]


@pytest.mark.parametrize(("a", "b"), list(product((-1, 1), (2, 9))))
def test_prose_treats_a_condition_as_jinja2_treats_a_bool(tmp_path, a, b):
    source = " ".join(f"<< 'y' if {use} else 'n' >>" for use in USES)
    code = f"""
def solve(q):
    a, b = q.ask("a", {a}), q.step("b", {b})
    q.show(up=a > 0, big=b > 5)
"""
    bank = write_template(tmp_path, f"{source}\n## a: number, 1 point\nFind a.", code)
    plain = jinja2.Template(source, variable_start_string="<<", variable_end_string=">>")
    assert question("own.thing", 1, bank=bank).data.text == plain.render(a=a, b=b, up=a > 0, big=b > 5)


def test_a_comparison_of_conditions_follows_through(tmp_path):
    prose = """## a: number, 1 point
Find a.
## signs: choice, 1 point
Do a and a - 5 have the same sign?
### options
- `same`: Yes
- `opposite`: No
"""
    code = """
def solve(q):
    a = q.ask("a", 7)
    q.choose("signs", same=(a > 0) == (a > 5), opposite=(a > 0) != (a > 5))
"""
    exercise = question("own.thing", 1, bank=write_template(tmp_path, prose, code))
    marks = [exercise.mark({"a": a, "signs": "opposite"})["signs"].status for a in (7, 3, -3)]
    assert marks == ["wrong", "followed", "wrong"]


def test_the_solution_agrees_that_a_curve_rises_before_its_peak():
    givens = {"b0": 5, "b1": 4, "b2": "-0.1", "low": 2, "high": 15}  # the peak is at 20
    path = question("nonlinear.turning-point", 1, givens=givens).data.parts[1]
    assert [option.id for option in path.options if option.correct] == ["rises"]
    assert "rises throughout" in " ".join(path.solution.split())
