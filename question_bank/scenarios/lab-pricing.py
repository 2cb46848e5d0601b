from typing import Any

import numpy as np

from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Random,
    ask_alternative,
    ask_null,
    ask_t,
    decide_t,
    mean,
    printed,
    t_critical,
)
from quizgen.engine.study import Data, as_csv, exact_least_squares, fit, least_squares, read_csv

PLACES = {"sales": 0, "price": 2, "rival": 2, "ads": 0}


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(50, 80, step=10))
    usual = float(r.story.price)
    costs = g.normal(0, 0.06, n)  # shared by both brands, so that their prices are correlated
    price, rival = 1 + costs + g.normal(0, 0.07, n), 0.95 + costs + g.normal(0, 0.07, n)
    ads = g.integers(20, 121, n)
    demand = (
        -r.uniform(1.1, 1.7) * (price - 1)
        + r.choice([0.08, 0.15, 0.35, 0.45]) * (rival - 0.95)
        + r.choice([0.0003, 0.0005, 0.001, 0.0014]) * (ads - 70)
    )
    sales = float(r.story.sales) * np.maximum(0.1, 1 + demand + g.normal(0, 0.1, n))
    return {"sales": sales, "price": usual * price, "rival": usual * rival, "ads": ads}


def apart(key: Number, gap: float, **mistakes: Number) -> dict[str, Any]:
    """The mistakes that are far enough from the key. Redrawing for the rest would favour some data sets."""
    return {name: value for name, value in mistakes.items() if abs(value - key) > gap}


def draw(r: Random) -> Givens:
    return {
        "file": as_csv(simulate(r), PLACES),
        "tested": r.choice(["rival", "ads"]),
        "level": r.choice([5, 1]),
        "own": (r.story.price * r.decimal(0.9, 1.1, places=2)).round(1).round(2),
        "other": (r.story.price * r.decimal(0.85, 1.05, places=2)).round(1).round(2),
        "budget": r.integer(40, 100, step=10),
    }


def solve(
    q: Draft, file: str, tested: str, level: Number, own: Number, other: Number, budget: Number
) -> None:
    q.require(level in (10, 5, 1), "the level must be 10, 5 or 1")
    q.require(own > 0 and other > 0 and budget >= 0, "prices must be positive, and the budget not negative")
    q.attach("shops.csv", file)
    data = read_csv(file)
    sales, price, rival, ads = (data[name] for name in PLACES)
    m = exact_least_squares(sales, [price, rival, ads])
    q.require(m.b[1] < -4 * m.se[1], "a higher price must clearly go with lower sales")
    q.prefer(abs(m.b[3]) > 0.01, "the effect of €10 of advertising rounds to nothing")
    y, *xs = (np.array([float(value) for value in data[name]]) for name in PLACES)  # for the mistakes

    slope = q.ask(
        "slope",
        m.b[1],
        apart(m.b[1], 0.05, price_alone=printed(least_squares(y, xs[:1]).b[1], 6)),
        sign_dropped=-m.b[1],
        intercept_read=m.b[0],
        rival_read=m.b[2],
        t_read=m.b[1] / m.se[1],
        reverse_regression=printed(1 / least_squares(xs[0], [y, *xs[1:]]).b[1], 6),
        lower_limit_read=m.b[1] - t_critical(int(m.df), 0.05) * m.se[1],
    )
    mean_price, mean_sales = q.step("mean_price", mean(price)), q.step("mean_sales", mean(sales), 0)
    ratio = q.step("ratio", mean_price / mean_sales)
    q.ask(
        "elasticity",
        slope * ratio,
        slope_reported=slope,
        means_swapped=slope / ratio,
        price_left_out=slope / mean_sales,
        times_hundred=100 * slope * ratio,
        sign_dropped=-slope * ratio,
    )

    row = list(PLACES).index(tested)
    estimate = q.step("estimate", m.b[row], 2 if abs(m.b[row]) >= 1 else 3)
    error = q.step("error", m.se[row], 2 if m.se[row] >= 1 else 3)
    alone, robust = least_squares(y, [xs[row - 1]]), least_squares(y, xs, robust=True)
    # Software shows more digits than a printed model keeps.
    model = fit(dict(zip(PLACES, (y, *xs), strict=True)), *PLACES)
    ask_null(q, "null", model, tested, 0, "above")
    ask_alternative(q, "alternative", model, tested, 0, "above")
    model = model._replace(b={tested: estimate}, se={tested: error})
    other_fits = apart(
        estimate / error,
        0.05,
        regressor_alone=printed(alone.b[1] / alone.se[1], 6),
        robust_error=printed(robust.b[row] / robust.se[row], 6),
    )
    t = ask_t(q, "t", model, tested, price_row=m.b[1] / m.se[1], **other_fits)
    decide_t(q, "verdict", t, m.df, level / 100, "above")

    const, on_rival, on_ads = q.step("const", m.b[0], 1), q.step("on_rival", m.b[2]), q.step("on_ads", m.b[3])
    value = const + slope * own + on_rival * other + on_ads * budget
    q.require(value > 0, "the predicted sales must be positive")
    q.ask(
        "forecast",
        value,
        apart(
            value,
            3,
            rival_left_out=value - on_rival * other,
            ads_left_out=value - on_ads * budget,
            prices_swapped=const + slope * other + on_rival * own + on_ads * budget,
            mean_reported=mean_sales,
        ),
        places=0,
        unit=q.story.packs,
        no_intercept=value - const,
        price_sign_lost=value - 2 * slope * own,
    )
    q.show(n=len(sales))
