from quizgen.engine import (
    LEVELS,
    Draft,
    Givens,
    Level,
    Number,
    Positive,
    Random,
    Whole,
    number,
    printed,
    sqrt,
    symbol,
    t_critical,
    table,
)

# Large-sample values at 10%, 5% and 1% (MacKinnon, 2010), by whether the regression has a trend.
CRITICAL = {False: (-2.57, -2.86, -3.43), True: (-3.13, -3.41, -3.96)}


def draw(r: Random) -> Givens:
    n, level = r.integer(240, 480, step=12), r.choice([0.10, 0.05, 0.05, 0.05, 0.01])
    c = CRITICAL[r.story.trend][LEVELS.index(level)]
    t = c - r.uniform(0.15, 1) if r.chance() else c + r.uniform(0.15, 1)
    # This makes the standard error about √((1 − φ²)/n), as in real data.
    theta = -2 * t**2 / (float(n) + t**2)
    form = r.choice(["change", "level"])
    return {
        "n": n,
        "trend": r.story.trend,
        "form": form,
        "estimate": printed(theta + (form == "level"), 3),
        "se": printed(theta / t, 3),
        "level": level,
    }


def _ask_hypotheses(q: Draft, name: str, unit_root: int, estimate: Number) -> Number:
    """Both hypotheses, and the value under the student's null."""
    symbols, other = [symbol(name, "\\" + name)], 1 - unit_root
    null = q.hypothesis(
        "null",
        f"{name} = {unit_root}",
        symbols=symbols,
        other_form=f"{name} = {other}",
        stationary_null=f"{name} < {unit_root}",
        stationary_other_form=f"{name} < {other}",
        estimate_as_value=f"{name} = {estimate}",
    )
    q.hypothesis(
        "alternative",
        f"{name} < {unit_root}",
        symbols=symbols,
        two_sided=f"{name} != {unit_root}",
        explosive=f"{name} > {unit_root}",
        other_value=f"{name} < {other}",
    )
    q.show(symbol="\\" + name, unit_root=unit_root)
    return null.value


def solve(q: Draft, n: Whole, trend: bool, form: str, estimate: Number, se: Positive, level: Level) -> None:
    q.require(n >= 100, "n must be at least 100, as the critical values are for large samples")
    levels = form == "level"
    theta = estimate - _ask_hypotheses(q, "phi" if levels else "theta", int(levels), estimate)
    t = q.ask(
        "statistic",
        theta / se,
        tested_against_zero=estimate / se if levels else None,
        one_subtracted=None if levels else (estimate - 1) / se,
        brackets=estimate - 1 / se if levels else None,
        sign_dropped=-theta / se if theta < 0 else None,
        t_inverted=se / theta,
        variance_for_se=theta / se**2,
        se_rooted=theta / sqrt(se),
        root_n_again=theta / se * sqrt(n),
    )
    rows = {
        "Standard normal": [-t_critical(None, each, sides=1).round(2) for each in LEVELS],
        "Dickey-Fuller, constant": [number(c) for c in CRITICAL[False]],
        "Dickey-Fuller, constant and trend": [number(c) for c in CRITICAL[True]],
    }
    column = LEVELS.index(float(level))
    c = number(CRITICAL[trend][column])
    normal = rows["Standard normal"][column]
    q.ask("critical", c, normal_value=normal, other_row=number(CRITICAL[not trend][column]))
    q.prefer(abs(t - c) > 0.08, "the values for this sample size might give another verdict")
    q.choose("decision", reject=t < c, fail_to_reject=t >= c)
    q.show(
        c=c,
        normal=normal,
        stationarity="stationarity around a trend" if trend else "stationarity",
        criticals=table({"Level": [f"{each:.0%}" for each in LEVELS], **rows}, across=True),
    )
