from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Positive,
    Random,
    Whole,
    ask_f,
    draw_f,
    f_critical,
    model_text,
    printed,
    symbol,
)


def draw(r: Random) -> Givens:
    k, df, tested = r.choice([2, 2, 3]), r.choice([40, 50, 60, 120]), r.choice(["all", "all", "slopes"])
    count, first_df = k + (tested == "all"), int(df * r.uniform(0.35, 0.65))
    ssr1, ssr2 = (float(r.story.variance) * own * r.uniform(0.85, 1.15) for own in (first_df, df - first_df))
    return {
        "k": k,
        "tested": tested,
        "n1": first_df + k + 1,
        "n2": df - first_df + k + 1,
        "ssr1": printed(ssr1, 0),
        "ssr2": printed(ssr2, 0),
        "pooled": printed((ssr1 + ssr2) * (1 + count * draw_f(r, count, df, 0.05) / df), 0),
    }


def ask_null(q: Draft, k: int, tested: str) -> None:
    greek = {"g": r"\gamma", "d": r"\delta"}
    symbols = [symbol(f"{name}{j}", f"{greek[name]}_{j}") for name in greek for j in range(k + 1)]
    start = 0 if tested == "all" else 1

    def each(pattern: str, first: int) -> str:
        return ", ".join(pattern.format(j=j) for j in range(first, k + 1))

    q.hypothesis(
        "null",
        each("g{j} = d{j}", start),
        symbols=symbols,
        intercept_treatment=each("g{j} = d{j}", 1 - start),
        intercepts_only="g0 = d0",
        second_zero=each("d{j} = 0", start),
        slopes_zero=each("g{j} = 0, d{j} = 0", 1),
    )


def ask_model(q: Draft, xs: list[str]) -> None:
    y, dummy = q.story.y, q.story.dummy
    products = [f"{dummy}*{x}" for x in xs]
    q.model(
        "unrestricted",
        model_text(y, *xs, dummy, *products),
        variables=[y, *xs],
        dummies=[dummy],
        shift_only=model_text(y, *xs, dummy),
        products_only=model_text(y, *xs, *products),
        one_product=model_text(y, *xs, dummy, products[0]),
        both_dummies=model_text(y, *xs, dummy, f"(1 - {dummy})", *products),
        both_products=model_text(y, *xs, dummy, *products, f"(1 - {dummy})*{xs[0]}"),
        regressors_multiplied=model_text(y, *xs, dummy, *products, f"{xs[0]}*{xs[1]}"),
        no_base_slopes=model_text(y, dummy, *products),
    )


def solve(
    q: Draft, k: Count, tested: str, n1: Whole, n2: Whole, ssr1: Positive, ssr2: Positive, pooled: Positive
) -> None:
    q.require(
        2 <= k <= 3 and min(n1, n2) > k + 1, "k is 2 or 3, and each group needs over k + 1 observations"
    )
    q.require(pooled >= ssr1 + ssr2, "pooled cannot be below ssr1 + ssr2")
    xs, df, rest = list(q.story.xs[: int(k)]), n1 + n2 - 2 * (k + 1), ssr1 + ssr2
    count, miscount = (k + 1, k) if tested == "all" else (k, k + 1)
    ask_null(q, int(k), tested)
    ask_model(q, xs)
    exact = (pooled - rest) / count / (rest / df)
    mistakes = {
        "f_one_restriction_short": None,
        "f_intercept_restricted": None,
        "intercept_miscounted": exact * count / miscount,
        "one_set_of_coefficients": exact * (df + k + 1) / df,
        "one_group": (pooled - ssr1) / count / (ssr1 / df),
        "all_coefficients": exact * count / (2 * k + 2),
    }
    f = ask_f(q, "f", pooled - rest, rest, count, df, mistakes)
    c = q.critical_f(count, df, 0.05)
    q.ask("critical", c, intercept_in_df=f_critical(int(miscount), int(df), 0.05).round(2))
    q.decide("decision", f, c)
    q.show(xs=xs, df=df, count=count)
