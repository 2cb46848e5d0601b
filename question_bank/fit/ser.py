from quizgen.engine import Count, Draft, Givens, Number, Positive, Random, Whole, printed, require_df, sqrt


def draw(r: Random) -> Givens:
    n, k, r2 = r.integer(14, 36), r.choice([1, 1, 2, 3, 4, 5]), r.decimal(0.25, 0.75)
    tss = r.uniform(*map(float, r.story.sd)) ** 2 * float(n - 1)
    ssr, given = tss * float(1 - r2), r.choice(["ssr", "ssr", "tss", "ser"])
    if given == "ser":
        reported = printed((ssr / float(n - k - 1)) ** 0.5, 1)
    else:
        reported = printed(ssr if given == "ssr" else tss, 0)
    return {"given": given, "reported": reported, "r2": r2, "n": n, "k": k}


def solve(q: Draft, given: str, reported: Positive, r2: Number, n: Whole, k: Count) -> None:
    df = require_df(q, n, k)
    q.require(0 <= r2 < 1, "r2 must be at least 0 and below 1")
    q.skip("ser" if given == "ser" else "ssr")
    if given == "ser":
        variance = q.step("variance", reported**2, places=1 if reported >= 10 else None)
        q.ask(
            "ssr",
            variance * df,
            places=1,
            bounds=(0, None),
            not_squared=reported * df,
            times_n=variance * n,
            times_n_minus_1=variance * (n - 1),
            times_n_minus_2=variance * (n - 2) if k > 1 else None,
            intercept_counted=variance * (df - 1),
            not_multiplied=variance,
            all_squared=variance * df**2,
        )
        q.show(miss=reported)
        return
    left = reported if given == "ssr" else q.step("left", (1 - r2) * reported, places=1)
    variance = q.step("variance", left / df)
    ser = q.ask(
        "ser",
        sqrt(variance),
        unit=q.story.unit,
        bounds=(0, None),
        no_square_root=variance,
        over_n=sqrt(left / n),
        over_n_minus_1=sqrt(left / (n - 1)),
        over_n_minus_2=sqrt(left / (n - 2)) if k > 1 else None,
        intercept_counted=sqrt(left / (df - 1)),
        not_divided=sqrt(left),
        root_first=sqrt(left) / df,
        over_k=sqrt(left / k) if k > 1 else None,
        explained_used=sqrt(r2 * reported / df) if given == "tss" else None,
        total_used=sqrt(reported / df) if given == "tss" else None,
    )
    q.show(left=left, miss=ser)
