from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Level,
    Positive,
    Random,
    ask_f,
    coefficients,
    draw_f,
    printed,
    require_df,
    table,
)


def draw(r: Random) -> Givens:
    lags, df, level = r.choice([2, 3, 4]), r.choice([40, 50, 60, 120]), r.choice([0.05, 0.05, 0.01])
    both = r.decimal(40, 160, places=1)
    own = float(both) * (1 + lags * draw_f(r, lags, df, level) / df)
    return {
        "n": df + 2 * lags + 1,
        "lags": lags,
        "ssr_both": both,
        "ssr_own": printed(own, 1),
        "ssr_other": printed(own * r.uniform(1.15, 1.5), 1),
        "level": level,
    }


def solve(
    q: Draft, n: Count, lags: Count, ssr_both: Positive, ssr_own: Positive, ssr_other: Positive, level: Level
) -> None:
    q.require(2 <= lags <= 4, "lags must be from 2 to 4")
    q.require(ssr_both < min(ssr_own, ssr_other), "the full model must fit best")
    p, df = int(lags), require_df(q, n, 2 * lags)
    zeros = [f"b{j} = 0" for j in range(1, 2 * p + 1)]
    q.hypothesis(
        "null",
        ", ".join(zeros[p:]),
        symbols=coefficients(2 * p),
        own_lags=", ".join(zeros[:p]),
        all_lags=", ".join(zeros),
        sum=" + ".join(f"b{p + j}" for j in range(1, p + 1)) + " = 0",
        first_lag=zeros[p],
    )
    gain, variance = ssr_own - ssr_both, ssr_both / df
    mistakes = {
        "wrong_restricted": (ssr_other - ssr_both) / lags / variance,
        "all_lags_counted": gain / (2 * lags) / variance,
    }
    f = ask_f(q, "f", gain, ssr_both, lags, df, mistakes)
    q.decide("decision", f, q.critical_f(lags, df, level))
    regressors = [r"Lags of $\y$ and of $\x$", r"Lags of $\x$ only", r"Lags of $\y$ only"]
    sums = [ssr_both, ssr_other, ssr_own]
    q.show(
        p=p,
        each_lag=list(range(1, p + 1)),
        fits=table({"Regressors": regressors, "Sum of squared residuals": sums}),
    )
