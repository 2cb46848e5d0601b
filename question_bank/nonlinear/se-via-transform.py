from functools import cache

import sympy

from quizgen.engine import Count, Draft, Givens, Random, sqrt, symbol
from quizgen.engine.study import POLYNOMIAL_LABELS, Model, fit, quadratic_sample, results

b1, b2, gamma, x = map(symbol, ["b1", "b2", "gamma", "x"])
# How far x moves for each kind of effect. In a quadratic, the effect per unit is b1 + (start + end) b2.
MOVES = {"slope": 0, "step": 1, "average": 5}


def draw(r: Random) -> Givens:
    target, start = r.choice(list(MOVES)), r.integer(r.story.span[0] + 3, r.story.span[1] - 6)
    data = quadratic_sample(r.numpy, r.story, int(r.integer(80, 200, step=20)))
    data["w"] = data["x2"] - float(2 * start + MOVES[target]) * data["x"]
    return {
        "target": target,
        "start": start,
        "original": fit(data, "y", "x", "x2"),
        "rewritten": fit(data, "y", "x", "w"),
        "theory": r.choice(["turn", "level"]),
        "point": r.story.span[1] - r.integer(4, 15),
    }


@cache
def derive(start: int, end: int) -> tuple[sympy.Expr, dict[str, sympy.Expr]]:
    m = start + end
    key = sympy.expand((b1 * x + b2 * x**2).subs(b1, gamma - m * b2)).coeff(b2)
    mistakes = {
        "added": x**2 + m * x,
        "constant_subtracted": x**2 - m,
        "shifted_then_squared": (x - m) ** 2,
        "roles_swapped": x - m * x**2,
        "reversed": -key,
        "start_as_weight": x**2 - start * x,
        "square_lost": -m * x,
    }
    if end == start:
        mistakes["intercept_moved"] = (x - start) ** 2
    if end > start:
        mistakes["slope_as_weight"] = x**2 - 2 * start * x
    if end > start + 1:
        mistakes["not_averaged"] = x**2 - (end**2 - start**2) * x
    return key, mistakes


def restrict(q: Draft, theory: str, point: int) -> None:
    weight, other = (2 * point, point) if theory == "turn" else (point, 2 * point)
    q.model(
        "restricted",
        f"y = b0 + b2*(x^2 - {weight}*x) + u",
        variables=["y", "x"],
        unrestricted=f"y = b0 + b1*x + b2*(x^2 - {weight}*x) + u",
        added=f"y = b0 + b2*(x^2 + {weight}*x) + u",
        other_weight=f"y = b0 + b2*(x^2 - {other}*x) + u",
        added_other_weight=f"y = b0 + b2*(x^2 + {other}*x) + u",
        square_only="y = b0 + b2*x^2 + u",
    )
    q.show(weight=weight)


def solve(
    q: Draft, target: str, start: Count, original: Model, rewritten: Model, theory: str, point: Count
) -> None:
    end = start + MOVES[target]
    m = start + end
    # The second fit must have been built with this weight, up to the rounding of the printed estimates.
    b, se, implied = rewritten.b["x"], rewritten.se["x"], original.b["x"] + m * original.b["x2"]
    q.require(abs(implied - b) < abs(original.b["x2"]) / 2, "the fits do not match this start and target")
    key, mistakes = derive(int(start), int(end))
    q.algebra("regressor", key, **mistakes)
    q.prefer(abs(b) > se / 2, "the effect is too close to zero")
    q.ask(
        "t",
        b / se,
        also=[implied / se],
        other_term=rewritten.t("w"),
        other_se=b / rewritten.se["w"],
        first_column=original.t("x"),
        first_se=b / original.se["x"],
        ses_added=b / (original.se["x"] + m * original.se["x2"]),
        t_inverted=se / b,
        t_squared=(b / se) ** 2,
        root_n_again=b / se * sqrt(rewritten.n),
        sign_dropped=-b / se if b < 0 else None,
    )
    labels = POLYNOMIAL_LABELS | {"w": "$w$"}
    # Without R², which would settle the statement about the fit.
    q.show(m=m, end=end, table=results([original, rewritten], labels, rows=["n"], stars=False))
    restrict(q, theory, int(point))
