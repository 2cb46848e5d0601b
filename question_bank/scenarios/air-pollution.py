import numpy as np

from quizgen.engine import Draft, End, Givens, Number, Quadratic, Random, ask_interval, coefficients, exp, ln
from quizgen.engine.study import Data, Model, equation, fit

SYMBOLS = {
    "adm": r"\ln(\text{adm})",
    "poll": r"\ln(\text{poll})",
    "temp": r"\text{temp}",
    "temp2": r"\text{temp}^2",
    "weekend": r"\text{weekend}",
}


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(350, 550, step=50))
    temp, weekend = -2 + 32 * g.beta(2, 2, n), g.random(n) < 2 / 7
    poll = 3.3 - 0.012 * temp - 0.2 * weekend + g.normal(0, 0.45, n)
    weather = r.uniform(0.0009, 0.0014) * (temp - r.uniform(15, 19)) ** 2
    expected = 3.5 + r.uniform(0.1, 0.18) * poll + weather - 0.12 * weekend + g.normal(0, 0.12, n)
    adm = np.log(g.poisson(np.exp(expected)))
    return {"adm": adm, "poll": poll, "temp": temp, "temp2": temp**2, "weekend": weekend}


def draw(r: Random) -> Givens:
    start, degrees = r.choice([1, 2, 3, 4, 5, 21, 22, 23, 24]), r.choice([4, 5, 6])
    stop, old = start + degrees, r.integer(30, 40, step=2)
    tests = {"change": [{"temp": degrees, "temp2": stop**2 - start**2}]}
    return {
        "m": fit(simulate(r), "adm", "poll", "temp", "temp2", "weekend", robust=True, tests=tests),
        "span": {"start": start, "stop": stop},  # tied to the F statistic, so it cannot be set
        "old": old,
        "new": old + r.choice([-18, -16, -14, 22, 26, 30]),
        "end": r.choice(["lower", "upper"]),
        "elsewhere": r.choice(["rural", "tropical"]),
    }


def ask_extended(q: Draft) -> None:
    rest = "log(adm) = b0 + b1*temp + b2*temp^2 + b3*weekend"
    q.model(
        "extended",
        f"{rest} + b4*log(poll) + b5*weekend*log(poll) + u",
        variables=["adm", "poll", "temp"],
        dummies=["weekend"],
        shift_only=f"{rest} + b4*log(poll) + u",
        product_in_levels=f"{rest} + b4*log(poll) + b5*weekend*poll + u",
        weekdays_flat=f"{rest} + b4*weekend*log(poll) + u",
        wrong_product=f"{rest} + b4*log(poll) + b5*weekend*temp + u",
        both_products=f"{rest} + b4*log(poll) + b5*weekend*log(poll) + b6*(1 - weekend)*log(poll) + u",
        temperature_too=f"{rest} + b4*log(poll) + b5*weekend*log(poll) + b6*weekend*temp + u",
    )


def solve(q: Draft, m: Model, span: dict[str, Number], old: Number, new: Number, end: End) -> None:
    b, curve = m.b["poll"], Quadratic(q, m, "temp", "temp2", span["start"], span["stop"])
    q.require(old > 0 and new > 0 and old != new, "the concentrations must be positive and differ")
    q.require(
        b > 0.05 and curve.linear < 0 < curve.square, "pollution must do harm, and temperature have a U shape"
    )
    log_ratio = q.step("log_ratio", ln(new / old), 3, also=[ln(new) - ln(old)])
    log_change = q.step("log_change", b * log_ratio, 3)
    factor = q.step("factor", exp(log_change), 3)
    q.ask(
        "percent",
        100 * (factor - 1),
        places=1,
        unit="%",
        elasticity_times_percent=100 * b * (new / old - 1),
        per_microgram=b * (new - old),
        percent_keeps_one=100 * factor,
        percent_reverse_change=100 * (1 / factor - 1),
        percent_base_ten=100 * (10**log_change - 1),
    )

    q.require(
        10 < curve.ask_turn("turning", "degrees Celsius") < 25,
        "the lowest point must lie well within the data",
    )
    backwards = -curve.linear * curve.step - curve.square * curve.squares
    change = curve.ask_change("change", 3, old_minus_new=backwards)
    q.hypothesis(
        "null",
        f"{curve.step}*b2 + {curve.squares}*b3 = 0",
        symbols=coefficients(4),
        both_zero="b2 = 0, b3 = 0",
        linear_zero="b2 = 0",
        step_squared=f"{curve.step}*b2 + {curve.step**2}*b3 = 0",
    )
    q.prefer(m.tests["change"] > 4, "the change is too small to give a standard error")
    error = curve.ask_error("error", change, m.tests["change"], 4, printed_error=m.se["temp"])
    ask_interval(q, "limit", change, error, m.df, end)
    ask_extended(q)
    q.show(equation=equation(m, SYMBOLS), degrees=curve.step, squares=curve.squares)
