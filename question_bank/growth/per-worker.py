from functools import cache

import sympy

from quizgen.engine import Draft, Givens, Random, symbol

A, K, L, R, h, k, r_, alpha, beta = (
    symbol(name, tex, positive=True)
    for name, tex in [*((letter, letter) for letter in "AKLRhkr"), ("alpha", r"\alpha"), ("beta", r"\beta")]
)
# Each production function as it is printed, and as sympy reads it.
MODELS = {
    "standard": (r"A K^{\alpha} (hL)^{1-\alpha}", A * K**alpha * (h * L) ** (1 - alpha)),
    "augmenting": (r"K^{\alpha} (AhL)^{1-\alpha}", K**alpha * (A * h * L) ** (1 - alpha)),
    "three-inputs": (
        r"A K^{\alpha} (hL)^{\beta} L^{1-\alpha-\beta}",
        A * K**alpha * (h * L) ** beta * L ** (1 - alpha - beta),
    ),
    "land": (
        r"A K^{\alpha} R^{\beta} (hL)^{1-\alpha-\beta}",
        A * K**alpha * R**beta * (h * L) ** (1 - alpha - beta),
    ),
}


def draw(r: Random) -> Givens:
    return {"model": r.choice(["standard", *MODELS])}


@cache
def per_worker(model: str) -> tuple[sympy.Expr, dict[str, sympy.Expr]]:
    """Output per worker, and the mistakes made on the way to it."""
    output = MODELS[model][1].subs({K: k * L, R: r_ * L})
    key = sympy.powsimp(sympy.expand_power_base(output / L), combine="exp")
    power = key.as_powers_dict()
    return key, {
        "exponents_swapped": key.subs({k: h, h: k}, simultaneous=True),
        "not_divided": key * L,
        "labour_left_in": key.subs(h, h * L),
        "total_capital": key.subs(k, K),
        "productivity_to_alpha": key.subs(A, 1) * A**alpha,
        "exponent_dropped": key.subs(h, 1) * h,
        "capital_exponent_dropped": key.subs(k, 1) * k,
        "same_exponent": key.subs(h, 1) * h**alpha,
        "divided_twice": key / L,
        "productivity_outside": key.subs(A, 1) * A if power[A] != 1 else key,
    }


def solve(q: Draft, model: str) -> None:
    key, mistakes = per_worker(model)
    # R is a symbol of its own, or a typed R would be read as r.
    q.algebra("intensive", key, symbols=[R] if model == "land" else [], **mistakes)
    q.show(production=MODELS[model][0])
