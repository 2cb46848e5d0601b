from typing import Literal

from quizgen.engine import Draft, Givens, Number, Random, ask_adjusted, ask_scaled_limit, negated, t_critical
from quizgen.engine.study import Data, Model, fit, results

LABELS = {
    "change": "change in the unemployment rate",
    "growth": "GDP growth",
    "industry": "Industry",
    "young": "Young workers",
    "coast": "Coastal",
}
COUNTRIES = 22


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(90, 120, step=10))
    country = g.permutation(n) % COUNTRIES
    growth = 2 + g.normal(0, 0.9, COUNTRIES)[country] + g.normal(0, 1.3, n)
    industry, young, coast = g.uniform(10, 35, n), g.uniform(7, 16, n), g.random(n) < 0.4
    local = r.choice([0.0, 0.0, 1.0]) * (0.016 * (industry - 22) + 0.04 * (young - 11) - 0.15 * (coast - 0.4))
    noise = g.normal(0, 0.25, COUNTRIES)[country] + g.normal(0, 0.6, n)
    change = -r.uniform(0.25, 0.42) * (growth - r.uniform(1.4, 2.8)) + local + noise
    return {"change": change, "growth": growth, "industry": industry, "young": young, "coast": coast}


def draw(r: Random) -> Givens:
    data = simulate(r)
    return {
        "m1": fit(data, "change", "growth"),
        "m2": fit(data, "change", "growth", "industry", "young", "coast"),
        "fall": r.choice([0, 0, 0.3, 0.5]),
        "shift": r.sign() * r.integer(2, 4),
        "end": r.choice(["lower", "upper"]),
        "rescaled": r.choice(["proportion", "basis-points"]),
        "cure": r.choice(["robust", "split"]),
    }


def ask_extended(q: Draft) -> None:
    line = "change = b0 + b1*growth"
    both = f"{line} + b2*coast + b3*coast*growth"
    q.model(
        "extended",
        f"{both} + u",
        variables=["change", "growth"],
        dummies=["coast"],
        shift_only=f"{line} + b2*coast + u",
        same_intercept=f"{line} + b2*coast*growth + u",
        inland_flat="change = b0 + b1*coast + b2*coast*growth + u",
        both_products=f"{both} + b4*(1 - coast)*growth + u",
        both_dummies=f"{both} + b4*(1 - coast) + u",
    )


def solve(
    q: Draft, m1: Model, m2: Model, fall: Number, shift: Number, end: Literal["lower", "upper"], rescaled: str
) -> None:
    a, b, se = m1.b["const"], m1.b["growth"], m1.se["growth"]
    q.require(fall >= 0 and shift != 0, "the fall cannot be negative, and growth must change")
    q.prefer(a > 0.2 and b < -0.15, "Okun's law does not show")
    q.ask(
        "needed",
        q.step("to_offset", a + fall, 2 if a + fall >= 1 else 3) / -b,
        unit="%",
        sign_lost=(a + fall) / b,
        upside_down=-b / (a + fall),
        multiplied=(a + fall) * -b,
        not_divided=a + fall,
        times_hundred=100 * (a + fall) / -b,
        second_slope=(a + fall) / -m2.b["growth"] if abs(m2.b["growth"] - b) > 0.008 else None,
        slope_alone=(fall or 1) / -b,
        rise_for_fall=(a - fall) / -b if fall else None,
        held_steady=a / -b if fall else None,
    )

    centre, margin = q.step("centre", b * shift), t_critical(int(m1.df), 0.05).round(3) * abs(shift) * se
    ask_scaled_limit(
        q,
        centre,
        m1,
        "growth",
        shift,
        end,
        "percentage points",
        one_sided_value=None,  # it lands too near the key to be told from rounding
        intercept_added=a + centre + (margin if end == "upper" else -margin),
    )
    q.choose("units", "larger" if rescaled == "proportion" else "smaller")

    total = (1 - m2.r2) * (m2.n - 1)
    adjusted = ask_adjusted(
        q,
        "adjusted",
        m2,
        one_slope=1 - total / (m2.n - 2),
        intercept_counted=1 - total / (m2.df - 1),
        first_column=1 - (1 - m1.r2) * (m2.n - 1) / m2.df,
    )
    q.prefer(abs(adjusted - m1.adjusted) >= 0.003, "the two columns fit about equally well")
    larger = adjusted > m1.adjusted
    q.choose("compare", second=larger, first=negated(larger))
    ask_extended(q)
    table = results([m1, m2], LABELS, rows=["n", "r2", "adjusted"], blank=[(2, "adjusted")])
    q.show(table=table, countries=COUNTRIES)
