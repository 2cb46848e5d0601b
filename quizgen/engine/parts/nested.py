"""The layout of an F test that drops the last few of the regressors x1, x2, …"""

from quizgen.engine.draft import Draft
from quizgen.engine.parts.exclusions import ask_zero_slopes
from quizgen.messages import N_
from quizgen.numbers.exact import Number, Numeric
from quizgen.pipeline.algebra import coefficients
from quizgen.solvers.tables import f_critical, t_critical

FEEDBACK = {
    "zero-estimate": N_("A hypothesis is about the population coefficient. The estimate is known."),
    "every-slope-nonzero": N_(
        "This says that every tested coefficient differs from zero. "
        "The null hypothesis is false as soon as one of them does."
    ),
    "sum-nonzero": N_("The null hypothesis is also false when the coefficients differ from zero but cancel."),
    "null-repeated": N_("This is the null hypothesis. The alternative says what holds if it is false."),
    "nothing-restricted": N_(
        "This is the unrestricted model. The restricted model has the null hypothesis imposed on it."
    ),
    "tested-kept": N_("This keeps the regressors that are tested. They are the ones to leave out."),
    "intercept-alone": N_(
        "This is the restricted model of the overall $F$ test. Only some slopes are tested."
    ),
    "tested-summed": N_("This makes the tested coefficients equal to each other, but not zero."),
    "one-left-out": N_("This leaves out only one of the tested regressors. All of them must go."),
    "f-df-swapped": N_(
        "This swaps the degrees of freedom. The numerator has the number of restrictions, "
        r"and the denominator has $\n - \k - 1$."
    ),
    "t-for-f": N_(
        "This is the critical value of a two-sided $t$ test. An $F$ statistic needs the $F$ table."
    ),
}


def _regressors(k: Numeric, count: Numeric) -> tuple[list[str], list[str]]:
    """Those that stay in the model, and those that are tested."""
    names = [f"x{j}" for j in range(1, int(k) + 1)]
    return names[: -int(count)], names[-int(count) :]


def ask_last_slopes(q: Draft, k: Numeric, count: Numeric) -> None:
    """The parts `null` and `alternative`, for the hypothesis that the last `count` of `k` slopes are zero."""
    kept, tested = _regressors(k, count)
    slopes, betas = [name.replace("x", "b") for name in tested], coefficients(int(k))
    if len(tested) > 1:
        ask_zero_slopes(q, "null", kept + tested, tested)
    else:
        last = slopes[0]
        q.hypothesis(
            "null", f"{last} = 0", symbols=betas, zero_estimate=f"{last}hat = 0", zero_other_slopes="b1 = 0"
        )
    q.hypothesis(
        "alternative",
        " or ".join(f"{slope} != 0" for slope in slopes),
        symbols=betas,
        every_slope_nonzero=", ".join(f"{slope} != 0" for slope in slopes),
        sum_nonzero=f"{' + '.join(slopes)} != 0",
        null_repeated=", ".join(f"{slope} = 0" for slope in slopes),
    )


def model_text(left: str, *terms: str) -> str:
    """A regression as a student types it: `left` on an intercept and these terms, with the slopes b1, b2, …"""
    slopes = [f"b{place}*{term}" for place, term in enumerate(terms, 1)]
    return f"{left} = {' + '.join(['b0', *slopes, 'u'])}"


def ask_restricted_model(q: Draft, part: str, k: Numeric, count: Numeric) -> None:
    """A model part: the regression of y that is left when the last `count` of `k` slopes are zero."""
    kept, tested = _regressors(k, count)

    def on(terms: list[str]) -> str:
        return model_text("y", *terms)

    several = len(tested) > 1
    q.model(
        part,
        on(kept),
        variables=["y", *kept, *tested],
        nothing_restricted=on(kept + tested),
        intercept_alone=on([]),
        tested_kept=on(tested),
        tested_summed=on([*kept, f"({' + '.join(tested)})"]) if several else None,
        one_left_out=on(kept + tested[:-1]) if several else None,
    )


def ask_critical_f(q: Draft, part: str, count: Numeric, df: Numeric, level: Numeric) -> Number:
    """A number part, for the written style: the critical value of F(count, df) in the table."""
    return q.ask(
        part,
        q.critical_f(count, df, level, name=f"{part}_value"),
        may_coincide=True,
        f_df_swapped=f_critical(int(df), int(count), level).round(2),
        t_for_f=t_critical(int(df), level).round(2),
    )
