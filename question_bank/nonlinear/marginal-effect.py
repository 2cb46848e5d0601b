from functools import cache

import sympy

from quizgen.engine import Draft, Givens, NonZero, Number, Random, number, quadratic_coefficients, symbol

B0, B1, B2, B3, B4, x, z = map(symbol, ["b0", "b1", "b2", "b3", "b4", "x", "z"])
# Each model's terms as printed, its higher powers of x, and its terms with z.
MODELS = {
    "quadratic": (r"\beta_1\x + \beta_2\x^2", [B2 * x**2], []),
    "scaled": (r"\beta_1\x + \beta_2\frac{\x^2}{100}", [B2 * x**2 / 100], []),
    "cubic": (r"\beta_1\x + \beta_2\x^2 + \beta_3\x^3", [B2 * x**2, B3 * x**3], []),
    "control": (r"\beta_1\x + \beta_2\x^2 + \beta_3\z", [B2 * x**2], [B3 * z]),
    "control-between": (r"\beta_1\x + \beta_2\z + \beta_3\x^2", [B3 * x**2], [B2 * z]),
    "product": (r"\beta_1\x + \beta_2\x^2 + \beta_3\z + \beta_4\x\z", [B2 * x**2], [B3 * z, B4 * x * z]),
}


def draw(r: Random) -> Givens:
    model, (low, high) = r.choice(list(MODELS)), r.story.span
    return {"model": model, **quadratic_coefficients(r), "at": r.integer(low + 3, high - 2)}


@cache
def derive(model: str) -> tuple[sympy.Expr, list[sympy.Symbol], dict[str, sympy.Expr]]:
    _, powers, others = MODELS[model]
    right = B0 + B1 * x + sum(powers) + sum(others)
    key, bend = right.diff(x), sympy.diff(sum(powers), x)
    mistakes = {
        "powers_held_fixed": B1,
        "factor_lost": key - bend + sum(power / x for power in powers),
        "power_kept": key - bend + sympy.expand(bend * x),
        "intercept_kept": B0 + key,
        "linear_term_lost": key - B1,
        "times_x": sympy.expand(key * x),
    }
    mistakes["factor_lost_intercept_kept"] = B0 + mistakes["factor_lost"]
    mistakes["factor_and_linear_term_lost"] = mistakes["factor_lost"] - B1
    mistakes["power_and_intercept_kept"] = B0 + mistakes["power_kept"]
    if others:
        mistakes["control_kept"] = key + others[0] / z
        mistakes["factor_lost_control_kept"] = mistakes["factor_lost"] + others[0] / z
    if model == "product":
        mistakes["product_dropped"] = B1 + bend
    if model == "scaled":
        mistakes["scale_lost"] = B1 + 100 * bend
    return key, sorted(right.free_symbols, key=str), mistakes


def solve(q: Draft, model: str, b0: Number, b1: Number, b2: NonZero, at: Number) -> None:
    key, symbols, mistakes = derive(model)
    q.algebra("effect", key, symbols=symbols, **mistakes)
    bend = q.step("bend", 2 * b2 * at, places=2)
    q.require(b1 + bend != 0, "at is the turning point, where the prediction neither rises nor falls")
    q.prefer(abs(b1 + bend) > abs(b1) / 8, "at is too close to the turning point")
    # The fitted quadratic is a special case of each model, so the student's own derivative can serve for it.
    square = {"scaled": {"b2": 100 * b2}, "control-between": {"b3": b2}}.get(model, {"b2": b2})
    values = dict.fromkeys(map(str, symbols), number(0)) | {"b0": b0, "b1": b1, "x": at} | square
    q.ask(
        "value",
        q.follow("effect", b1 + bend, **values),
        unit=f"{q.story.unit} per {q.story.per}",
        linear_term_only=b1,
        square_term_only=bend,
        factor_lost=b1 + b2 * at,
        not_evaluated=b1 + 2 * b2,
        both_doubled=2 * b1 + bend,
        one_term_no_factor=b2 * at,
        square_sign_flipped=b1 - bend,
        wrong_sign=-b1 - bend,
    )
    q.show(terms=MODELS[model][0], has_z=z in symbols)
