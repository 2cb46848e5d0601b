import sympy

from quizgen.engine import Draft, Givens, Random, symbol

b0, b1 = symbol("b0"), symbol("b1", r"\slope")
x, m = symbol("x", positive=True), symbol("m", positive=True)
# Each form's h, where the error variance is σ²h, and that variance as the stem prints it.
FORMS = {
    "proportional": (x, r"\sigma^2 \x"),
    "square": (x**2, r"\sigma^2 \x^2"),
    "cube": (x**3, r"\sigma^2 \x^3"),
    "inverse": (1 / x, r"\sigma^2 / \x"),
    "shifted": (1 + x, r"\sigma^2 (1 + \x)"),
    "deviation": (x**2, ""),
    "averages": (1 / m, ""),
}


def draw(r: Random) -> Givens:
    return {"form": r.choice([*FORMS, "proportional", "averages"])}


def solve(q: Draft, form: str) -> None:
    h, variance = FORMS[form]
    factor = 1 / sympy.sqrt(h)

    def scaled(by: sympy.Expr) -> sympy.Expr:
        return b0 * by + b1 * x * by

    q.algebra(
        "transformed",
        scaled(factor),
        divided_by_h=scaled(1 / h),
        constant_left=b0 + b1 * x * factor,
        regressor_left=b0 * factor + b1 * x,
        noisy_weighted_up=scaled(1 / factor),
        multiplied_by_h=scaled(h),
        constant_dropped=b1 * x * factor,
        intercept_added=b0 + scaled(factor),
        rooted_twice=scaled(sympy.sqrt(factor)),
    )
    q.show(h=h, factor=factor, variance=variance)
