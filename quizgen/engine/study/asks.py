"""Parts that many scenarios ask, each with its named mistakes (feedback: mistakes/common.toml).

Each also gives the prose its working as `<part>_working`, for the solution to build on.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from quizgen.engine.arguments import check_names
from quizgen.engine.draft import Draft
from quizgen.engine.prose import result
from quizgen.engine.study.models import Model
from quizgen.exact import Number, Numeric, Truth, exp, negated, number, sqrt
from quizgen.solvers.inference import limit_slips, t_slips
from quizgen.solvers.joint import f_slips
from quizgen.solvers.tables import LEVELS, t_critical

Side = Literal["two", "above", "below"]


def _working(q: Draft, part: str, text: str) -> None:
    q.show(**{f"{part.replace('-', '_')}_working": text})


def require_level(q: Draft, level: Numeric) -> None:
    """A level that was set must be one that the student's table has."""
    q.require(level in LEVELS, "the tables have the levels 10%, 5% and 1% (0.1, 0.05 and 0.01)")


def ask_t(
    q: Draft,
    part: str,
    model: Model,
    name: str,
    null: Numeric = 0,
    *,
    also: Iterable[Numeric] = (),
    **mistakes: Numeric | None,
) -> Number:
    check_names("regressor", [name], model.b)
    b, se, null = model.b[name], model.se[name], number(null)
    exact = (b - null) / se
    t = q.ask(
        part,
        exact,
        t_slips(b - null, se) | mistakes,
        also=also,
        root_n_again=exact * sqrt(model.n),
        over_root_n=exact / sqrt(model.n),
        null_ignored=b / se if null else None,
        null_added=(b + null) / se if null else None,
        sign_dropped=-exact if exact < 0 else None,
    )
    formula = r"t = \frac{\text{estimate} - \text{hypothesised value}}{\text{standard error}}"
    _working(q, part, rf"$${formula} = \frac{{{b} - {null}}}{{{se}}} {result(t, 2)}$$")
    return t


def decide_t(
    q: Draft, part: str, t: Number, df: Numeric | None, level: Numeric = 0.05, side: Side = "two"
) -> Truth:
    """For a choice with the options `reject` and `fail-to-reject`."""
    require_level(q, level)
    c = q.critical_t(df, level, 2 if side == "two" else 1, name=f"{part}_c")
    reject = q.exceeds(abs(t) if side == "two" else t if side == "above" else -t, c)
    q.choose(part, reject=reject, fail_to_reject=negated(reject))
    rule = {"two": f"|t| > {c}", "above": f"t > {c}", "below": f"t < {-c}"}[side]
    test = f"{'two' if side == 'two' else 'one'}-sided test at the {100 * number(level)}% level"
    _working(
        q, part, f"{_with(df)}, a {test} rejects if ${rule}$. Here $t = {t.round(2)}$, so {_verdict(reject)}"
    )
    return reject


def _with(df: Numeric | None) -> str:
    return "In a large sample" if df is None else f"With {number(df)} degrees of freedom"


def _verdict(reject: Truth) -> str:
    return rf"we {'' if reject else 'do not '}reject $\Hnull$."


def ask_interval(
    q: Draft,
    part: str,
    estimate: Number,
    se: Number,
    df: Numeric | None,
    end: Literal["lower", "upper"],
    *,
    level: Numeric = 0.05,
    places: Numeric = 3,
    unit: str = "",
    also: Iterable[Numeric] = (),
    **mistakes: Numeric | None,
) -> Number:
    """One end of a two-sided confidence interval."""
    c, sign = q.critical_t(df, level, name=f"{part}_c"), 1 if end == "upper" else -1
    row = None if df is None else int(df)
    other_c = t_critical(row, 0.05 if level == 0.01 else 0.01).round(3)
    slips = limit_slips(estimate, se, row, number(level), sign)
    limit = q.ask(
        part,
        estimate + sign * q.step(f"{part}_margin", c * se, int(places)),
        slips | {"other_level": estimate + sign * other_c * se} | mistakes,
        places=places,
        unit=unit,
        also=also,
    )
    operator = "+" if end == "upper" else "-"
    _working(
        q,
        part,
        f"{_with(df)}, the two-sided critical value is {c}. The {end} limit is the estimate"
        f" {'plus' if end == 'upper' else 'minus'} that many standard errors:\n\n"
        rf"$${estimate} {operator} {c} \times {se} {result(limit, places)}$$",
    )
    return limit


