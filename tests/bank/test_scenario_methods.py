"""Routes that scenarios share, worked on the printed numbers and rounded at each stage."""

import csv
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest

from quizgen.api import question
from tests.oracles.printed import outputs


def three(value):
    return float(f"{value:.3g}")


def f_as_two_ratios(given):
    small, large = float(given["m2"]["r2"]), float(given["m3"]["r2"])
    return three((large - small) / (1 - large)) * (int(given["m3"]["n"]) - 6) / 3


def adjusted_dividing_first(given):
    r2, n = float(given["m3"]["r2"]), int(given["m3"]["n"])
    return 1 - three((1 - r2) / (n - 6)) * (n - 1)


def change_from_both_ends(given):
    linear, square = (float(given["m"]["b"][name]) for name in ("temp", "temp2"))
    start, stop = (int(given["span"][end]) for end in ("start", "stop"))
    before, after = (round(linear * x, 3) + round(square * x**2, 3) for x in (start, stop))
    return after - before


@pytest.mark.parametrize(
    ("scenario", "part", "route"),
    [
        ("birth-weight", "f", f_as_two_ratios),
        ("birth-weight", "adjusted", adjusted_dividing_first),
        ("air-pollution", "change", change_from_both_ends),
    ],
)
def test_a_route_with_three_digits_earns_at_least_half(scenario, part, route):
    for seed in range(20):
        exercise = question(f"scenarios.{scenario}", seed)
        answer = f"{route(exercise.data.given):.6f}"
        assert exercise.mark({part: answer})[part].status in ("right", "partial"), (seed, answer)


def to(value, places):
    return Decimal(value).quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def four(value, places=2):
    """As students are told: four significant digits, and the answer's decimals."""
    return to(value, max(places, 3 - Decimal(value).adjusted()))


def cells(model, name):
    return Decimal(model["b"][name]), Decimal(model["se"][name])


def t_as_two_ratios(model, name, null):
    def route(data):
        b, se = cells(data.given[model], name)
        return four(b / se) - four(Decimal(data.given.get("null", null)) / se)

    return route


def t_from_the_output(data):
    (printed,) = outputs(data.text)
    return Decimal(str(printed.t.market)) - four(1 / Decimal(str(printed.se.market)))


def f_from_shortened_sums(data):
    small, large = (four(data.given[name]["ssr"]) for name in ("m2", "m3"))
    return four((small - large) / 2) / four(large / (int(data.given["m3"]["n"]) - 6))


def f_from_the_quotient(data):
    small, large = (Decimal(data.given[name]["ssr"]) for name in ("m1", "m3"))
    return four((four(small / large) - 1) * (int(data.given["m3"]["n"]) - 4)) / 2


def columns(data):
    rows = csv.reader(data.files[0].text.splitlines())
    return {name: np.array(values, dtype=float) for name, *values in zip(*rows, strict=True)}


def regress(y, *xs):
    b, (ssr,), *_ = np.linalg.lstsq(np.column_stack([np.ones(len(y)), *xs]), y)
    return b, ssr, len(y) - len(b)


def f_from_residual_standard_errors(data):
    passed, spending, lunch, pupils = columns(data).values()
    fits = regress(passed, lunch), regress(passed, lunch, np.log(spending), np.log(pupils))
    (wide, small_df), (narrow, df) = ((four(four((ssr / df) ** 0.5) ** 2), df) for _, ssr, df in fits)
    return (wide * small_df - narrow * df) / 2 / narrow


def forecast_from_copied_coefficients(data):
    (total, *slopes), *_ = regress(*columns(data).values())
    for slope, name in zip(slopes, ("own", "other", "budget"), strict=True):
        total = four(total, 0) + four(four(slope, 0) * Decimal(data.given[name]), 0)
    return total


def change_from_two_predictions(data):
    base, linear, square = (Decimal(data.given["m"]["b"][name]) for name in ("const", "ads", "ads2"))
    ends = (int(data.given["design"][end]) for end in ("start", "end"))
    before, after = (four(four(base + four(linear * x, 1), 1) + four(square * x**2, 1), 1) for x in ends)
    return after - before


def premium_compounded(data):
    yearly = four(Decimal(data.given["m2"]["b"]["school"]).exp(), 1)
    return 100 * (four(yearly ** int(data.given["years"]), 1) - 1)


@pytest.mark.parametrize(
    ("scenario", "part", "places", "route"),
    [
        ("inflation-forecast", "tau", 2, t_as_two_ratios("m", "lag", 1)),
        ("brand-demand", "t", 2, t_as_two_ratios("m2", "own", -1)),
        ("ceo-pay", "t", 2, t_as_two_ratios("m2", "lsales", None)),
        ("market-beta", "t", 2, t_from_the_output),
        ("wage-gap", "f", 2, f_from_shortened_sums),
        ("wage-gap", "premium", 1, premium_compounded),
        ("prewar-houses", "f", 2, f_from_the_quotient),
        ("lab-school-spending", "f", 2, f_from_residual_standard_errors),
        ("lab-pricing", "forecast", 0, forecast_from_copied_coefficients),
        ("advertising-returns", "change", 1, change_from_two_predictions),
    ],
)
def test_keeping_four_digits_is_enough(scenario, part, places, route):
    for seed in range(30):
        exercise = question(f"scenarios.{scenario}", seed)
        answer = str(to(route(exercise.data), places))
        assert exercise.mark({part: answer})[part].status == "right", (seed, answer)


def test_a_t_against_zero_that_is_rounded_in_stages_stays_wrong():
    misses = 0
    for seed in range(100):
        exercise = question("scenarios.prewar-houses", seed)
        b, se = cells(exercise.data.given["m3"], "both")
        if (staged := to(to(b / se, 3), 2)) != to(b / se, 2):
            misses += 1
            assert exercise.mark({"t": str(staged)})["t"].status == "wrong", seed
    assert misses
