from quizgen.engine import Draft, Givens, Number, Random, ask_percent, ask_t, decide_t, printed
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
    distance = r.choice([-1, 1]) * r.uniform(0.8, 3.3)
    return {
        "m1": fit(data, "lsalary", "lsales", robust=True),
        "m2": m2,
        "m3": fit(data, "lsalary", "lsales", "roe", "finance", "consprod", "utility", robust=True),
        "rise": r.integer(2, 5),
        "null": printed(float(m2.b["lsales"]) + distance * float(m2.se["lsales"]), 2),
        "level": r.choice([10, 5, 1]),
        "sector": sector,
        "base": base,
    }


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
    decide_t(q, "verdict", ask_t(q, "t", m2, "lsales", null), m2.df, level / 100)

    own, other = m3.b[sector], m3.b[base]
    gap = q.ask(
        "gap",
        own - other,
        places=3,
        unchanged=own,
        coefficients_added=own + other,
        wrong_way_round=other - own,
        industry_gap=-other,
        intercept_included=m3.b["const"] + own,
    )
    ask_percent(q, "percent", gap)
    q.show(
        table=results([m1, m2, m3], LABELS),
        firms={"finance": "financial", "consprod": "consumer-goods", "utility": "utility"},
        effect=(rise * m1.b["lsales"]).round(2),
        share=(100 * m3.r2).round(1),
    )
