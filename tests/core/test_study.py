"""Printed regression output, and the classic exercises on real data."""

import re

import numpy as np
import pytest
from scipy import stats

from quizgen.catalog.bank import Bank
from quizgen.engine import Random
from quizgen.engine.make import make_question
from quizgen.engine.study import as_csv, equation, fit, read_csv, real_data, results, software, subsample
from quizgen.markup.plain_text import to_text
from quizgen.solvers.least_squares import least_squares
from quizgen.support.errors import QuizgenError

LABELS = {"y": "Price", "x": "Size", "w": "Age"}


def simulated(seed):
    g = np.random.default_rng(seed)
    x, w = g.normal(size=(2, 57))
    return {"y": 3 + 0.3 * x + 0.2 * w + g.normal(size=57), "x": x, "w": w}


def test_ceo_pay_and_firm_sales():
    data = real_data("ceosal1", "salary", "sales")
    y, x = np.log(data["salary"]), np.log(data["sales"])
    plain, robust = least_squares(y, [x]), least_squares(y, [x], robust=True)
    assert plain.n == 209
    assert [*plain.b, *plain.se, *robust.se, plain.r2, plain.adjusted] == pytest.approx(
        [4.821996, 0.256672, 0.288340, 0.034517, 0.270814, 0.032019, 0.210817, 0.207005], abs=1e-5
    )
    assert fit({"y": y, "x": x}, "y", "x").f.plain() == "55.30"


def test_children_and_religion_keeps_rows_with_gaps_elsewhere():
    data = real_data("fertil2", "children", "catholic")
    plain = least_squares(data["children"], [data["catholic"]])
    robust = least_squares(data["children"], [data["catholic"]], robust=True)
    assert plain.n == 4361
    assert [*plain.b, *plain.se, robust.se[1]] == pytest.approx(
        [8943 / 3914, -0.166307, 0.035512, 0.110922, 0.106775], abs=1e-6
    )
    assert fit(data, "children", "catholic").stars("catholic") == 0


def test_standard_error_of_a_quadratic_effect_through_f():
    data = real_data("wage1", "wage", "exper")
    quadratic = least_squares(data["wage"], [data["exper"], data["exper"] ** 2])
    weights = np.array([[0, 1, 21]])
    change, f = (weights @ quadratic.b)[0], quadratic.f(weights)
    assert [*quadratic.b, change, change / f**0.5] == pytest.approx(
        [3.725406, 0.298100, -0.006130, 0.169372, 0.023349], abs=1e-6
    )
    model = fit(
        data | {"square": data["exper"] ** 2},
        "wage",
        "exper",
        "square",
        tests={"step": [{"exper": 1, "square": 21}]},
    )
    assert model.tests["step"].plain() == "52.62"


@pytest.mark.parametrize("seed", range(20))
def test_a_table_agrees_with_itself(seed):
    model = fit(simulated(seed), "y", "x")
    t, df = float(model.b["x"] / model.se["x"]), 55
    assert float(model.r2) == pytest.approx(t**2 / (t**2 + df), abs=0.004)
    assert float(model.adjusted) == pytest.approx(1 - (1 - float(model.r2)) * 56 / df, abs=0.0011)
    assert float(model.ser) == pytest.approx((float(model.ssr) / df) ** 0.5, abs=0.0051)
    assert model.stars("x") == sum(2 * stats.t.sf(abs(t), df) < level for level in (0.1, 0.05, 0.01))


def test_a_blanked_cell_is_nowhere_to_be_seen():
    model = fit(simulated(3), "y", "x", "w")
    assert str(model.se["const"]) in results([model], LABELS)
    table = results([model], LABELS, blank=[(1, "se:const"), (1, "r2")])
    assert f"({model.se['const']})" not in table
    assert str(model.r2) not in table
    assert f"| Intercept | {model.b['const']} |" in table  # its stars would hint at the missing cell
    assert re.search(r"^x +\S+ +\S+ +\? +\?$", software(model, blank=["t:x", "p:x"]), re.MULTILINE)


