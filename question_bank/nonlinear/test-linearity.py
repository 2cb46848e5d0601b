from math import cos, sin

from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Random,
    ask_joint_f,
    coefficients,
    decide_f,
    decide_t,
    f_critical,
    number,
    sqrt,
    t_critical,
)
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


def against_quadratic(q: Draft, line: Model, curve: Model, level: Number, other_level: Number) -> None:
    betas, df = coefficients(2), curve.df
    q.hypothesis(
        "null",
        "b2 = 0",
        symbols=betas,
        all_slopes="b1 = 0, b2 = 0",
        linear_term="b1 = 0",
        about_estimate="b2hat = 0",
        claim_in_null="b2 != 0",
        linear_estimate="b1hat = 0",
        all_estimates="b1hat = 0, b2hat = 0",
        not_flat="b1 != 0",
    )
    b, se = curve.b["x2"], curve.se["x2"]
    side = "b2 > 0" if b > 0 else "b2 < 0"
    q.hypothesis(
        "alternative", "b2 != 0", symbols=betas, side_from_estimate=side, any_slope="b1 != 0 or b2 != 0"
    )
    t = q.ask(
        "t",
        b / se,
        linear_term_tested=curve.t("x"),
        line_tested=line.t("x"),
        wrong_se=b / curve.se["x"],
        estimate_reported=b,
        t_inverted=se / b,
        t_squared=(b / se) ** 2,
        variance_for_se=b / se**2,
        root_n_again=b / se * sqrt(curve.n),
        sign_dropped=-b / se if b < 0 else None,
    )
    q.ask(
        "critical",
        q.critical_t(df, level),
        may_coincide=True,
        whole_level_in_tail=t_critical(int(df), level, sides=1).round(3),
        another_level=t_critical(int(df), other_level).round(3),
    )
    q.show(reject=decide_t(q, "decision", t, df, level), compared=f"$|t| = {abs(t).round(2)}$", df=df)


def against_cubic(q: Draft, line: Model, curve: Model, level: Number, other_level: Number) -> None:
    betas, df = coefficients(3), curve.df
    q.hypothesis(
        "null",
        "b2 = 0, b3 = 0",
        symbols=betas,
        all_slopes="b1 = 0, b2 = 0, b3 = 0",
        top_only="b3 = 0",
        square_only="b2 = 0",
        sum="b2 + b3 = 0",
        about_estimate="b2hat = 0, b3hat = 0",
        all_estimates="b1hat = 0, b2hat = 0, b3hat = 0",
        top_estimate="b3hat = 0",
        linear_term="b1 = 0",
    )
    q.hypothesis(
        "alternative",
        "b2 != 0 or b3 != 0",
        symbols=betas,
        both_non_zero="b2 != 0, b3 != 0",
        any_slope="b1 != 0 or b2 != 0 or b3 != 0",
    )
    f = ask_joint_f(q, "f", line, curve, shown=["ssr", "r2"])
    q.ask(
        "critical",
        q.critical_f(2, df, level),
        may_coincide=True,
        all_slopes_counted=f_critical(3, int(df), level).round(2),
        another_level=f_critical(2, int(df), other_level).round(2),
    )
    q.show(reject=decide_f(q, "decision", f, 2, df, level), compared=f"$F = {f.round(2)}$", df=df)


def solve(q: Draft, m1: Model, m2: Model, m3: Model, rival: str, level: Level) -> None:
    other_level = number(0.01 if level == 0.05 else 0.05)
    q.show(other_level=other_level)
    if rival == "cubic":
        q.skip("t")
        against_cubic(q, m1, m3, level, other_level)
        q.show(table=results([m1, m2, m3], POLYNOMIAL_LABELS, rows=["n", "r2", "ssr"], stars=False))
    else:
        q.skip("f")
        against_quadratic(q, m1, m2, level, other_level)
        q.show(table=results([m1, m2], POLYNOMIAL_LABELS, stars=False))
