from functools import cache

from sympy import S

from quizgen.engine import (
    Column,
    Derived,
    Draft,
    Givens,
    Number,
    Random,
    Sums,
    minimiser,
    symbol,
    table,
    with_numbers,
)

x, y, z, B, C = map(symbol, "xyzbc")
SUMS = Sums(x, z, y)
# Each set-up's fitted value for a trial coefficient b, and the weight of an observation.
SETUPS = {
    "no-intercept": (B * x, 1),
    "no-slope": (B, 1),
    "known-slope": (B + C * x, 1),
    "known-intercept": (C + B * x, 1),
    "common-slope": (B * (x + z), 1),
    "opposite-slopes": (B * (x - z), 1),
    "sum-to-one": (B * x + (1 - B) * z, 1),
    "tied-intercept": (B * (C + x), 1),
    "square": (B * x**2, 1),
    "one-slope-known": (B * x + C * z, 1),
    "weighted": (B * x, 1 / x),
    "weighted-by-square": (B * x, 1 / x**2),
    "weighted-mean": (B, x),
}


def draw(r: Random) -> Givens:
    xs, zs, c = r.distinct(2, 9, size=4), r.integers(1, 6, size=4), r.integer(2, 4)
    fitted = SETUPS[r.story.id][0].subs({B: r.uniform(*r.story.size), C: int(c)})
    heights = (float(fitted.subs({x: int(a), z: int(b)})) for a, b in zip(xs, zs, strict=True))
    return {"x": xs, "z": zs, "y": [round(each + r.normal(0, 1.2)) for each in heights], "c": c}


@cache
def derive(setup: str) -> tuple[Derived, Derived, dict[str, str]]:
    fitted, weight = map(S, SETUPS[setup])
    residual, regressor, known = y - fitted, fitted.diff(B), fitted.subs(B, 0)
    criterion = SUMS.of(weight * residual**2)
    slips = {
        "inner_derivative_left_out": SUMS.of(-2 * weight * residual),
        "observation_weights_left_out": SUMS.of(-2 * regressor * residual),
        "known_part_left_out": SUMS.of(-2 * weight * regressor * (residual + known)),
        "known_part_added": SUMS.of(-2 * weight * regressor * (residual + 2 * known)),
        "constant_summed_once": criterion.diff(B).subs(SUMS.size, 1),
        "sum_split": -2 * SUMS.of(weight * regressor) * SUMS.of(residual) if regressor != 1 else None,
        "sum_squared": -2 * (SUMS.of(regressor * (y - known)) - B * SUMS.of(regressor) ** 2)
        if weight == 1
        else None,
    }
    slips = {name: each for name, each in slips.items() if each is not None}
    key = criterion.diff(B)
    derivative = Derived(key, chain_sign_lost=-key, two_left_out=key / 2, sign_and_two_lost=-key / 2, **slips)
    solution = minimiser(criterion, B)
    xx, xy, total_x, total_y = (SUMS.of(each) for each in (x * x, x * y, x, y))
    slope = (SUMS.size * xy - total_x * total_y) / (SUMS.size * xx - total_x**2)
    solved = {name: -each.subs(B, 0) / each.diff(B) for name, each in slips.items()}
    estimator = Derived(
        solution,
        **solved,
        ratio_of_means_inverted=1 / solved["inner_derivative_left_out"] if regressor != 1 else None,
        numerator_of_ratio_of_means=-slips["inner_derivative_left_out"].subs(B, 0) / 2,
        ratio_inverted=1 / solution,
        denominator_left_out=-key.subs(B, 0) / 2,
        restriction_ignored=slope if regressor == x else None,
        wrong_count=solution.subs(SUMS.size, SUMS.size - 1),
    )
    top, bottom = SUMS.written(-key.subs(B, 0) / 2), SUMS.written(key.diff(B) / 2)
    factor = rf"\left({bottom}\right)" if (key.diff(B) / 2).expand().is_Add else bottom
    shown = {
        "top": top,
        "bottom": bottom,
        "collected": rf"\hat\theta \, {factor}",
        "second": f"2 {factor}",
        "legend": SUMS.legend([*derivative.formulas, *estimator.formulas]),
    }
    return derivative, estimator, shown


def solve(q: Draft, x: Column, z: Column, y: Column, c: Number) -> None:
    q.require(len(x) == len(z) == len(y), "x, z and y need the same number of values")
    q.require(min(x) > 0, "x must be positive")
    derivative, estimator, shown = derive(q.story.id)
    derivative.ask(q, "derivative")
    estimator.ask(q, "estimator")
    columns = {"x": x, "z": z, "y": y}
    numbers = SUMS.numbers(estimator.formulas, columns) | {"c": c}
    q.ask(
        "estimate",
        estimator.value(q, "estimator", numbers),
        estimator.mistaken_values(numbers),
        may_coincide=True,
    )
    used = {each.name for each in sum(map(S, SETUPS[q.story.id]), symbol("y")).free_symbols}
    data = table({f"$\\{name}$": column for name, column in columns.items() if name in used}, across=True)
    q.show(**shown, data=data, has_c="c" in used, filled=with_numbers(estimator.key, numbers))
