"""A template's Python with bad arguments, and data that have come from a file."""

import numpy as np
import pytest
from lxml import etree
from scipy import stats

from quizgen.engine import Random, table
from quizgen.engine.study import as_csv, exact_least_squares, fit, read_csv, subsample
from quizgen.markup.html import to_html
from tests.running import refusal, show, write_template

FILE = "a,b,firm\n1,2,1\n2.675,1,1\n4,5,2\n3,3,2\n7,4,3\n5,9,3\n6,6,1\n"
PLOT = "alt='a', x='x', y='y'"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("r.integer(9, 1)", "The lower end comes first"),
        ("r.integer(0.2, 0.8)", "Use r.decimal"),
        ("r.integer(1, 9, step=0.5)", "step must be a whole number"),
        ("r.decimal(1, 2, places=10**9)", "places must be from 0 to 12"),
        ("r.decimal(0.001, 0.002)", "rounds to zero"),
        ("r.distinct(1, 3, size=5)", "from 0 to 3, not 5"),
        ("r.choice([])", "the list is empty"),
        ("r.chance(50)", "between 0 and 1"),
        ("printed(float('nan'), 2)", "finite number"),
        ("table({'a': [1], 'b': [1, 2]})", "differ in length"),
        (f"q.plot([1, 2], {PLOT})", "points(x, y)"),
        (f"q.plot(points([1], [1], 5), {PLOT})", "label must be text"),
        (f"q.plot(points([1e20], [1]), {PLOT})", "below 10¹⁴"),
        (f"q.plot(points([1], [1]), {PLOT}, x_range=(3, 3))", "a lower and a higher end"),
        (f"q.plot(points([1], [1]), {PLOT}, title='$x^$')", "Cannot read the formula"),
        ("q.attach('a.csv', data)", "must be text"),
        ("q.t_table(0)", "1 or more"),
        ("q.critical_t(10, 5)", "a share such as 0.05"),
        ("q.critical_t(10, 0.05, 3)", "1 or 2 sides"),
        ("q.critical_t(10, 0.95)", "For a 5% test or a 95% interval, write 0.05"),
        ("q.critical_f(2, 10, 0.95)", "write 0.05"),
        ("q.critical_chi2(2, '5%')", "The level must be a number"),
        ("q.critical_t(10, 0.05, sides='two')", "sides=2, not 'two'"),
        ("q.critical_t(10, 0.03)", "no level 0.03 for this test, only 0.2, 0.1, 0.05, 0.02, 0.01"),
        ("q.critical_t(10, 0.02, sides=1)", "only 0.1, 0.05, 0.025, 0.01, 0.005"),
        ("q.critical_chi2(2, 0.025)", "χ² table has no level 0.025"),
        ("q.critical_t(10.5, 0.05)", "df must be a whole number"),
        ("q.critical_f(0, 10, 0.05)", "restrictions must be 1 or more"),
        ("import math; q.ask('y', math.sqrt(number(2)))", "Import sqrt, exp, ln"),
        ("import numpy; q.ask('y', numpy.log(number(2)))", "Import sqrt, exp, ln"),
        ("q.choose('no_such', 'up')", "Unknown part 'no-such'"),
        ("q.require(False, 'it is never so')", "None of 300 draws"),
        ("q.ask('y', 2, same=2)", "lands on the key of y"),
        ("read_csv('a.csv')", "not its name"),
        ("read_csv('a,b\\n1,')", "Line 2 of the file has '' under b"),
        ("fit(data, 'a', ['b'])", "one by one"),
        ("fit(data, 'a', 'b', instruments={'b': []})", "as many instruments"),
        ("as_csv(data, 2)", "the decimals of each column"),
        ("exact_least_squares(data['a'], [data['b'][:5]])", "7 values"),
        ("results(fit(data, 'a', 'b'), {})", "a list of them"),
    ],
)
def test_a_bad_argument_is_named_at_its_line(tmp_path, call, message):
    code = f"from quizgen.engine.study import *\nr, data = Random(1), read_csv({FILE!r})\ndef solve(q):\n    {call}"
    write_template(tmp_path, "## y: number, 1 point\nGive it.", code)
    problem = refusal("show", "own.thing", "--bank", tmp_path)
    assert "thing.py:5: " in problem
    assert message in problem
    assert "ValueError" not in problem


def test_any_level_will_do_where_the_prose_states_the_critical_value(tmp_path):
    code = "def solve(q):\n    q.ask('y', q.critical_t(10, 0.03, lookup=False), places=3)"
    write_template(tmp_path, "## y: number, 1 point\nGive it.", code)
    assert show("own.thing", "--bank", tmp_path)["y"]["key"] == f"{stats.t.isf(0.015, 10):.3f}"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def draw(r):\n    return 5", "thing.py:2: draw must return the givens by name"),
        (
            "def solve(q):\n    q.ask('y', 2)\n    q.show(t=number(1) / 0)",
            "thing.md:7: The prose uses an undefined",
        ),
        (f"def solve(q):\n    q.plot(points([1], [1]), {PLOT}, x_range=(3, 9))", "outside its x_range"),
    ],
)
def test_a_fault_that_shows_later_is_refused(tmp_path, code, message):
    write_template(tmp_path, "## y: number, 1 point\nGive\n<< t >>.", code)
    assert message in refusal("show", "own.thing", "--bank", tmp_path)


def test_a_file_can_be_sampled_fitted_and_written_again():
    sample = subsample(read_csv(FILE), 5, Random(1))
    header, *rows = as_csv(sample, {"a": 3, "b": 0}).split()
    whole = np.loadtxt(FILE.split()[1:], delimiter=",")[:, :2].tolist()
    drawn = np.loadtxt(rows, delimiter=",")
    assert (header, len(set(rows))) == ("a,b", 5)
    assert all(row in whole for row in drawn.tolist())
    slope = np.polyfit(drawn[:, 1], drawn[:, 0], 1)[0]
    assert float(exact_least_squares(sample["a"], [sample["b"]]).b[1]) == pytest.approx(slope)
    assert float(fit(sample, "a", "b", cluster="firm").b["b"]) == pytest.approx(slope, abs=0.005)


def test_exact_data_are_rounded_exactly():
    assert as_csv(read_csv(FILE), {"a": 2}).split()[2] == "2.68"


def test_a_bar_in_a_cell_stays_in_it():
    cells = etree.fromstring(to_html(table({"P>|t|": ["$|t|$"], "n": np.array([2])}))).iter("th", "td")
    assert ["".join(cell.itertext()) for cell in cells] == ["P>|t|", "n", "|t|", "2"]
