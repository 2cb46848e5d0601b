from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Level,
    Positive,
    Random,
    ask_f,
    f_critical,
    negated,
    number,
    printed,
)

# For 3 restrictions and 15% trimming: Andrews (2003, Econometrica 71), divided by the number of restrictions.
QLR = {0.10: 4.09, 0.05: 4.71, 0.01: 6.02}
STABLE = "y = b0 + b1*y_lag + b2*x_lag"


def draw(r: Random) -> Givens:
    n, level, searched = r.integer(140, 220, step=4), r.choice(list(QLR)), r.chance()
    c = QLR[level] if searched else float(f_critical(3, None, level))
    f = c * (r.uniform(1.12, 1.5) if r.chance() else r.uniform(0.68, 0.92))
    before, after = r.decimal(60, 120, places=1), r.decimal(60, 120, places=1)
    pooled = printed(float(before + after) * (1 + 3 * f / float(n - 6)), 1)
    return {"n": n, "searched": searched, "pooled": pooled, "before": before, "after": after, "level": level}


def solve(
    q: Draft, n: Count, searched: bool, pooled: Positive, before: Positive, after: Positive, level: Level
) -> None:
    q.require(n >= 100, "n must be at least 100, as the critical values are for large samples")
    q.require(pooled > before + after, "separate regressions must fit better than the pooled one")
    q.model(
        "specification",
        f"{STABLE} + b3*post + b4*post*y_lag + b5*post*x_lag + u",
        variables=["y", "y_lag", "x_lag"],
        dummies=["post"],
        intercept_only=f"{STABLE} + b3*post + u",
        slopes_only=f"{STABLE} + b3*post*y_lag + b4*post*x_lag + u",
        one_slope=f"{STABLE} + b3*post + b4*post*x_lag + u",
        product_too=f"{STABLE} + b3*post + b4*post*y_lag + b5*post*x_lag + b6*y_lag*x_lag + u",
        one_product=f"{STABLE} + b3*post + b4*post*y_lag*x_lag + u",
        products_only="y = b0 + b1*post + b2*post*y_lag + b3*post*x_lag + u",
    )
    split, df = before + after, n - 6
    gain, variance = pooled - split, split / df
    mistakes = {
        "f_one_restriction_short": None,
        "slopes_counted": gain / 2 / variance,
        "six_restrictions": gain / 6 / variance,
        "one_period": (pooled - before) / 3 / (before / df),
    }
    f = ask_f(q, "f", gain, split, number(3), df, mistakes)
    chow, qlr = f_critical(3, None, level).round(2), number(QLR[float(level)])
    test, c = ("qlr", qlr) if searched else ("chow", chow)
    reject = f > c
    q.choose("decision", **{f"{test}_reject": reject, f"{test}_keep": negated(reject)})
    q.show(df=df, chow=chow, qlr=qlr, c=c, reject=reject)
