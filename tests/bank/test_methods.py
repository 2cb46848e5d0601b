"""Students' routes, worked on the printed numbers with the digits that the papers tell them to keep."""

from decimal import ROUND_HALF_UP, Decimal

import pytest

from quizgen.api import question


def to_places(value, places):
    return value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def keep(value, places=2):
    return to_places(value, max(places, 3 - value.adjusted()))


def numbers(given, *names):
    return [Decimal(given[name]) for name in names]


def t_as_two_ratios(given):
    estimate, null, se = numbers(given, "estimate", "null", "se")
    return keep(estimate / se) - keep(null / se) if null else estimate / se


def mean_t_as_two_ratios(given):
    mean, null, s, n = numbers(given, "mean", "null", "s", "n")
    se = keep(s / keep(n.sqrt()))
    return keep(mean / se) - keep(null / se)


def correlation_by_z_scores(given):
    def scores(column):
        values = [Decimal(value) for value in column]
        gaps = [value - sum(values) / len(values) for value in values]
        sd = keep((sum(gap**2 for gap in gaps) / (len(gaps) - 1)).sqrt())
        return [keep(gap / sd) for gap in gaps]

    products = [keep(a * b) for a, b in zip(scores(given["x"]), scores(given["y"]), strict=True)]
    return keep(sum(products)) / (len(products) - 1)


def ssr_from_ser(given):
    ser, n, k = numbers(given, "reported", "n", "k")
    return keep(ser**2, 1) * (n - k - 1)


def late_mean_by_mean(given):
    y_1, y_0, winners, losers = numbers(given, "y_1", "y_0", "winners", "losers")
    return keep(100 * y_1 / (winners - losers), 1) - keep(100 * y_0 / (winners - losers), 1)


@pytest.mark.parametrize(
    ("template", "part", "route"),
    [
        ("inference.t-statistic", "t", t_as_two_ratios),
        ("probability.sample-mean", "t", mean_t_as_two_ratios),
        ("ols.covariance-correlation", "correlation", correlation_by_z_scores),
        ("fit.ser", "ssr", ssr_from_ser),
        ("iv.late", "effect", late_mean_by_mean),
    ],
)
def test_a_route_that_obeys_the_working_rule_is_marked_right(template, part, route):
    exercises = [question(template, seed) for seed in range(80)]
    asked = [(exercise, each) for exercise in exercises for each in exercise.data.parts if each.id == part]
    assert len(asked) >= 10
    for exercise, each in asked:
        answer = to_places(route(exercise.data.given), each.places)
        assert exercise.mark({part: answer})[part].status == "right", (exercise.seed, answer)


def test_a_unit_root_statistic_may_be_split():
    # 0.950/0.015 - 1/0.015 = 63.33 - 66.67, where the key is -3.33.
    exercise = question(
        "timeseries.dickey-fuller", 1, givens={"form": "level", "estimate": "0.950", "se": "0.015"}
    )
    marks = [
        exercise.mark({"statistic": t})["statistic"].status for t in ("-3.30", "-3.33", "-3.34", "-3.36")
    ]
    assert marks == ["partial", "right", "right", "partial"]


def test_an_answer_rounded_in_stages_is_wrong():
    exercise = question("inference.t-statistic", 1, givens={"estimate": "1.4449", "se": 1, "null": 0})
    assert [exercise.mark({"t": t})["t"].status for t in ("1.44", "1.45")] == ["right", "wrong"]


def test_a_mistake_that_is_right_for_this_form_is_left_out():
    # In a log-log model the coefficient is the elasticity.
    exercises = [question("forms.slope-and-elasticity", seed).data for seed in range(40)]
    parts = [
        part for q in exercises if q.given["form"] == "log-log" for part in q.parts if part.id == "elasticity"
    ]
    assert parts
    assert all(mistake.id != "coefficient" for part in parts for mistake in part.mistakes)


def test_no_wrong_option_shows_an_earlier_key_with_its_sign_changed():
    for seed in range(40):
        rise, fall = question("forms.exact-percent", seed, mc=True).data.parts[:2]
        assert rise.key.lstrip("-") not in [o.value.lstrip("-") for o in fall.options if not o.correct]
