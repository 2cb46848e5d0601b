from quizgen.engine import (
    Draft,
    End,
    Givens,
    Number,
    Positive,
    Random,
    Whole,
    change_mistakes,
    coefficients,
    sqrt,
    table,
)
from quizgen.engine.study import ask_interval, fit, quadratic_sample


def draw(r: Random) -> Givens:
    start = r.integer(r.story.span[0] + 3, r.story.span[1] - 3)
    decoy = r.choice([start + 1, (start + 1) ** 2])
    weights = {"f": float(2 * start + 1), "f_sum": 1.0, "f_decoy": float(decoy)}
    tests = {name: [{"x": 1.0, "x2": weight}] for name, weight in weights.items()}
    model = fit(quadratic_sample(r.numpy, r.story, 250), "y", "x", "x2", tests=tests)
    # The givens are plain numbers rather than the model, so that --set can change each.
    return {
        "b0": model.b["const"],
        "b1": model.b["x"],
        "b2": model.b["x2"],
        "se1": model.se["x"],
        "se2": model.se["x2"],
        **model.tests,
        "f_overall": model.f,
        "decoy": decoy,
        "start": start,
        "end": r.choice(["lower", "upper"]),
    }


def solve(
    q: Draft,
    b0: Number,
    b1: Number,
    b2: Number,
    se1: Positive,
    se2: Positive,
    f: Positive,
    f_sum: Positive,
    f_decoy: Positive,
    f_overall: Positive,
    decoy: Whole,
    start: Whole,
    end: End,
) -> None:
    m = 2 * start + 1
    q.require(start >= 1, "start must be at least 1")
    q.require(decoy not in (1, m), "decoy must differ from the weights of the other tests")
    q.require(b1 + m * b2 != 0, "a change of zero has an F of zero, which says nothing of its standard error")
    q.prefer(f >= 3, "the change is too small for the rounded estimates to give its standard error")
    # The predicted level is left out: it has so many more digits than the other options that it would be a
    # clue.
    mistakes = change_mistakes(b0, b1, b2, start, start + 1) | {"level_reported": None}
    before = q.step("before", b1 * start + q.step("bend_before", b2 * start**2, 3), 3)
    after = q.step("after", b1 * (start + 1) + q.step("bend_after", b2 * (start + 1) ** 2, 3), 3)
    change = q.ask("change", b1 + m * b2, mistakes, places=3, unit=q.story.unit, also=[after - before])
    q.hypothesis(
        "null",
        f"b1 + {m}*b2 = 0",
        symbols=coefficients(2),
        both_zero="b1 = 0, b2 = 0",
        linear_only="b1 = 0",
        first_unit="b1 + b2 = 0",
        new_value=f"b1 + {start + 1}*b2 = 0",
        new_square=f"b1 + {(start + 1) ** 2}*b2 = 0",
        derivative=f"b1 + {2 * start}*b2 = 0",
    )
    size, root = abs(change), q.step("root", sqrt(f))
    q.prefer(abs(se1 - m * se2) < size / root < se1 + m * se2, "no covariance gives this standard error")
    se = q.ask(
        "se",
        size / root,
        places=3,
        unit=q.story.unit,
        bounds=(0, None),
        root_forgotten=size / f,
        negative=change / root if change < 0 else None,
        overall_f=size / sqrt(f_overall),
        wrong_test=size / sqrt(f_decoy),
        first_unit_test=size / sqrt(f_sum),
        ses_added=se1 + m * se2,
        covariance_ignored=sqrt(se1**2 + (m * se2) ** 2),
        first_se=se1,
        second_se=m * se2,
        times_root=size * root,
        no_square_root=size**2 / f,
    )
    ask_interval(q, "limit", change, se, None, end, unit=q.story.unit)
    rows = {r"$\beta_1 = 0$ and $\beta_2 = 0$": f_overall}
    for weight, statistic in sorted([(1, f_sum), (int(m), f), (int(decoy), f_decoy)]):
        rows[rf"$\beta_1 + {'' if weight == 1 else weight}\beta_2 = 0$"] = statistic
    q.show(m=m, tests=table({"Null hypothesis": rows, "$F$": rows.values()}))
