from functools import cache

import sympy

from quizgen.engine import Draft, Givens, Random, symbol

b0, b1 = symbol("b0"), symbol("b1", r"\slope")
x, y, h, p = (symbol(name, positive=True) for name in "xyhp")


def draw(r: Random) -> Givens:
    return {
        "form": r.choice(["log-level", "level-log", "log-log"]),
        "given": r.choice(["units", "percent"]),
        "wanted": r.choice(["units", "percent"]),
    }


@cache
def derive(log_y: bool, log_x: bool, given: str, wanted: str) -> tuple[sympy.Expr, dict[str, sympy.Expr]]:
    size, dx = (p, p * x / 100) if given == "percent" else (h, h)
    scale = 100 / y if wanted == "percent" else 1

    def change(log_y: bool, log_x: bool) -> sympy.Expr:
        left, right = sympy.log(y) if log_y else y, b0 + b1 * (sympy.log(x) if log_x else x)
        return scale * dx * sympy.diff(right, x) / sympy.diff(left, y)

    key = change(log_y, log_x)
    mistakes = {
        "times_100": 100 * key,
        "over_100": key / 100,
        "x_misread": change(log_y, not log_x),
        "y_misread": change(not log_y, log_x),
        "both_misread": change(not log_y, not log_x),
        "x_misread_times_100": 100 * change(log_y, not log_x),
        "y_misread_over_100": change(not log_y, log_x) / 100,
        "both_misread_times_100": 100 * change(not log_y, not log_x),
        "rule_of_thumb": b1 * size,
        "intercept_kept": b0 + key,
    }
    if wanted == "units":
        mistakes["level_reported"] = y + key
    return key, mistakes


def solve(q: Draft, form: str, given: str, wanted: str) -> None:
    log_y, log_x = form.startswith("log"), form.endswith("log")
    key, mistakes = derive(log_y, log_x, given, wanted)
    q.algebra("change", key, symbols=[b0, x, y], **mistakes)
    q.show(log_y=log_y, log_x=log_x)