def ask_joint_f(
    q: Draft,
    part: str,
    small: Model,
    large: Model,
    *,
    shown: Sequence[str] = ("ssr",),
    also: Iterable[Numeric] = (),
    **mistakes: Numeric | None,
) -> Number:
    """F for the regressors that `large` adds. `shown` has those of "ssr" and "r2" that the student sees:
    the key uses the first, and the other is accepted too."""
    q.require(small.errors == large.errors == "textbook", "this F needs homoskedastic errors")
    check_names("statistic for an F", shown, ("ssr", "r2"))
    count, df = large.k - small.k, large.df
    # For each statistic: the gain in fit, and what the larger model leaves unexplained.
    fits = {"ssr": (small.ssr - large.ssr, large.ssr), "r2": (large.r2 - small.r2, 1 - large.r2)}
    gain, rest = fits[shown[0]]
    q.prefer(all(fits[name][0] > 0 for name in shown), "the fits do not differ as printed")
    exact, *others = (fits[name][0] / count / (fits[name][1] / df) for name in shown)
    # With a small gain, one slip rounds to nothing and another cannot be told from the key.
    unseen = dict.fromkeys(
        ["f_without_df"] * bool(gain / rest < 0.01) + ["f_restricted_below"] * bool(gain / rest < 0.18)
    )
    f = q.ask(
        part,
        exact,
        f_slips(gain, rest, count, df) | unseen | mistakes,
        also=[*others, *also],
        bounds=(0, None),
        f_all_slopes=exact * count / large.k if large.k != count else None,
        f_overall=large.f if large.k != count else None,
    )
    fractions = {
        "ssr": r"\frac{(\SSR_{\restricted} - \SSR_{\unrestricted})/\q}{\SSR_{\unrestricted}/(\n - \k - 1)}"
        rf" = \frac{{({small.ssr} - {large.ssr})/{count}}}{{{large.ssr}/{df}}}",
        "r2": r"\frac{(R^2_{\unrestricted} - R^2_{\restricted})/\q}{(1 - R^2_{\unrestricted})/(\n - \k - 1)}"
        rf" = \frac{{({large.r2} - {small.r2})/{count}}}{{(1 - {large.r2})/{df}}}",
    }
    facts = rf"The number of restrictions is $\q = {count}$, and the larger model has $\n - \k - 1 = {df}$."
    _working(q, part, f"{facts}\n\n$$F = {fractions[shown[0]]} {result(f, 2)}$$")
    return f


def decide_f(
    q: Draft, part: str, f: Number, count: Numeric, df: Numeric | None, level: Numeric = 0.05
) -> Truth:
    """For a choice with the options `reject` and `fail-to-reject`."""
    require_level(q, level)
    c = q.critical_f(count, df, level, name=f"{part}_c")
    reject = q.exceeds(f, c)
    q.choose(part, reject=reject, fail_to_reject=negated(reject))
    distribution = rf"$F({number(count)}, {'∞' if df is None else number(df)})$"
    critical = f"The {100 * number(level)}% critical value of {distribution} is {c}."
    _working(q, part, f"{critical} Here $F = {f.round(2)}$, so {_verdict(reject)}")
    return reject


def ask_percent(
    q: Draft,
    part: str,
    change: Number,
    *,
    places: int = 1,
    also: Iterable[Numeric] = (),
    **mistakes: Numeric | None,
) -> Number:
    """The exact percentage change in y that goes with this change in ln y."""
    q.prefer(abs(change) >= 0.08, "the approximation is too good to tell from the exact change")
    factor = q.step(f"{part}_factor", exp(change), places + 2)
    percent = q.ask(
        part,
        100 * (factor - 1),
        mistakes,
        places=places,
        unit="%",
        also=also,
        percent_approximated=100 * change,
        percent_keeps_one=100 * factor,
        percent_as_proportion=factor - 1,
        percent_reverse_change=100 * (1 / factor - 1),
        percent_of_new_level=100 * (1 - 1 / factor),
        percent_base_ten=100 * (10**change - 1),
    )
    _working(q, part, rf"$$100\,(e^{{{change}}} - 1) = 100\,({factor} - 1) {result(percent, places)}$$")
    return percent
