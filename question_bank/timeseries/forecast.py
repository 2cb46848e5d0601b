from quizgen.engine import Column, Draft, End, Givens, Number, Positive, Random, sqrt, table


def draw(r: Random) -> Givens:
    return {
        "model": r.choice(["ar", "adl"]),
        "a": r.decimal(0.4, 1.1, places=1),
        "b1": r.decimal(0.45, 0.65),
        "b2": r.decimal(0.15, 0.30),
        "ser": r.decimal(0.8, 1.6, places=1),
        "y": [tenths / 10 for tenths in r.distinct(10, 55, size=3)],
        "x": [tenths / 10 for tenths in r.distinct(10, 55, size=3)],
        "end": r.choice(["lower", "upper"]),
    }


def solve(
    q: Draft, model: str, a: Number, b1: Number, b2: Number, ser: Positive, y: Column, x: Column, end: End
) -> None:
    q.require(len(y) == len(x) == 3, "y and x each need the last three quarters")
    second = x if model == "adl" else y
    first = q.ask(
        "next",
        a + b1 * y[2] + b2 * second[1],
        may_coincide=True,
        no_intercept=b1 * y[2] + b2 * second[1],
        fitted_value=a + b1 * y[1] + b2 * second[0],
        second_lag_latest=a + b1 * y[2] + b2 * second[2],
        second_lag_dropped=a + b1 * y[2],
        error_added=a + b1 * y[2] + b2 * second[1] + ser,
        no_change=y[2],
    )
    value = a + b1 * first + b2 * second[2]
    after = q.ask(
        "after",
        value,
        may_coincide=True,
        not_iterated=a + b1 * y[2] + b2 * second[2],
        second_lag_stale=a + b1 * first + b2 * second[1],
        no_intercept=value - a,
        second_lag_dropped=a + b1 * first,
        change_added=first + value,
        error_added=value + ser,
    )
    rmsfe, side = q.step("rmsfe", ser * sqrt(1 + b1**2)), 1 if end == "upper" else -1
    q.ask(
        "limit",
        after + side * 1.96 * rmsfe,
        one_step=after + side * 1.96 * ser,
        errors_added=after + side * 1.96 * ser * (1 + b1),
        carried_in_full=after + side * 1.96 * ser * sqrt(2),
        no_critical_value=after + side * rmsfe,
        other_end=after - side * 1.96 * rmsfe,
    )
    series = {r"$\y$": y, r"$\x$": x} if model == "adl" else {r"$\y$": y}
    q.show(second=second, recent=table({"Quarter": ["$T - 2$", "$T - 1$", "$T$"], **series}, across=True))
