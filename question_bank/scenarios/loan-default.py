import numpy as np

from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Positive,
    Random,
    Share,
    ask_alternative,
    printed,
    sqrt,
)
from quizgen.engine.study import Data, Model, ask_t, decide_t, fit, least_squares, results

LABELS = {"default": "Default", "burden": "Burden", "tenure": "Tenure", "arrears": "Arrears"}
REGRESSORS = ("burden", "tenure", "arrears")


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(400, 600, step=100))
    burden, tenure, arrears = g.integers(10, 51, n), g.integers(0, 16, n), g.random(n) < 0.15
    # The test detects the changing variance only if the regressors move the probability far enough.
    reach = r.choice([0.4, 0.4, 0.45, 0.5, 1.1])
    chance = 0.2 + reach * (0.005 * (burden - 30) - 0.008 * (tenure - 7) + 0.13 * arrears)
    return {
        "default": (g.random(n) < chance).astype(float),
        "burden": burden,
        "tenure": tenure,
        "arrears": arrears,
    }


def auxiliary_r2(data: Data) -> Number:
    columns = [data[name] for name in REGRESSORS]
    b = least_squares(data["default"], columns).b
    residuals = data["default"] - b[0] - np.column_stack(columns) @ b[1:]
    return printed(least_squares(residuals**2, columns).r2, 4)


def draw(r: Random) -> Givens:
    data = simulate(r)
    m2 = fit(data, "default", *REGRESSORS, robust=True)
    return {
        "m1": fit(data, "default", *REGRESSORS),
        "m2": m2,
        "auxiliary": auxiliary_r2(data),
        "rise": r.choice([15, 20, 25, 30]),
        "burden": r.integer(26, 44, step=2),
        "tenure": r.integer(2, 9),
        "level": r.choice([0.05, 0.01]),
        "null": printed(float(m2.b["arrears"]) + r.uniform(0.6, 2.8) * float(m2.se["arrears"]), 2),
    }


def ask_fitted(q: Draft, model: Model, rise: Number, burden: Number, tenure: Number) -> None:
    base, slope, steady, arrears = (model.b[name] for name in ("const", *REGRESSORS))
    q.prefer(slope > 0.001 and steady < 0 and arrears > 0.02, "a coefficient has an implausible sign or size")
    q.ask(
        "points",
        100 * q.step("in_probability", rise * slope, 3),
        unit="percentage points",
        left_as_probability=rise * slope,
        one_point=100 * slope,
        slope_alone=slope,
        intercept_included=100 * (base + rise * slope) if abs(base) > 0.005 else None,
        standard_error=100 * rise * model.se["burden"] if slope != model.se["burden"] else None,
    )
    exact = base + slope * burden + steady * tenure + arrears
    q.require(0 < exact < 1, "the fitted probability must lie between 0 and 1")
    p = q.ask(
        "chance",
        base + q.step("from_burden", slope * burden, 3) + q.step("from_tenure", steady * tenure, 3) + arrears,
        places=3,
        intercept_left_out=exact - base if abs(base) > 0.005 else None,
        arrears_left_out=exact - arrears,
        burden_as_fraction=exact - 0.99 * slope * burden,
        tenure_left_out=exact - steady * tenure,
        tenure_added=exact - 2 * steady * tenure,
        repayment=1 - exact,
    )
    q.ask(
        "variance",
        p * (1 - p),
        places=3,
        bounds=(0, None),
        standard_deviation=sqrt(p * (1 - p)),
        p_alone=p,
        p_squared=p**2,
        one_minus_p_squared=1 - p**2,
        squared_again=(p * (1 - p)) ** 2,
    )


def solve(
    q: Draft,
    m1: Model,
    m2: Model,
    auxiliary: Share,
    rise: Positive,
    burden: Number,
    tenure: Number,
    level: Level,
    null: Number,
) -> None:
    q.prefer(m1.b == m2.b, "the columns are rounded differently")
    ask_fitted(q, m2, rise, burden, tenure)
    lm = q.ask(
        "lm",
        m1.n * auxiliary,
        bounds=(0, None),
        # In this model the two R² are often nearly equal.
        main_r2=m1.n * m1.r2 if abs(m1.r2 - auxiliary) > 0.0001 else None,
        r2_squared=m1.n * auxiliary**2,
        f_form=auxiliary / m1.k / ((1 - auxiliary) / m1.df),
        times_slopes=m1.n * auxiliary * m1.k,
        unexplained_share=m1.n * (1 - auxiliary),
    )
    q.decide("spread", lm, q.critical_chi2(m1.k, level, name="spread_c"))
    ask_alternative(q, "alternative", m2, "arrears", null, "below", in_points=f"b3 < {100 * null}")
    t = ask_t(q, "t", m2, "arrears", null, usual_se=(m1.b["arrears"] - null) / m1.se["arrears"])
    decide_t(q, "verdict", t, m2.df, side="below")
    q.show(table=results([m1, m2], LABELS, stars=False))
