from quizgen.engine import Count, Draft, Givens, Number, Random, exp, number


def draw(r: Random) -> Givens:
    return {
        "d1": r.decimal(0.03, 0.12, places=3),
        "d2": r.sign() * r.decimal(0.02, 0.08, places=3),
        "gap1": r.integer(5, 15),
        "gap2": r.integer(2, 6),
        "asked": r.choice(["weight", "factor"]),
    }


def solve(q: Draft, d1: Number, d2: Number, gap1: Count, gap2: Count, asked: str) -> None:
    y, (a, b) = q.story.y_name, q.story.names[:2]
    levels, logs = f"b0 + b1*{a} + b2*{b}", f"b0 + b1*log({a}) + b2*log({b})"
    q.model(
        "auxiliary",
        f"log(usq) = {levels} + u",
        variables=["usq", y, a, b],
        no_log=f"usq = {levels} + u",
        all_logs=f"log(usq) = {logs} + u",
        logs_on_right=f"usq = {logs} + u",
        outcome_on_left=f"log({y}) = {levels} + u",
        outcome_included=f"log(usq) = {levels} + b3*{y} + u",
    )
    index = d1 * gap1 + d2 * gap2
    q.prefer(index > 0.3, "the two variances are too alike")
    # Weights are the variance to the power of -1, and the factors that multiply the data are their roots.
    power, other = (number(-1), number(-0.5)) if asked == "weight" else (number(-0.5), number(-1))
    q.ask(
        "ratio",
        exp(power * index),
        places=3,
        bounds=(0, None),
        variance_ratio=exp(index),
        deviation_ratio=exp(index / 2),
        other_power=exp(other * index),
        not_exponentiated=1 / index if asked == "weight" else None,
        variance_squared=exp(-2 * index) if asked == "weight" else None,
        first_only=exp(power * d1 * gap1),
    )
    q.show(a=a, b=b, index=index)
