from quizgen.engine import Confidence, Draft, End, Givens, Number, Random, ask_zero_slopes, sqrt
from quizgen.engine.study import Data, Model, ask_interval, ask_joint_f, ask_percent, decide_f, fit, results

LABELS = {
    "harvest": r"$\ln(\text{harvest})$",
    "loan": "Borrower",
    "land": r"$\ln(\text{land})$",
    "school": "Schooling",
    "age": "Age",
    "distance": "Distance",
}


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(250, 400, step=50))
    loan = g.random(n) < 0.4
    land = 0.3 + r.sign() * r.uniform(0.14, 0.22) * loan + g.normal(0, 0.6, n)
    school, age, distance = g.integers(0, 11, n), g.integers(22, 68, n), g.uniform(1, 20, n)
    others = r.choice([0.0, 0.3, 1.1, 1.3]) * (0.02 * school + 0.002 * age - 0.009 * distance)
    harvest = 6.3 + r.uniform(0.24, 0.34) * loan + r.uniform(0.6, 0.8) * land + others + g.normal(0, 0.45, n)
    return {
        "harvest": harvest,
        "loan": loan,
        "land": land,
        "school": school,
        "age": age,
        "distance": distance,
    }


def draw(r: Random) -> Givens:
    data = simulate(r)
    return {
        "m1": fit(data, "harvest", "loan"),
        "m2": fit(data, "harvest", "loan", "land"),
        "m3": fit(data, "harvest", "loan", "land", "school", "age", "distance"),
        "end": r.choice(["lower", "upper"]),
        "confidence": r.choice([90, 95]),
        "switch": r.choice(["borrower", "non-borrower"]),
        "level": r.choice([0.05, 0.01]),
        "worry": r.choice(["drive", "illness"]),
    }


def ask_extended(q: Draft) -> None:
    both = "b0 + b1*loan + b2*log(land)"
    q.model(
        "extended",
        f"log(harvest) = {both} + b3*loan*log(land) + u",
        variables=["harvest", "land"],
        dummies=["loan"],
        no_product=f"log(harvest) = {both} + u",
        both_products=f"log(harvest) = {both} + b3*loan*log(land) + b4*(1 - loan)*log(land) + u",
        both_dummies=f"log(harvest) = {both} + b3*(1 - loan) + b4*loan*log(land) + u",
        dummy_dropped="log(harvest) = b0 + b1*log(land) + b2*loan*log(land) + u",
        land_squared=f"log(harvest) = {both} + b3*log(land)^2 + u",
        harvest_in_levels=f"harvest = {both} + b3*loan*log(land) + u",
    )


def solve(
    q: Draft, m1: Model, m2: Model, m3: Model, end: End, confidence: Confidence, switch: str, level: Number
) -> None:
    raw = m1.b["loan"]
    t = m1.t("loan").round(2)
    q.prefer(t >= 1.2, "the t statistic is too small to give back the standard error")
    se = q.ask(
        "se",
        raw / t,
        places=3,
        bounds=(0, None),
        upside_down=t / raw,
        multiplied=raw * t,
        variance=(raw / t) ** 2,
        rooted=sqrt(raw / t),
        over_t_squared=raw / t**2,
        next_column=m2.se["loan"],
    )
    ask_interval(q, "limit", raw, se, m1.df, end, level=1 - confidence / 100)

    gap = raw - m2.b["loan"]
    q.prefer(abs(gap) >= 0.05 and m2.b["land"] > 0, "the coefficient hardly moves")
    q.prefer(abs(gap / m2.b["land"] - gap) >= 0.02, "dividing by the coefficient on land changes too little")
    q.choose("land", "more-up" if gap > 0 else "less-down")

    change = m3.b["loan"] if switch == "borrower" else -m3.b["loan"]
    ask_percent(q, "percent", change)
    ask_zero_slopes(q, "null", list(m3.b)[1:], ["school", "age", "distance"])
    gain, rest = m3.r2 - m2.r2, (1 - m3.r2) / m3.df
    f = ask_joint_f(
        q,
        "f",
        m2,
        m3,
        shown=["r2"],
        two_restrictions=gain / 2 / rest,
        four_restrictions=gain / 4 / rest,
        explained_below=gain / 3 / (m3.r2 / m3.df) if abs(m3.r2 - 0.5) > 0.02 else None,
    )
    q.prefer(f > 0.8, "F is too far below the critical value to need the table")
    decide_f(q, "others", f, 3, m3.df, level)
    ask_extended(q)
    q.show(table=results([m1, m2, m3], LABELS, blank=[(1, "se:loan")]), t=t, gap=gap, change=change)
