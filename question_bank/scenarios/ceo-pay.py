from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Random,
    ask_null,
    ask_percent,
    ask_t,
    decide_t,
    printed,
    t_critical,
)
from quizgen.engine.study import Model, fit, real_data, results, subsample

LABELS = {
    "lsalary": r"$\ln(\text{salary})$",
    "lsales": r"$\ln(\text{sales})$",
    "roe": "Return on equity",
    "finance": "Finance",
    "consprod": "Consumer goods",
    "utility": "Utilities",
}


def draw(r: Random) -> Givens:
    data = subsample(real_data("ceosal1", *LABELS), r.integer(150, 190, step=10), r)
    m2 = fit(data, "lsalary", "lsales", "roe", robust=True)
    sector, base = r.shuffled(["utility", r.choice(["finance", "consprod"])])
    level = r.choice([10, 5, 1])
    # The rule is as often just inside the interval as just outside it.
    distance = r.sign() * (float(t_critical(None, level / 100)) + r.sign() * r.uniform(0.2, 1))
    return {
        "m1": fit(data, "lsalary", "lsales", robust=True),
        "m2": m2,
        "m3": fit(data, "lsalary", "lsales", "roe", "finance", "consprod", "utility", robust=True),
        "rise": r.integer(2, 5),
        "null": printed(float(m2.b["lsales"]) + distance * float(m2.se["lsales"]), 2),
        "level": level,
        "sector": sector,
        "base": base,
    }


def ask_extended(q: Draft) -> None:
    both = "log(salary) = b0 + b1*log(sales) + b2*roe"
    q.model(
        "extended",
        f"{both} + b3*utility + b4*utility*log(sales) + u",
        variables=["salary", "sales", "roe"],
        dummies=["utility"],
        shift_only=f"{both} + b3*utility + u",
        same_intercept=f"{both} + b3*utility*log(sales) + u",
        product_in_levels=f"{both} + b3*utility + b4*utility*sales + u",
        wrong_product=f"{both} + b3*utility + b4*utility*roe + u",
        both_products=f"{both} + b3*utility + b4*utility*log(sales) + b5*(1 - utility)*log(sales) + u",
        return_too=f"{both} + b3*utility + b4*utility*log(sales) + b5*utility*roe + u",
    )


def solve(
    q: Draft,
    m1: Model,
    m2: Model,
    m3: Model,
    rise: Number,
    null: Number,
    level: Number,
    sector: str,
    base: str,
) -> None:
    q.require(0 < rise <= 10, "the rise in sales must be positive and at most 10%")
    q.require(level in (10, 5, 1), "the level must be 10, 5 or 1")
    q.require(sector != base, "the two sectors must differ")
    q.prefer(abs(m3.r2 - 0.5) > 0.01, "the explained and unexplained shares are alike")
    rule = ask_null(q, "rule", m2, "lsales", null, as_proportion=f"b1 = {null}/100", intercept_tested=None)
    decide_t(q, "verdict", ask_t(q, "t", m2, "lsales", rule.value), m2.df, level / 100)

    own, other = m3.b[sector], m3.b[base]
    gap = q.ask(
        "gap",
        own - other,
        places=3,
        unchanged=own,
        coefficients_added=own + other,
        wrong_way_round=other - own,
        industry_gap=-other,
        reference_reported=other,
        intercept_included=m3.b["const"] + own,
    )
    ask_percent(q, "percent", gap)
    ask_extended(q)
    q.show(
        table=results([m1, m2, m3], LABELS),
        firms={"finance": "financial", "consprod": "consumer-goods", "utility": "utility"},
        effect=(rise * m1.b["lsales"]).round(2),
        share=(100 * m3.r2).round(1),
    )
