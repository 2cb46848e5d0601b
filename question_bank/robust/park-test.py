from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Positive,
    Random,
    Whole,
    coefficients,
    decide_t,
    printed,
    require_df,
    t_critical,
    t_mistakes,
)


def draw(r: Random) -> Givens:
    df, level, power = (
        r.choice([28, 30, 40, 60, 120]),
        r.choice([0.10, 0.05, 0.05, 0.01]),
        r.choice([0, 0, 1, 2]),
    )
    se = r.decimal(0.25, 0.6, places=2)
    t = float(t_critical(df, level)) + (r.uniform(0.15, 1) if r.chance() else -r.uniform(0.25, 0.9))
    slope = power + (-1 if power == 2 else 1) * t * float(se)
    return {"n": df + 2, "slope": printed(slope, 2), "se": se, "power": power, "level": level}


def solve(q: Draft, n: Whole, slope: Number, se: Positive, power: Whole, level: Level) -> None:
    q.require(0 <= power <= 2, "power is 0, 1 or 2")
    df, y, z = require_df(q, n, 1), q.story.y_name, q.story.names[0]
    q.model(
        "auxiliary",
        f"log(usq) = b0 + b1*log({z}) + u",
        variables=["usq", y, z],
        levels=f"usq = b0 + b1*{z} + u",
        left_log_only=f"log(usq) = b0 + b1*{z} + u",
        right_log_only=f"usq = b0 + b1*log({z}) + u",
        outcome_on_left=f"log({y}) = b0 + b1*log({z}) + u",
        outcome_on_right=f"log(usq) = b0 + b1*log({z}) + b2*log({y}) + u",
    )
    null = q.hypothesis(
        "null",
        f"b1 = {power}",
        against=f"b1 != {power}",
        symbols=coefficients(1),
        constant="b1 = 0",
        proportional="b1 = 1",
        square="b1 = 2",
        root="b1 = 0.5" if power else None,
        intercept=f"b0 = {power}",
        intercept_too=f"b0 = 0, b1 = {power}",
    )
    other_power = (slope if power else slope - 1) / se
    t = q.ask("t", (slope - null.value) / se, t_mistakes(slope - power, se), other_power=other_power)
    shapes = ["constant", f"proportional to `{z}`", f"proportional to the square of `{z}`"]
    q.show(reject=decide_t(q, "decision", t, df, level), shape=shapes[int(power)])
