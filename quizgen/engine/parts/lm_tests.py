"""The LM tests for heteroskedasticity."""

from quizgen.engine.draft import Draft
from quizgen.messages import N_
from quizgen.numbers.exact import Number, Numeric
from quizgen.pipeline.givens import printed
from quizgen.pipeline.random import Random
from quizgen.solvers.tables import chi2_critical

FEEDBACK = {
    "main-r2": N_(
        "This uses the $R^2$ of the original regression. The test needs that of the auxiliary regression, "
        "which explains the squared residuals."
    ),
    "r2-squared": N_(r"This squares $R^2$ again. The LM statistic is $\n$ times $R^2$ as it is reported."),
    "r2-rooted": N_("This takes the root of $R^2$. Use $R^2$ as it stands."),
    "unexplained-share": N_(
        "This uses $1 - R^2$. The evidence lies in how much of the squared residuals is explained."
    ),
    "over-unexplained": N_(
        r"This divides by $1 - R^2$, as an $F$ statistic does. The LM statistic is just $\n R^2$."
    ),
    "root-n": N_(r"This multiplies by $\sqrt{\n}$. Multiply $R^2$ by $\n$ itself."),
    "over-df": N_(
        "This divides by the number of slopes tested. "
        "That belongs to the $F$ form of the test, not to the LM form."
    ),
    "times-df": N_(
        "This multiplies by the number of slopes tested. That number only sets the degrees of freedom."
    ),
    "n-omitted": N_(r"This is only the auxiliary regression's $R^2$. The LM statistic is $\n R^2$."),
}


def draw_lm_r2(r: Random, n: Numeric, df: Numeric, level: Numeric) -> Number:
    """An R² whose LM test rejects half the time, with nR² near enough to the critical value to need the table."""
    c = float(chi2_critical(int(df), level))
    lm = r.uniform(c + 0.4, c + 4) if r.chance() else r.uniform(0.55 * c, c - 0.4)
    return printed(lm / float(n), 3)


def lm_mistakes(n: Number, r2: Number, main_r2: Number, df: Numeric) -> dict[str, Number | None]:
    """`r2` is that of the regression for the squared residuals, which has `df` slopes."""
    return {
        "main_r2": n * main_r2,
        "r2_squared": n * r2**2,
        "unexplained_share": n * (1 - r2),
        "over_unexplained": n * r2 / (1 - r2),
        "over_df": n * r2 / df if df > 1 else None,
        "times_df": n * r2 * df if df > 1 else None,
        "n_omitted": r2,
    }


def ask_lm(
    q: Draft, part: str, n: Number, r2: Number, main_r2: Number, df: Numeric, **mistakes: Numeric | None
) -> Number:
    """The statistic nR². `r2` is that of the regression for the squared residuals, which has `df` slopes."""
    q.require(0 <= r2 <= 1 and 0 <= main_r2 < 1, "r2 and main_r2 must lie between 0 and 1")
    return q.ask(part, n * r2, lm_mistakes(n, r2, main_r2, df) | mistakes, bounds=(0, None))
