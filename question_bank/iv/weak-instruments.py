import numpy as np

from quizgen.engine import Draft, Givens, Random, ask_joint_f, coefficients
from quizgen.engine.study import Model, fit, results

CONTROLS, INSTRUMENTS = ("w1", "w2"), ("z1", "z2", "z3")
RULE_OF_THUMB = 10


def draw(r: Random) -> Givens:
    n, count = int(r.integer(300, 600, step=100)), r.choice([1, 1, 2, 3])
    names = [*CONTROLS, *INSTRUMENTS[:count]]
    dummies = r.numpy.integers(0, 2, (n, len(names))).astype(float)
    # Noise that no regressor explains keeps F near its target, so that the verdicts are balanced.
    noise, exog = r.numpy.normal(size=n), np.column_stack([np.ones(n), dummies])
    noise -= exog @ np.linalg.lstsq(exog, noise, rcond=None)[0]
    target = r.uniform(4.5, 8) if r.chance() else r.uniform(13, 26)
    slopes = [r.uniform(0.6, 1.0) for _ in CONTROLS]
    slopes += [2 * (target / n) ** 0.5 * r.uniform(0.9, 1.1) for _ in range(count)]
    x = r.uniform(*r.story.x_mean) + float(r.story.x_sd) * ((dummies - 0.5) @ slopes + noise)
    data = {"x": x, **dict(zip(names, dummies.T, strict=True))}
    return {"controls": fit(data, "x", *CONTROLS), "full": fit(data, "x", *names)}


def ask_hypotheses(q: Draft, k: int) -> None:
    slopes = [f"b{place}" for place in range(1, k + 1)]
    controls, tested = slopes[: len(CONTROLS)], slopes[len(CONTROLS) :]
    irrelevant, non_zero = " = ".join([*tested, "0"]), [f"{slope} != 0" for slope in tested]
    joint = len(tested) > 1
    q.hypothesis(
        "null",
        irrelevant,
        symbols=coefficients(k),
        controls_too=" = ".join([*slopes, "0"]),
        controls_alone=" = ".join([*controls, "0"]),
        first_row="b1 = 0",
        relevance_as_null=" or ".join(non_zero),
        any_slope=" or ".join(f"{slope} != 0" for slope in slopes),
        one_instrument=f"{tested[0]} = 0" if joint else None,
        sum_of_slopes=" + ".join(tested) + " = 0" if joint else None,
    )
    q.hypothesis(
        "alternative",
        " or ".join(non_zero),
        symbols=coefficients(k),
        equality_in_alternative=irrelevant,
        positive_only=f"{tested[0]} > 0",
        any_slope=" or ".join(f"{slope} != 0" for slope in slopes),
        about_estimates=" or ".join(f"{slope}hat != 0" for slope in tested),
        all_non_zero=", ".join(non_zero) if joint else None,
    )


def solve(q: Draft, controls: Model, full: Model) -> None:
    story, count = q.story, int(full.k - controls.k)
    labels = dict(zip(CONTROLS + INSTRUMENTS, [*story.controls, *story.instruments], strict=True))
    labels["x"] = f"{story.x} (in {story.x_unit})"
    ask_hypotheses(q, int(full.k))
    if count > 1:
        f = ask_joint_f(q, "strength", controls, full)
        table = results([controls, full], labels, rows=["n", "ssr"], stars=False)
    else:
        b, se = full.b["z1"], full.se["z1"]
        t = q.step("t", b / se)
        f = q.ask(
            "strength",
            t**2,
            bounds=(0, None),
            f_overall=full.f,
            t_itself=t,
            se_unsquared=b**2 / se,
            coefficient_unsquared=b / se**2,
            control=(full.b["w2"] / full.se["w2"]) ** 2,
            f_all_slopes=t**2 / full.k,
        )
        table = results([full], labels, rows=["n"], stars=False)
    q.prefer(abs(f - RULE_OF_THUMB) > 1, "F is too close to the threshold")
    q.choose("verdict", weak=f < RULE_OF_THUMB, strong=f >= RULE_OF_THUMB)
    q.show(table=table, count=count)
