from collections.abc import Iterable

import numpy as np

from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Random,
    ask_joint_f,
    ask_zero_slopes,
    decide_f,
    ln,
    number,
    printed,
    t_critical,
)
from quizgen.engine.study import Fit, Model, as_csv, fit, least_squares, read_csv, real_data, subsample

PLACES = {"math10": 1, "expend": 0, "lnchprg": 1, "enroll": 0}


def fine(values: Iterable[float]) -> list[Number]:
    """A regression on logs has no exact result, so keep far more decimals than any key shows."""
    return [printed(value, 8) for value in values]


def unrounded(q: Draft, name: str, full: Fit, model: Model) -> Model:
    """A model whose fit has all the digits that software shows, though a student may round them."""
    ssr, r2 = fine([full.ssr, full.r2])
    return model._replace(ssr=q.step(f"ssr_{name}", ssr, 0), r2=q.step(f"r2_{name}", r2, 3))


def draw(r: Random) -> Givens:
    data = subsample(real_data("meap93", *PLACES), r.integer(140, 200, step=20), r)
    return {"file": as_csv(data, PLACES), "rise": r.choice([4, 5, 6, 8]), "level": r.choice([10, 5])}


def solve(q: Draft, file: str, rise: Number, level: Number) -> None:
    q.require(0 < rise <= 10, "the rise in spending must be positive and at most 10%")
    q.require(level in (10, 5, 1), "the level must be 10, 5 or 1")
    q.attach("schools.csv", file)
    data = {name: np.array([float(value) for value in column]) for name, column in read_csv(file).items()}
    data |= {"lexpend": np.log(data["expend"]), "lenroll": np.log(data["enroll"])}
    passed, lunch, spending = data["math10"], data["lnchprg"], data["lexpend"]
    first, second = least_squares(passed, [spending]), least_squares(passed, [spending, lunch])
    small = least_squares(passed, [lunch])
    large = least_squares(passed, [spending, lunch, data["lenroll"]])
    q.require(
        first.b[1] > max(3, second.b[1] + 1) and second.b[2] < 0,
        "the slope must be positive, and fall when poverty is held fixed",
    )
    q.prefer(second.b[1] > 1, "with poverty held fixed, more spending brings no gain to discuss")

    intercept, slope, error = fine([*first.b, first.se[1]])
    short = q.ask(
        "short",
        slope,
        base_ten=slope * ln(10),
        intercept_read=intercept,
        upper_limit_read=slope + t_critical(len(passed) - 2, 0.05) * error,
        error_read=error,
        t_read=slope / error,
    )
    q.ask(
        "effect",
        short * rise / 100,
        unit="percentage points",
        also=[short * ln(1 + rise / 100)],  # exact, where the key approximates
        not_divided=short * rise,
        one_percent=short / 100,
        base_ten=short * ln(10) * rise / 100,
        ratio_for_log=short * (1 + rise / 100),
        slope_reported=short,
        divided_twice=short * rise / 10000 if short * rise > 50 else None,
    )

    slope, poverty, error, with_size = fine([*second.b[1:], second.se[1], large.b[1]])
    long = q.ask(
        "long",
        slope,
        control_left_out=short,
        enrolment_included=with_size if abs(with_size - slope) > 0.02 else None,
        base_ten=slope * ln(10),
        lunch_read=poverty,
        error_read=error,
        t_read=slope / error,
    )
    on_lunch = q.step("on_lunch", poverty)
    link, by_lunch_alone = (short - long) / on_lunch, (short - long) / printed(small.b[1], 8)
    q.ask(
        "link",
        link,
        places=1,
        lunch_alone=by_lunch_alone if abs(by_lunch_alone - link) > 0.2 + abs(link) / 40 else None,
        shift_reported=short - long,
        wrong_way_round=-link,
        base_ten=link * ln(10),
        short_not_reduced=short / on_lunch,
        long_only=long / on_lunch,
        slopes_added=(short + long) / on_lunch,
    )

    ask_zero_slopes(q, "null", ["lexpend", "lnchprg", "lenroll"], ["lexpend", "lenroll"])
    restricted = unrounded(q, "small", small, fit(data, "math10", "lnchprg"))
    full = unrounded(q, "large", large, fit(data, "math10", "lexpend", "lnchprg", "lenroll"))
    # R's summary has no SSR, so some students work back from its residual standard error.
    wide, narrow = (number(f"{(each.ssr / each.df) ** 0.5:.4g}") ** 2 for each in (small, large))
    from_ser = (wide * restricted.df - narrow * full.df) / 2 / narrow
    f = ask_joint_f(q, "f", restricted, full, shown=["ssr", "r2"], also=[from_ser.as_given()])
    decide_f(q, "joint", f, 2, full.df, level / 100)
    q.show(n=len(passed), df=full.df)
