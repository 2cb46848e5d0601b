from quizgen.engine import Draft, Givens, Level, Number, Random, Whole, chi2_critical, printed, symbol


def draw(r: Random) -> Givens:
    n, lags, level = r.integer(60, 160, step=4), r.choice([1, 2, 3, 4, 4]), r.choice([0.10, 0.05, 0.05, 0.01])
    lm = float(chi2_critical(lags, level)) * (r.uniform(1.15, 1.8) if r.chance() else r.uniform(0.4, 0.85))
    return {
        "n": n,
        "k": r.integer(2, 4),
        "lags": lags,
        "model_r2": r.decimal(0.45, 0.85),
        "r2": printed(lm / float(n), 3),
        "level": level,
    }


def _ask_hypotheses(q: Draft, lags: int) -> None:
    rhos = {f"rho{lag}": rf"\rho_{{{lag}}}" for lag in range(1, lags + 1)}
    symbols = [symbol(name, latex) for name, latex in {"gamma1": r"\gamma_1", **rhos}.items()]
    zeros, non_zero = ", ".join(f"{rho} = 0" for rho in rhos), [f"{rho} != 0" for rho in rhos]
    q.hypothesis(
        "null",
        zeros,
        symbols=symbols,
        lagged_y_too=f"gamma1 = 0, {zeros}",
        lagged_y_only="gamma1 = 0",
        first_lag_only="rho1 = 0",
        sum_is_zero=f"{' + '.join(rhos)} = 0",
        unit_root=f"{' + '.join(rhos)} = 1",
        correlated_null=" or ".join(non_zero),
    )
    q.hypothesis(
        "alternative",
        " or ".join(non_zero),
        symbols=symbols,
        every_lag=", ".join(non_zero),
        positive_only="rho1 > 0",
        lagged_y_counted=" or ".join(["gamma1 != 0", *non_zero]),
        about_estimates=" or ".join(f"{rho}hat != 0" for rho in rhos),
        equality_in_alternative=zeros,
    )


def solve(q: Draft, n: Whole, k: Whole, lags: Whole, model_r2: Number, r2: Number, level: Level) -> None:
    q.require(k >= 2, "k counts the lagged dependent variable and the other regressors, so it is at least 2")
    q.require(1 <= lags <= 12, "lags must be from 1 to 12")
    q.require(n > k + lags + 1, "n must exceed k + lags + 1, or no degrees of freedom are left")
    q.require(0 <= r2 < 1 and 0 <= model_r2 < 1, "r2 and model_r2 must be at least 0 and below 1")
    q.prefer(lags > 1 or r2 > 0.02, "every mistake would lie absurdly far from so small a statistic")
    _ask_hypotheses(q, int(lags))
    near = {
        "over_unexplained": n * r2 / (1 - r2),
        "lags_added": (n + lags) * r2,
        "residual_df": (n - k - lags - 1) * r2,
    }
    lm = q.ask(
        "lm",
        n * r2,
        # A mistake must move the statistic further than the last printed digit of R² does.
        {name: mistake for name, mistake in near.items() if abs(mistake - n * r2) > n * 0.001},
        bounds=(0, None),
        model_r2=n * model_r2,
        unexplained=n * (1 - r2),
        r2_squared=n * r2**2,
        n_omitted=r2,
        over_lags=n * r2 / lags if lags > 1 else None,
        times_lags=n * r2 * lags if lags > 1 else None,
    )
    c = q.critical_chi2(lags, level)
    q.ask(
        "critical",
        c,
        may_coincide=True,
        all_regressors=chi2_critical(int(k + lags), level).round(2),
        intercept_counted=chi2_critical(int(lags + 1), level).round(2),
    )
    reject = q.decide("decision", lm, c)
    # Some books multiply by n minus the lags.
    q.prefer(bool((n - lags) * r2 > c) == bool(reject), "the books' versions differ on the verdict")
    # The wrong df is sometimes smaller than the right one, so its size is no clue. The table has its row too.
    wrong_df = lags - 1 if lags > 1 and k > 2 else k + lags
    q.critical_chi2(wrong_df, level, name="wrong-c")
    q.show(wrong_df=wrong_df)
