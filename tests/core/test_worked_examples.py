"""The course's own exercises and their edge cases, with values that were worked out apart from quizgen."""

import pytest

from tests.running import refusal, right, show


def mistakes(part):
    return {mistake["id"]: mistake["shown"] for mistake in part["mistakes"]}


def test_ols_on_four_observations():
    parts = show("ols.slope-by-hand", x="1,2,4,5", y="2,7,6,9")
    assert (parts["slope"]["key"], parts["slope"]["exact"]) == ("1.30", "13/10")
    assert (parts["intercept"]["key"], parts["intercept"]["exact"]) == ("2.10", "21/10")
    expected = {
        "divided-by-syy": "0.50",
        "inverted": "0.77",
        "not-demeaned": "1.85",
        "covariance-over-sum": "0.43",
    }
    assert expected.items() <= mistakes(parts["slope"]).items()
    assert {"added-slope-term": "9.90", "means-swapped": "-4.80"}.items() <= mistakes(
        parts["intercept"]
    ).items()


def test_t_test_on_202_houses():
    parts = show("inference.t-test", estimate=150, se=25, n=202, k=1, level=0.05)
    assert (parts["t"]["key"], right(parts["decision"])) == ("6.00", "reject")
    assert "1.972" in parts["decision"]["prompt"]


@pytest.mark.parametrize(("change", "key"), [(1, "-0.85"), (10, "-8.50"), (50, "-42.50")])
def test_an_elasticity(change, key):
    parts = show("forms.log-log", slope=-0.85, change=change)
    assert parts["effect"]["key"] == key
    assert "0.85% lower" in next(
        option["text"] for option in parts["reading"]["options"] if option["correct"]
    )


@pytest.mark.parametrize(
    ("r2", "n", "k", "exact", "key"),
    [("0.09", 5, 1, "-16/75", "-0.213"), ("0.1", 11, 3, "-2/7", "-0.286"), ("0.65", 4, 1, "19/40", "0.475")],
)
def test_adjusted_r2_is_never_clipped(r2, n, k, exact, key):
    part = show("fit.adjusted-r2", r2=r2, n=n, k=k)["adjusted"]
    assert (part["exact"], part["key"]) == (exact, key)


@pytest.mark.parametrize(
    ("estimate", "se", "key"),
    [
        (107, 40, "2.68"),
        (-1, 8, "-0.13"),
        (1, 8, "0.13"),
        (201, 200, "1.01"),
        (199, 200, "1.00"),
        (-1, 250, "0.00"),
        (1.4449, 1, "1.44"),
    ],
)
def test_ties_round_away_from_zero_and_only_once(estimate, se, key):
    assert show("inference.t-test", estimate=estimate, se=se)["t"]["key"] == key


@pytest.mark.parametrize(
    ("typed", "status"), [("0", "right"), ("0.01", "right"), ("0.0157", "right"), ("0.05", "wrong")]
)
def test_rounding_early_is_forgiven_at_a_key_of_zero(typed, status):
    parts = show("ols.slope-by-hand", "--answer", f"intercept={typed}", x="1,2,4", y="2,3,7")
    assert (parts["slope"]["exact"], parts["intercept"]["key"]) == ("12/7", "0.00")
    assert parts["intercept"]["mark"]["status"] == status


@pytest.mark.parametrize(
    ("estimate", "se", "n", "verdict"),
    [
        (0.5, 0.25, 22, "fail-to-reject"),
        (3.93, 2, 202, "fail-to-reject"),
        # The exact value for 20 degrees of freedom is 2.08596, which a table prints as 2.086.
        (2.08598, 1, 22, "reject"),
        (-2.08595, 1, 22, "fail-to-reject"),
    ],
)
def test_the_exact_distribution_decides_for_set_givens(estimate, se, n, verdict):
    assert (
        right(show("inference.t-test", estimate=estimate, se=se, n=n, k=1, level=0.05)["decision"]) == verdict
    )


@pytest.mark.parametrize(
    ("effect", "correlation", "direction"),
    [
        ("positive", "positive", "upward"),
        ("negative", "negative", "upward"),
        ("positive", "negative", "downward"),
        ("negative", "positive", "downward"),
        ("zero", "positive", "none"),
        ("negative", "zero", "none"),
        ("zero", "zero", "none"),
    ],
)
def test_direction_of_omitted_variable_bias(effect, correlation, direction):
    assert right(show("bias.ovb-direction", effect=effect, correlation=correlation)["direction"]) == direction


def test_a_mistake_that_lands_on_the_key_is_dropped():
    slope = show("ols.slope-by-hand", x="1,2,3", y="2,3,4")["slope"]
    assert slope["key"] == "1.00"
    assert "inverted" not in mistakes(slope)


def test_a_flat_line_has_an_answer_and_a_full_set_of_options():
    slope = show("ols.slope-by-hand", "--style", "mc", x="1,2,3", y="0,0,0")["slope"]
    assert len({option["value"] for option in slope["options"]}) == 4
    assert [option["value"] for option in slope["options"] if option["correct"]] == ["0.00"]


@pytest.mark.parametrize(
    ("template", "givens", "cause"),
    [
        ("ols.slope-by-hand", ["x=3,3,3", "y=1,2,3"], "x is constant"),
        ("ols.slope-by-hand", ["x=1,2", "y=1,2"], "from 3 to 12"),
        ("ols.slope-by-hand", ["x=1,2,3", "y=1,2,3,4"], "same number"),
        ("ols.slope-by-hand", ["x=1,two,3"], "'two'"),
        ("fit.adjusted-r2", ["n=4", "k=3"], "n must exceed k + 1"),
        ("fit.adjusted-r2", ["r2=1.2"], "between 0 and 1"),
        ("fit.adjusted-r2", ["r2=0,5"], "decimal point"),
        ("fit.adjusted-r2", ["n=20.5"], "whole number"),
        ("fit.adjusted-r2", ["r2=nan"], "needs a number"),
        ("fit.adjusted-r2", ["n=1e999999"], "needs a number"),
        ("fit.adjusted-r2", ["r=0.5"], "Did you mean r2"),
        ("inference.t-test", ["se=0"], "se must be positive"),
        ("inference.t-test", ["level=5"], "such as 0.05"),
        ("bias.ovb-direction", ["effect=postive"], "Did you mean positive"),
        ("ols.slope-by-hnad", [], "Did you mean ols.slope-by-hand"),
    ],
)
def test_givens_without_an_answer_are_refused(template, givens, cause):
    assert cause in refusal("show", template, *(each for given in givens for each in ("--set", given)))


@pytest.mark.parametrize(
    ("part", "typed", "right_answer"),
    [
        ("slope", "0.0013", True),
        ("slope", "0.001", True),
        ("slope", "0.00", True),
        ("slope", "-0.0013", False),
        ("slope", "0.004", False),
        ("intercept", "2.1", True),
        ("intercept", "4", False),
    ],
)
def test_a_slope_far_below_the_asked_precision_keeps_its_sign_and_size(part, typed, right_answer):
    parts = show("ols.slope-by-hand", "--answer", f"{part}={typed}", x="1000,2000,4000,5000", y="2,7,6,9")
    assert (parts[part]["mark"]["status"] == "right") == right_answer
    assert "0.0013" in parts["slope"]["solution"]
