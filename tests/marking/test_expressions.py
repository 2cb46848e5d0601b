import pytest
import sympy
from hypothesis import example, given, settings
from hypothesis import strategies as st

from quizgen.marking.marker import mark_question
from quizgen.markup.html import to_html
from quizgen.markup.plain_text import to_text
from quizgen.model.question import Mistake, Variable
from tests.marking.cases import typing
from tests.marking.questions import part, question

QUADRATIC = (Variable("b1", r"\beta_{1}"), Variable("b2", r"\beta_{2}"), Variable("x", "x"))
SLOPE = "b1 + 2*b2*x"


def expression(key=SLOPE, variables=QUADRATIC, mistakes=()):
    return question(part("p", "expression", key=key, variables=variables, mistakes=mistakes))


def mark(text, key=SLOPE, variables=QUADRATIC, mistakes=()):
    return mark_question(expression(key, variables, mistakes), {"p": text})["p"]


@pytest.mark.parametrize(
    "text",
    [
        "b1 + 2*b2*x",
        "β1+2β2x",
        "β₁ + 2·β₂·x",
        "ß1+2ß2x",
        "𝛽1 + 2𝛽2𝑥",
        "β̂₁ + 2β̂₂x",
        "B1+2B2X",
        "beta_1 + 2 beta_2 x",
        r"$\hat\beta_1 + 2\hat{\beta}_{2} \cdot x$",
        r"\frac{2\beta_1 + 4\beta_2 x}{2}",
        r"2\left(\beta_2 x + 0.5\beta_1\right)",
        "dy/dx = 2x b2 + b1.",
        "x(b2+b2) − (−b1)",
        "(b1 x + 2 b2 x²)/x",
        "LN(e^b1) + 2b2x",
    ],
)
def test_the_same_answer_in_any_spelling(text):
    assert mark(text).status == "right"


@pytest.mark.parametrize(
    "text", ["b1 + 2*b2", "(b1 + 2)*b2*x", "b1 + 2*b2*|x|", "b1 + 2*b2*x + 1e-12", "b2 + 2*b1*x", "0"]
)
def test_a_different_answer_is_wrong(text):
    assert mark(text).status == "wrong"


@pytest.mark.parametrize(
    "text",
    [
        "b1 + 2*b3*x",
        "-b1/2b2",
        "b1 + b2 x2",
        "ln 2x",
        "e^2x",
        "b1:b2",
        "b1 + 2b2x = 0",
        "x/0",
        "x^999",
        "x.__class__",
    ],
)
def test_an_unclear_answer_is_asked_again(text):
    assert mark(text).status == "unreadable"


def test_a_rounded_coefficient_is_asked_again():
    texts = ("0.333x", "(1/3)x", "0.25x")
    assert [mark(text, "x/3").status for text in texts] == ["unreadable", "right", "wrong"]


def test_mistakes_are_recognised_in_any_form():
    mistakes = (Mistake("two-lost", "b1 + b2*x", "The square brings down a 2."),)
    texts = ("xβ2+β1", "-b1-2b2x", "100(b1+2b2x)")
    found = [mark(text, mistakes=mistakes).mistakes for text in texts]
    assert found == [("two-lost",), ("sign-flipped",), ("factor-100",)]


def test_the_answer_is_shown_back_as_it_was_read():
    assert mark("b1+b2/x-(x-1)^2").feedback.startswith(
        r"Read as $\beta_{1} + \frac{\beta_{2}}{x} - {\left(x - 1\right)}^{2}$."
    )


@pytest.mark.parametrize(
    ("symbols", "key", "right", "wrong"),
    [
        (
            {"b1": r"\beta_1", "b1hat": r"\hat\beta_1"},
            "b1hat - b1",
            ["β̂₁ − β₁", r"\hat{\beta}_1-b1"],
            "β₁ − β̂₁",
        ),
        ({"y": "y", "ybar": r"\bar y"}, "y - ybar", ["y − ȳ", r"y - \overline{y}"], "ȳ − y"),
        ({"s2": r"\sigma^2", "n": "n"}, "s2/n", ["σ²/n", "sigma^2/n"], "σ²n"),
        ({"R2": "R^2"}, "1/(1 - R2)", ["1/(1−R²)", "1/(1-r^2)"], "1-R^2"),
        (
            {"c": r"\operatorname{Cov}(x, y)", "v": r"\operatorname{Var}(x)"},
            "c/v",
            ["Cov(x, y)/Var(x)"],
            "v/c",
        ),
        ({"n": "n", "N": "N"}, "n/N", ["n/N"], "N/n"),
        ({"e1": "e_1"}, "2*e1", ["2e1"], "20"),
        ({"n": "n", "k": "k"}, "sqrt(n - k - 30)", ["(n-30-k)^0.5"], "sqrt(n - k)"),
        ({"z": "z"}, "exp(z)/(1 + exp(z))", ["1/(1+e^-z)"], "1/(1+e^z)"),
    ],
)
def test_symbols_are_typed_as_they_are_printed(symbols, key, right, wrong):
    variables = tuple(Variable(*pair) for pair in symbols.items())
    assert {mark(text, key, variables).status for text in right} == {"right"}
    assert mark(wrong, key, variables).status == "wrong"


def test_only_a_positive_symbol_is_its_own_absolute_value():
    assert mark("sqrt(s^2)", "s", (Variable("s", "s", positive=True),)).status == "right"
    assert mark("sqrt(s^2)", "s", (Variable("s", "s"),)).status == "wrong"


X = sympy.Symbol("x", real=True)
expressions = st.recursive(
    st.sampled_from([*sympy.symbols("b1 b2", real=True), X, *map(sympy.Integer, (1, 2, -3))]),
    lambda inner: st.builds(
        lambda a, b, combine: combine(a, b),
        inner,
        inner,
        st.sampled_from([sympy.Add, sympy.Mul, lambda a, b: a - b**2, lambda a, b: a / (b**2 + 1)]),
    ),
    max_leaves=4,
)


@settings(max_examples=40)
@given(expressions, expressions, st.sampled_from([sympy.expand, sympy.factor, sympy.together]))
def test_equivalence_agrees_with_sympy(key, other, reshape):
    for answer in (reshape(key), other, key.subs(X, -X)):
        if len(str(answer)) <= 200:
            same = sympy.simplify(answer - key) == 0
            assert mark(str(answer), str(key)).status == ("right" if same else "wrong")


@settings(max_examples=200)
@given(typing)
@example("x" * 200)
@example("1e99*" * 39 + "x")
@example("x^" * 19 + "x")
@example("`$x$` <b>")
def test_any_text_gets_feedback_that_can_be_shown(text):
    feedback = mark(text).feedback
    assert to_text(feedback)
    assert "<b>" not in to_html(feedback)
