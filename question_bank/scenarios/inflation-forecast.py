from itertools import accumulate

import numpy as np

from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Random,
    Whole,
    ask_alternative,
    ask_null,
    ask_t,
    negated,
    number,
    printed,
)
from quizgen.engine.study import Data, Model, equation, fit, least_squares

SYMBOLS = {"now": r"\pi_t", "lag": r"\pi_{t-1}"}
DICKEY_FULLER = number(-2.86)  # at 5% in a large sample, with an intercept and no trend


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(120, 180, step=20))
    mean, (slope, spread) = r.uniform(2.5, 4), r.choice([(0.76, 0.7), (0.94, 0.4)])
    news = g.normal(0, float(spread), n + 61)
    shocks = news[1:] + float(r.choice([0, 0.3])) * news[:-1]
    carry = float(slope)
    gaps = np.array(list(accumulate(shocks.tolist(), lambda gap, shock: carry * gap + shock)))
    # End well above the mean, so that the forecasts differ from it and from each other.
    end = len(gaps) - int(np.argmax(gaps[:-31:-1]))
    series = np.round(mean + gaps[end - n - 1 : end], 1)
    return {"now": series[1:], "lag": series[:-1]}


def breusch_godfrey(data: Data, lags: int) -> Number:
    """n R², with the residuals before the sample set to zero."""
    b = least_squares(data["now"], [data["lag"]]).b
    residuals = data["now"] - b[0] - b[1] * data["lag"]
    earlier = [np.concatenate([np.zeros(lag), residuals[:-lag]]) for lag in range(1, lags + 1)]
    return printed(len(residuals) * least_squares(residuals, [data["lag"], *earlier]).r2, 2)


def draw(r: Random) -> Givens:
    data, lags = simulate(r), r.integer(2, 4)
    return {
        "m": fit(data, "now", "lag"),
        "last": printed(data["now"][-1], 1),
        "lags": lags,
        "lm": breusch_godfrey(data, int(lags)),
    }


def solve(q: Draft, m: Model, last: Number, lags: Whole, lm: Number) -> None:
    a, slope = m.b["const"], m.b["lag"]
    q.require(1 <= lags <= 20 and lm >= 0, "the test needs 1 to 20 lags and a statistic that is not negative")
    q.prefer(slope < 0.98 and 1 < a / (1 - slope) < last - 0.6, "the forecasts hardly move towards a mean")
    one = q.ask(
        "one",
        a + q.step("carried", slope * last),
        unit="%",
        intercept_left_out=slope * last,
        no_change=last,
        slope_left_out=a + last,
        read_as_change=last + a + slope * last,
        intercept_subtracted=slope * last - a,
    )
    q.ask(
        "two",
        a + q.step("carried_twice", slope * one),
        unit="%",
        not_iterated=one,
        intercept_once=a + slope**2 * last,
        intercept_never=slope**2 * last,
        slope_doubled=a + 2 * slope * last,
        second_slope_left_out=a + one,
    )
    q.ask(
        "mean",
        a / (1 - slope),
        unit="%",
        intercept_as_mean=a,
        over_slope=a / slope,
        one_plus_slope=a / (1 + slope),
        variance_formula=a / (1 - slope**2),
        multiplier_alone=1 / (1 - slope),
        slope_on_top=slope / (1 - slope),
    )
    ask_null(q, "null", m, "lag", 1, "below", zero_tested=None, no_persistence="b1 = 0")
    ask_alternative(q, "alternative", m, "lag", 1, "below")
    tau = ask_t(q, "tau", m, "lag", 1)
    q.prefer(abs(tau - DICKEY_FULLER) > 0.1, "a finite-sample table could give the other verdict")
    q.choose("root", reject=tau < DICKEY_FULLER, fail_to_reject=negated(tau < DICKEY_FULLER))
    q.decide("serial", lm, q.critical_chi2(lags, 0.05, name="serial_c"))
    q.show(equation=equation(m, SYMBOLS), critical=DICKEY_FULLER)
