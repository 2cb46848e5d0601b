from math import cos, sin

from quizgen.engine import Draft, Givens, Number, Random, ask_joint_f, decide_f, decide_t, f_critical, sqrt
from quizgen.engine.study import POLYNOMIAL_LABELS, POWERS, Model, fit, polynomial_sample, results


def draw(r: Random) -> Givens:
    added, df = int(r.integer(1, 2)), int(r.choice([60, 80, 100, 120]))
    level = r.choice([0.10, 0.05, 0.05, 0.01])
    # F is as often above the critical value as below it. With two added powers, the angle splits it between
    # their t statistics: t₁² + t₂² = 2F.
    f = float(f_critical(added, df, level)) * (r.uniform(1.2, 2.6) if r.chance() else r.uniform(0.4, 0.8))
    size, angle = float(r.story.bend) * (added * f) ** 0.5, r.uniform(-1, 1)
    t = [size] if added == 1 else [size * cos(angle), size * sin(angle)]
    data = polynomial_sample(r.numpy, r.story, df + added + 2, t)
    models = {f"m{degree}": fit(data, "y", *POWERS[:degree]) for degree in (1, 2, 3)}
    return {**models, "rival": "quadratic" if added == 1 else "cubic", "level": level}


def solve(q: Draft, m1: Model, m2: Model, m3: Model, rival: str, level: Number) -> None:
    if rival == "cubic":
        q.skip("t")
        reject = decide_f(q, "decision", ask_joint_f(q, "f", m1, m3, shown=["ssr", "r2"]), 2, m3.df, level)
        table = results([m1, m2, m3], POLYNOMIAL_LABELS, rows=["n", "r2", "ssr"], stars=False)
        q.show(reject=reject, table=table)
        return
    q.skip("f")
    b, se = m2.b["x2"], m2.se["x2"]
    t = q.ask(
        "t",
        b / se,
        linear_term_tested=m2.t("x"),
        line_tested=m1.t("x"),
        wrong_se=b / m2.se["x"],
        square_doubled=2 * b / se,
        estimate_reported=b,
        t_inverted=se / b,
        t_squared=(b / se) ** 2,
        variance_for_se=b / se**2,
        root_n_again=b / se * sqrt(m2.n),
        sign_dropped=-b / se if b < 0 else None,
    )
    reject = decide_t(q, "decision", t, m2.df, level)
    q.show(reject=reject, table=results([m1, m2], POLYNOMIAL_LABELS, stars=False))
