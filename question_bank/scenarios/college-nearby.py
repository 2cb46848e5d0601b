import numpy as np

from quizgen.engine import Draft, End, Givens, Random, ask_interval, ask_null, negated
from quizgen.engine.study import Data, Model, fit, results

LABELS = {
    "wage": r"$\ln(\text{wage})$",
    "school": "Schooling",
    "near": "Near",
    "age": "Age",
    "parents": "Parents",
}
CONTROLS = ("age", "parents")


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(450, 600, step=50))
    near, age, parents = g.random(n) < 0.5, g.integers(28, 46, n), g.integers(8, 17, n)
    ability, pull = g.normal(0, 1, n), r.choice([0.42, 0.42, 0.7])
    school = np.round(10 + pull * near + 0.25 * parents + 0.6 * ability + g.normal(0, 1.8, n))
    wage = 1.1 + r.uniform(0.08, 0.11) * school + 0.012 * age + 0.014 * parents + 0.06 * ability
    return {
        "wage": wage + g.normal(0, 0.26, n),
        "school": school,
        "near": near,
        "age": age,
        "parents": parents,
    }


def draw(r: Random) -> Givens:
    data = simulate(r)
    return {
        "ols": fit(data, "wage", "school", *CONTROLS, robust=True),
        "first": fit(data, "school", "near", *CONTROLS, robust=True),
        "reduced": fit(data, "wage", "near", *CONTROLS, robust=True),
        "tsls": fit(data, "wage", "school", *CONTROLS, robust=True, instruments={"school": ["near"]}),
        "end": r.choice(["lower", "upper"]),
        "threat": r.choice(["cities", "depressed"]),
    }


def solve(q: Draft, ols: Model, first: Model, reduced: Model, tsls: Model, end: End) -> None:
    shift, se, gain = first.b["near"], first.se["near"], reduced.b["near"]
    q.prefer(shift > 1.8 * se and 0.04 < gain / shift < 0.18, "the estimates are implausible")
    iv = q.ask(
        "iv",
        gain / shift,
        places=3,
        ratio_inverted=shift / gain,
        reduced_form_alone=gain,
        first_stage_alone=shift,
        stages_multiplied=gain * shift,
        ols_over_first_stage=ols.b["school"] / shift,
        ols_reported=ols.b["school"],
    )
    ask_null(q, "null", first, "near", controls_too="b1 = 0, b2 = 0, b3 = 0")
    f = q.ask(
        "f",
        q.step("t", shift / se) ** 2,
        places=1,
        bounds=(0, None),
        t_reported=shift / se,
        all_slopes=first.f,
        only_se_squared=shift / se**2,
        only_estimate_squared=shift**2 / se,
        t_doubled=2 * shift / se if abs(shift / se - 2) > 0.2 else None,
        reduced_form_f=reduced.t("near") ** 2 if abs(reduced.t("near") - shift / se) > 0.2 else None,
    )
    q.prefer(abs(f - 10) > 0.5, "F is too close to 10")
    q.choose("strength", strong=f > 10, weak=negated(f > 10))
    ask_interval(q, "limit", iv, tsls.se["school"], tsls.df, end)
    extra: dict[str, list[object]] = {
        "Method": ["OLS", "OLS", "OLS", "2SLS"],
        "$F$ (all slopes zero)": [ols.f, first.f, reduced.f, ""],
    }
    models = [ols, first, reduced, tsls]
    q.show(table=results(models, LABELS, rows=["n"], extra=extra, stars=False, blank=[(4, "school")]))
