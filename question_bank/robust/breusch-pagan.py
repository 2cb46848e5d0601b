from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Random,
    Whole,
    ask_lm,
    chi2_critical,
    coefficients,
    draw_lm_r2,
    require_df,
)


def draw(r: Random) -> Givens:
    n, k, level = r.integer(80, 260, step=5), r.integer(2, 4), r.choice([0.10, 0.05, 0.01, 0.05])
    r2 = draw_lm_r2(r, n, k, level)
    return {"n": n, "k": k, "main_r2": r.decimal(*r.story.r2, places=3), "r2": r2, "level": level}


def regression(outcome: str, terms: list[str]) -> str:
    slopes = " + ".join(f"b{place}*{term}" for place, term in enumerate(terms, 1))
    return f"{outcome} = b0 + {slopes} + u"


def ask_hypotheses(q: Draft, k: int) -> None:
    slopes = [f"b{place}" for place in range(1, k + 1)]
    all_zero, non_zero = " = ".join([*slopes, "0"]), [f"{slope} != 0" for slope in slopes]
    q.hypothesis(
        "null",
        all_zero,
        symbols=coefficients(k),
        intercept_too=f"b0 = {all_zero}",
        intercept_alone="b0 = 0",
        equal_slopes=" = ".join(slopes),
        sum_of_slopes=" + ".join(slopes) + " = 0",
        all_equal=" = ".join(["b0", *slopes]),
        all_non_zero=", ".join(non_zero),
        null_reversed=" or ".join(non_zero),
    )
    q.hypothesis(
        "alternative",
        " or ".join(non_zero),
        symbols=coefficients(k),
        all_non_zero=", ".join(non_zero),
        first_alone=non_zero[0],
        equality_in_alternative=all_zero,
    )


def solve(q: Draft, n: Whole, k: Whole, main_r2: Number, r2: Number, level: Level) -> None:
    q.require(2 <= k <= 4, "k counts the slopes, and the stories have from 2 to 4")
    require_df(q, n, k)
    y, names = q.story.y_name, list(q.story.names[: int(k)])
    q.model(
        "auxiliary",
        regression("usq", names),
        variables=[y, *names, "usq"],
        outcome_on_left=regression(y, names),
        squares_on_right=regression(y, [*names, "usq"]),
        outcome_included=regression("usq", [*names, y]),
        outcome_alone=regression("usq", [y]),
        regressors_squared=regression("usq", [f"{name}^2" for name in names]),
    )
    ask_hypotheses(q, int(k))
    lm, c = ask_lm(q, "lm", n, r2, main_r2, k), q.critical_chi2(k, level)
    q.ask(
        "critical",
        c,
        may_coincide=True,
        intercept_counted=chi2_critical(int(k) + 1, level).round(2),
        one_df=chi2_critical(1, level).round(2),
    )
    q.decide("verdict", lm, c)
    q.show(listed=[f"{words} (`{name}`)" for words, name in zip(q.story.regressors, names, strict=False)])