def test_an_equation_has_each_estimate_with_its_standard_error():
    model = fit(simulated(3), "y", "x", "w", robust=True)
    text = to_text(equation(model, {name: name for name in LABELS}))
    assert f"{model.b['x']} ({model.se['x']}) x" in text
    assert "robust" in text


def test_a_lab_file_is_read_back_as_written():
    text = as_csv({"a": np.array([1.239, -0.001]), "b": np.array([3, 4])}, {"a": 2, "b": 0})
    assert text == "a,b\n1.24,3\n0.00,4\n"
    assert [each.exact for each in read_csv(text)["a"]] == ["31/25", "0"]


DATA = simulated(0)
MODEL = fit(DATA, "y", "x")


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: real_data("wage11", "wage"), "Unknown data set 'wage11'. Did you mean wage1"),
        (lambda: real_data("wage1", "wages"), "Unknown column of wage1 'wages'. Did you mean wage"),
        (lambda: real_data("wage1"), "name the columns to read from wage1"),
        (lambda: subsample(DATA, 58, Random("0")), "1 to 57 rows of these data, not 58"),
        (lambda: as_csv(DATA, {"z": 2}), "Unknown column 'z'. Choose from: w, x, y"),
        (lambda: fit(DATA, "y", "z"), "Unknown column 'z'"),
        (lambda: fit(DATA, "y"), "needs a regressor"),
        (lambda: fit(DATA, "y", "x", "x"), "each column once"),
        (lambda: fit(DATA, "y", "x", cluster="z"), "Unknown column 'z'"),
        (lambda: fit(DATA | {"x": np.ones(3)}, "y", "x"), "y has 57 rows, x has 3 rows"),
        (lambda: fit(DATA | {"x": DATA["x"] * np.nan}, "y", "x"), "column x has a missing"),
        (lambda: fit(DATA, "y", "x", instruments={"w": ["x"]}), "Unknown regressor to instrument 'w'"),
        (lambda: fit(DATA, "y", "x", tests={"same": [{"x": 1, "w": -1}]}), "Unknown regressor to test 'w'"),
        (lambda: results([MODEL], {"y": "Price"}), "'x' has no label"),
        (lambda: results([MODEL], LABELS, rows=["rsq"]), "Unknown statistic 'rsq'"),
        (lambda: results([MODEL], LABELS, blank=[(0, "x")]), "names column 0"),
        (lambda: results([MODEL], LABELS, blank=[(1, "se:w")]), "Unknown cell of column 1 'se:w'"),
        (lambda: results([MODEL], LABELS, extra={"Method": []}), "'Method' needs a cell"),
        (lambda: equation(MODEL, {"x": "x"}), "'y' has no symbol"),
        (lambda: software(MODEL, blank=["t:w"]), "Unknown cell 't:w'"),
    ],
)
def test_misuse_names_its_cause(misuse, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        misuse()


@pytest.mark.parametrize(
    ("scenario", "name", "message"),
    [
        ("lab-pricing", "file", "is a data file"),
        ("wage-gap", "m2", "comes from one fit"),
        ("air-pollution", "span", "comes from one fit"),
    ],
)
def test_what_a_fit_depends_on_cannot_be_set(scenario, name, message):
    with pytest.raises(QuizgenError, match=f"{name} {message}"):
        make_question(Bank().get(f"scenarios.{scenario}"), "0", givens={name: "1"})


@pytest.mark.parametrize("level", ["0.2", "5", "0"])
@pytest.mark.parametrize("scenario", ["class-size", "police-panel", "loan-default", "market-beta"])
def test_a_level_that_no_table_has_is_refused(scenario, level):
    with pytest.raises(QuizgenError, match=r"0\.05 (and|or) 0\.01"):
        make_question(Bank().get(f"scenarios.{scenario}"), "0", givens={"level": level})
