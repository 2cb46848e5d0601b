from quizgen.engine import Column, Draft, Givens, Number, Random, dot, mean, number, table, total


def _tenths(r: Random, x: list[int]) -> list[int]:
    """Residuals in whole tenths that meet both normal equations. `x` is in rising order."""
    while True:
        inner = [r.sign() * int(r.integer(3, 19)) for _ in x[1:-1]]
        moment = sum((value - x[0]) * tenths for value, tenths in zip(x[1:-1], inner, strict=True))
        last, remainder = divmod(-moment, x[-1] - x[0])
        if not remainder:
            return [-last - sum(inner), *inner, last]


def draw(r: Random) -> Givens:
    values = [int(value) for value in r.distinct(*r.story.x_range, size=5)]
    rows = r.shuffled(zip(values, _tenths(r, values), strict=True))
    slope = r.story.sign * r.decimal(0.6, 1.2, places=1)
    start = r.story.y_range[0] + 2 if r.story.sign > 0 else r.story.y_range[1] - 2
    fitted = [start + slope * x for x, _ in rows]
    return {
        "asked": r.choice(["regressor", "outcome"]),
        "x": [x for x, _ in rows[1:]],
        "residuals": [(number(tenths) / 10).round(1) for _, tenths in rows[:-1]],
        "mean_y": mean(fitted),
        "fitted_sum": total(fitted[:-1]),
    }


def solve(q: Draft, asked: str, x: Column, residuals: Column, mean_y: Number, fitted_sum: Number) -> None:
    """`residuals` lacks the last observation's value, and `x` lacks the first one's."""
    n, others = len(residuals) + 1, total(residuals)
    q.require(3 <= n <= 12, "residuals needs from 2 to 11 values")
    q.prefer(all(0 < abs(value) < 3 for value in [*residuals, others]), "a residual is zero or too large")
    opposed = [value for value in residuals if value * others < 0]
    residual = q.ask(
        "residual",
        -others,
        places=1 if others == others.round(1) else 2,
        unit=q.story.y_unit,
        sign_reversed=others,
        zero=0,
        mean_of_others=others / (n - 1),
        mean_cancelled=-others / (n - 1),
        signs_ignored=total(map(abs, residuals)),
        term_left_out=opposed[0] - others if opposed else None,
        sizes_cancelled=-total(map(abs, residuals)),
    )
    columns: dict[str, list[Number | str]] = {q.story.one.capitalize(): [str(i + 1) for i in range(n)]}
    q.skip("outcome" if asked == "regressor" else "regressor")
    if asked == "regressor":
        q.require(len(x) == n - 1, "x and residuals need the same number of values")
        q.require(len(set(x)) > 1, "x is constant, so there is no OLS line")
        q.require(residuals[0], "the first residual is zero, so it says nothing about the first x")
        first, later = residuals[0], [*residuals[1:], residual]
        products, last = q.step("products", dot(x, later)), x[-1] * residual
        lost = -products / first
        q.ask(
            "regressor",
            lost,
            # A whole key is asked without decimals, or it would be the only option that ends in .00.
            places=0 if lost == lost.round(0) else 2,
            unit=q.story.x_unit,
            bounds=(0, None) if lost > 0 else (None, None),
            # These stories' x is positive, so a student would drop a minus sign.
            not_divided=abs(products),
            multiplied=abs(products * first),
            divided_by_count=abs(products) / (n - 1),
            last_left_out=abs((last - products) / first),
            last_sign_reversed=abs((2 * last - products) / first),
            mean_of_others=mean(x),
            last_residual_for_first=abs(products / residual),
        )
        columns[r"$\x_i$"] = ["?", *x]
        q.show(later=later)
    else:
        fitted = q.step("fitted", n * mean_y - fitted_sum)
        q.ask(
            "outcome",
            fitted + residual,
            unit=q.story.y_unit,
            fitted_reported=fitted,
            residual_subtracted=fitted - residual,
            residual_added_to_mean=mean_y + residual,
            mean_of_y=mean_y,
            one_too_few=fitted - mean_y + residual,
            total_reported=n * mean_y,
        )
    columns[r"Residual $\res_i$"] = [*residuals, "?"]
    q.show(n=n, others=others, opposed=opposed, data=table(columns, across=True))
