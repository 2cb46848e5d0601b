from functools import cache

import sympy

from quizgen.engine import Draft, Givens, Random, symbol

alpha, beta = symbol("alpha", r"\alpha", positive=True), symbol("beta", r"\beta", positive=True)
# Each model's outcome, its right-hand side as printed, and the exponent of each variable in it:
# first A, then physical capital, then a labour input.
MODELS = {
    "standard": ("y", r"A k^{\alpha} h^{1-\alpha}", {"A": 1, "k": alpha, "h": 1 - alpha}),
    "augmenting": ("y", r"k^{\alpha} (Ah)^{1-\alpha}", {"A": 1 - alpha, "k": alpha, "h": 1 - alpha}),
    "two-exponents": ("y", r"A k^{\alpha} h^{\beta}", {"A": 1, "k": alpha, "h": beta}),
    "total": ("Y", r"A K^{\alpha} (hL)^{1-\alpha}", {"A": 1, "K": alpha, "h": 1 - alpha, "L": 1 - alpha}),
    "no-skills": ("Y", r"A K^{\alpha} L^{1-\alpha}", {"A": 1, "K": alpha, "L": 1 - alpha}),
    "effective-labour": ("Y", r"K^{\alpha} (AL)^{1-\alpha}", {"A": 1 - alpha, "K": alpha, "L": 1 - alpha}),
    "effective-capital": ("Y", r"(AK)^{\alpha} L^{1-\alpha}", {"A": alpha, "K": alpha, "L": 1 - alpha}),
    "utilisation": ("Y", r"A (uK)^{\alpha} L^{1-\alpha}", {"A": 1, "K": alpha, "L": 1 - alpha, "u": alpha}),
    "hours": ("y", r"A k^{\alpha} (hm)^{1-\alpha}", {"A": 1, "k": alpha, "h": 1 - alpha, "m": 1 - alpha}),
    "energy": (
        "Y",
        r"A K^{\alpha} E^{\beta} L^{1-\alpha-\beta}",
        {"A": 1, "K": alpha, "L": 1 - alpha - beta, "E": beta},
    ),
}
MEANINGS = {
    "y": "output per worker",
    "Y": "output",
    "A": "productivity",
    "k": "physical capital per worker",
    "K": "physical capital",
    "h": "human capital per worker",
    "L": "the number of workers",
    "u": "the share of capital that is in use",
    "m": "hours per worker",
    "E": "energy",
}
RATES = {name: symbol(f"g{name}", f"g_{name}") for name in MEANINGS}


def draw(r: Random) -> Givens:
    return {"model": r.choice(list(MODELS)), "find": r.choice(["output", "productivity"])}


def growth(powers: dict[str, sympy.Expr]) -> sympy.Expr:
    """The time derivative of the log of a product of powers."""
    t = sympy.Symbol("t", real=True)
    logs = (power * sympy.log(sympy.exp(RATES[name] * t)) for name, power in powers.items())
    return sympy.diff(sympy.Add(*logs), t)


@cache
def answers(model: str, find: str) -> tuple[sympy.Expr, dict[str, sympy.Expr]]:
    """The key and the mistakes. Each mistake is a wrong growth equation, solved for the same unknown."""
    outcome, _, powers = MODELS[model]
    _, _, other, *_ = powers
    inputs = {name: power for name, power in powers.items() if name != "A"}
    g_outcome, g_a = RATES[outcome], RATES["A"]
    weight, factors = powers["A"], growth(inputs)

    def solved(weight: sympy.Expr, factors: sympy.Expr) -> sympy.Expr:
        return weight * g_a + factors if find == "output" else (g_outcome - factors) / weight

    swaps = {alpha: powers[other], powers[other]: alpha}
    swapped = {name: swaps.get(power, power) for name, power in inputs.items()}
    as_levels = sympy.Mul(*(RATES[name] ** power for name, power in inputs.items()))
    multiplied = sympy.Mul(*(RATES[name] * power for name, power in inputs.items()))
    return solved(weight, factors), {
        "weights_omitted": solved(1, growth(dict.fromkeys(inputs, 1))),
        "weights_swapped": solved(weight, growth(swapped)),
        "productivity_weighted": solved(alpha, factors),
        "productivity_with_labour": solved(powers[other], factors),
        "logs_kept": solved(weight, sympy.Add(*(power * sympy.log(RATES[n]) for n, power in inputs.items()))),
        "productivity_unweighted": solved(1, factors),
        "exponents_kept": solved(weight, sympy.Add(*(RATES[n] ** power for n, power in inputs.items()))),
        "like_levels": g_a**weight * as_levels if find == "output" else g_outcome / as_levels,
        "rates_multiplied": weight * g_a * multiplied if find == "output" else g_outcome / multiplied,
        "input_forgotten": solved(weight, factors.subs(RATES[other], 0)),
        "wrong_sign": solved(weight, -factors),
        "swapped_productivity_weighted": solved(alpha, growth(swapped)),
        "swapped_wrong_sign": solved(weight, -growth(swapped)),
        "unweighted_wrong_sign": solved(1, -growth(dict.fromkeys(inputs, 1))),
    }


def solve(q: Draft, model: str, find: str) -> None:
    outcome, production, powers = MODELS[model]
    key, mistakes = answers(model, find)
    q.algebra("rate", key, **mistakes)
    unknown = outcome if find == "output" else "A"
    weights = {
        name: "" if power == 1 else sympy.latex(power, order="none").join("()" if power.is_Add else ("", " "))
        for name, power in powers.items()
    }
    q.show(
        outcome=outcome,
        production=production,
        unknown=unknown,
        capital="k" if "k" in powers else "K",
        has_beta=beta in powers.values(),
        exponent_of_a=sympy.latex(powers["A"]),
        meanings=[f"${name}$ is {MEANINGS[name]}" for name in (outcome, *powers)],
        known=[f"$g_{name}$" for name in (outcome, *powers) if name != unknown],
        logs=" + ".join(rf"{weight}\ln {name}" for name, weight in weights.items()),
        rates=" + ".join(f"{weight}g_{name}" for name, weight in weights.items()),
    )
