import numpy as np

from quizgen.engine import Draft, Givens, Positive, Random, ask_adjusted, number, sqrt
from quizgen.engine.study import Model, fit, real_data, results, subsample

LABELS = {
    "price": "Price",
    "lprice": r"$\ln(\text{price})$",
    "bdrms": "Bedrooms",
    "sqrft": "Floor area",
    "lot": "Plot",
    "lsqrft": r"$\ln(\text{floor area})$",
    "llot": r"$\ln(\text{plot})$",
    "colonial": "Colonial",
}
STATISTICS = {  # each one's name, and its unit
    "t": ("the $t$ statistic of floor area", "has no unit"),
    "r2": ("the $R^2$", "has no unit"),
    "bedrooms": ("the coefficient on bedrooms", "is in the unit of price, per bedroom"),
    "intercept": ("the intercept", "is in the unit of price"),
    "ser": ("the standard error of the regression", "is in the unit of price"),
    "ssr": ("the sum of squared residuals", "is in the square of the unit of price"),
}
SQUARE_METRE = number("10.76")  # in square feet


def draw(r: Random) -> Givens:
    houses = real_data("hprice1", "price", "lprice", "bdrms", "sqrft", "lsqrft", "lotsize", "colonial")
    data = subsample(houses, r.integer(72, 81, step=3), r)
    data["lot"] = data["lotsize"] / 1000
    data["llot"] = np.log(data["lot"])
    logs = ("bdrms", "lsqrft", "llot", "colonial")
    return {
        "m1": fit(data, "price", "bdrms", robust=True),
        "m2": fit(data, "price", "bdrms", "sqrft", "lot", robust=True),
        "m3": fit(data, "price", *logs, robust=True),
        "m4": fit(data, "lprice", *logs, robust=True),
        "extra": r.integer(120, 300, step=20),
        "rescaled": r.choice(["coefficient", "standard error"]),
        "statistic": r.choice(r.choice([["t", "r2"], ["bedrooms", "intercept", "ser"], ["ssr"]])),
        "hidden": r.choice(["2", "3"]),
    }


def solve(
    q: Draft,
    m1: Model,
    m2: Model,
    m3: Model,
    m4: Model,
    extra: Positive,
    rescaled: str,
    statistic: str,
    hidden: str,
) -> None:
    bedroom, foot = m2.b["bdrms"], m2.b["sqrft"]
    q.require(2 < bedroom < m1.b["bdrms"] / 2 and foot > 0, "the bedroom coefficient must fall")
    area = q.step("area", foot * extra, 1)
    q.ask(
        "gap",
        bedroom + area,
        places=1,
        unit="thousands of dollars",
        bedroom_only=bedroom,
        area_only=area,
        intercept_added=bedroom + area + m2.b["const"] if abs(m2.b["const"]) > 1 else None,
        short_slope=m1.b["bdrms"] + area,
        in_dollars=1000 * (bedroom + area),
    )

    old = foot if rescaled == "coefficient" else m2.se["sqrft"]
    q.ask(
        "metric",
        old * 1000 * SQUARE_METRE,
        places=0,
        area_wrong_way=old * 1000 / SQUARE_METRE,
        price_only=old * 1000,
        other_cell=(m2.se["sqrft"] if rescaled == "coefficient" else foot) * 1000 * SQUARE_METRE,
        area_unit_only=old * SQUARE_METRE if old * SQUARE_METRE > 0.5 else None,
        factor_squared=old * 1000 * SQUARE_METRE**2,
        factor_rooted=old * 1000 * sqrt(SQUARE_METRE),
    )
    q.choose(
        "units",
        same=statistic in ("t", "r2"),
        thousand=statistic in ("bedrooms", "intercept", "ser"),
        million=statistic == "ssr",
    )

    m, other_model = (m2, m3) if hidden == "2" else (m3, m2)
    total = (1 - m.r2) * (m.n - 1)
    adjusted = ask_adjusted(
        q,
        "adjusted",
        m,
        most=m.r2,
        intercept_forgotten=1 - total / (m.df + 1),
        intercept_counted=1 - total / (m.df - 1),
        one_slope=1 - total / (m.n - 2),
        r2_divided=m.r2 * m.df / (m.n - 1),
    )
    q.prefer(abs(adjusted - other_model.adjusted) > 0.002, "the two fits are too close to rank")
    levels, logs = (adjusted, m3.adjusted) if hidden == "2" else (m2.adjusted, adjusted)
    q.choose("best", levels=levels > logs, logs=logs > levels)
    q.show(
        table=results(
            [m1, m2, m3, m4],
            LABELS,
            rows=["n", "r2", "adjusted"],
            stars=False,
            blank=[(int(hidden), "adjusted")],
        ),
        old=old,
        named=STATISTICS[statistic][0],
        its_unit=STATISTICS[statistic][1],
        m=m,
        of_levels=levels.round(3),
        of_logs=logs.round(3),
    )
