from quizgen.engine import Draft, End, Givens, Random, Whole, ask_interval, ask_zero_slopes, decide_f
from quizgen.engine.study import Model, fit, real_data, results, subsample

LABELS = {
    "children": "number of living children",
    "educ": "Schooling",
    "age": "Age",
    "urban": "Urban",
    "catholic": "Catholic",
    "protest": "Protestant",
    "spirit": "Spiritual church",
}
FAITHS = ("catholic", "protest", "spirit")
ZERO = {"religion": FAITHS, "all-but-age": ("educ", "urban", *FAITHS)}


def draw(r: Random) -> Givens:
    data = subsample(real_data("fertil2", *LABELS), r.integer(450, 600, step=50), r)
    tests = {test: [{name: 1} for name in names] for test, names in ZERO.items()}
    return {
        "m1": fit(data, "children", r.choice(FAITHS), robust=True),
        "m2": fit(data, "children", "educ", robust=True),
        "m3": fit(data, "children", "educ", r.choice(["age", "urban"]), robust=True),
        "m4": fit(data, "children", "educ", "age", "urban", *FAITHS, robust=True, tests=tests),
        "end": r.choice(["lower", "upper"]),
        "age": r.integer(26, 42),
        "school": r.integer(3, 12),
        "faith": r.choice(FAITHS),
        "actual": r.integer(1, 6),
        "tested": r.choice(list(ZERO)),
    }


def solve(
    q: Draft,
    m1: Model,
    m2: Model,
    m3: Model,
    m4: Model,
    end: End,
    age: Whole,
    school: Whole,
    faith: str,
    actual: Whole,
    tested: str,
) -> None:
    q.require(15 <= age <= 49 and 0 <= school <= 20, "age must be 15 to 49, and schooling 0 to 20")
    q.require(actual >= 0, "the number of children cannot be negative")
    group, added = list(m1.b)[-1], list(m3.b)[-1]
    others, gap = m1.b["const"], m1.b[group]
    q.prefer(abs(gap) >= 0.05, "the two groups have nearly the same mean")
    q.ask(
        "mean",
        others + gap,
        bounds=(0, None),
        other_women=others,
        gap_only=abs(gap),
        gap_subtracted=others - gap,
        gap_as_proportion=others * (1 + gap),
        long_coefficient=others + m4.b[group],
    )
    ask_interval(q, "limit", gap, m1.se[group], m1.df, end, level=0.1, places=2)

    shift = m2.b["educ"] - m3.b["educ"]
    q.require(abs(shift) >= 0.005 and abs(m3.b[added]) >= 0.05, "the coefficient on schooling hardly moves")
    q.choose("link", positive=shift / m3.b[added] > 0, negative=shift / m3.b[added] < 0)

    b = m4.b
    from_school, from_age = q.step("from_school", b["educ"] * school), q.step("from_age", b["age"] * age)
    value = b["const"] + from_school + from_age + b["urban"] + b[faith]
    predicted = q.ask(
        "predicted",
        value,
        no_intercept=value - b["const"],
        urban_left_out=value - b["urban"] if abs(b["urban"]) > 0.05 else None,
        faith_left_out=value - b[faith] if abs(b[faith]) > 0.05 else None,
        school_left_out=value - from_school,
        school_sign_lost=value - 2 * from_school,
        short_slope=value + (m2.b["educ"] - b["educ"]) * school,
    )
    q.prefer(abs(actual - predicted) > 0.2, "the residual is too near zero")
    q.ask(
        "residual",
        actual - predicted,
        prediction_minus_actual=predicted - actual,
        prediction_added=actual + predicted,
        against_group_mean=actual - others - gap if faith == group else None,
        intercept_only=actual - b["const"],
        intercept_not_predicted=actual - predicted + b["const"],
        urban_not_predicted=actual - predicted + b["urban"] if abs(b["urban"]) > 0.05 else None,
    )

    ask_zero_slopes(q, "null", ["educ", "age", "urban", *FAITHS], ZERO[tested])
    decide_f(q, "joint", m4.tests[tested], len(ZERO[tested]), m4.df)
    q.show(
        table=results([m1, m2, m3, m4], LABELS, stars=False),
        women={
            "catholic": "are Catholic",
            "protest": "are Protestant",
            "spirit": "belong to a spiritual church",
        }[group],
        she={
            "catholic": "is Catholic",
            "protest": "is Protestant",
            "spirit": "belongs to a spiritual church",
        }[faith],
        group=group,
        added=added,
        trait="age" if added == "age" else "the urban dummy",
        shift=shift,
    )
