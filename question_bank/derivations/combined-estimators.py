from functools import cache

from sympy import Rational

from quizgen.engine import (
    Count,
    Derived,
    Draft,
    Givens,
    NonZero,
    Number,
    Population,
    Positive,
    Random,
    derive_variance,
    draw_parameters,
    formula,
    minimiser,
    symbol,
)

W, THETA, C, D = map(symbol, ["w", "theta", "c", "d"])
K, M, N, SIGMA = (symbol(name, positive=True) for name in ("k", "m", "n", "sigma"))
V1, V2 = (symbol(f"v{j}", f"v_{j}", positive=True) for j in (1, 2))
first, second, third = (symbol(f"T{j}", f"T_{j}") for j in (1, 2, 3))
AVERAGE = W * first + (1 - W) * second
# Each set-up's combination, the variances of its estimators, the covariance of the first two, and the mean
# of the second.
SETUPS = {
    "two-variances": (AVERAGE, [V1, V2], 0, THETA),
    "variance-ratio": (AVERAGE, [SIGMA**2, K * SIGMA**2], 0, THETA),
    "two-samples": (AVERAGE, [SIGMA**2 / M, SIGMA**2 / N], 0, THETA),
    "correlated": (AVERAGE, [V1, V2], C, THETA),
    "other-scale": (W * first + (1 - W) * second / K, [V1, V2], 0, K * THETA),
    "one-biased": (AVERAGE, [V1, V2], 0, THETA + D),
    "three": (W * first + (1 - W) * (second + third) / 2, [V1, V2, V2], 0, THETA),
    "adjusted": (first - W * second, [V1, V2], C, 0),
    "shrunk": (W * first, [V1, V2], 0, THETA),
}
INDEPENDENT = [name for name, setup in SETUPS.items() if setup[2] == 0]


def draw(r: Random) -> Givens:
    sizes = {"k": r.integer(2, 5), "m": r.integer(20, 90, step=10), "n": r.integer(20, 90, step=10)}
    return sizes | draw_parameters(
        r, v1=(2, 6), v2=(2, 6), c=(0.5, 1.5), d=(1.2, 2.5), theta=(1.5, 4), sigma=(2, 6)
    )


@cache
def derive(setup: str) -> tuple[Derived, Derived, dict[str, str]]:
    combination, variances, covariance, mean = SETUPS[setup]
    population = Population(
        dict(zip((first, second, third), variances, strict=False)),
        means={first: THETA, second: mean} | ({third: THETA} if combination.has(third) else {}),
        covariances={(first, second): covariance},
    )
    variance, bias = derive_variance(population, combination), (population.mean(combination) - THETA).factor()
    slips = {name: each + bias**2 for name, each in variance.mistakes.items()}
    slips |= {"squared_bias_left_out": variance.key, "bias_not_squared": variance.key + bias}
    terms = population.weights(combination).items()
    squares = sum((weight * population.variance(name)) ** 2 for name, weight in terms)
    slips |= {
        "variances_squared": squares + bias**2 if covariance == 0 else None,
        "mean_for_bias": variance.key + population.mean(combination).expand() ** 2,
        "bracket_squared_by_terms": (population.variance(combination) + bias**2).subs((1 - W) ** 2, 1 - W**2),
    }
    exchanged = population.variance(combination.subs(W, 1 - W)) + bias**2
    risk = Derived(population.variance(combination) + bias**2, weights_exchanged=exchanged, **slips)
    best = minimiser(risk.key, W)
    weight = Derived(
        best,
        "",
        risk.key.free_symbols - {W},
        other_weight=1 - best,
        equal_weights=Rational(1, 2),
        all_on_one=1,
        chain_sign_lost=minimiser(risk.key - 2 * risk.key.subs(W, 0) * (1 - W) ** 2, W)
        if setup in INDEPENDENT
        else None,
        odds_for_weight=best / (1 - best),
        **{
            name: minimiser(each, W)
            for name, each in risk.mistakes.items()
            if each.diff(W, 2).expand() != 0 and name != "mean_for_bias"
        },
    )
    shown = {"bias": bias, "derivative": risk.key.diff(W), "curvature": risk.key.diff(W, 2)}
    return (
        risk,
        weight,
        {name: formula(each) for name, each in shown.items()} | {"variance_working": variance.chain},
    )


def solve(
    q: Draft,
    k: Positive,
    m: Count,
    n: Count,
    v1: Positive,
    v2: Positive,
    c: Number,
    d: Number,
    theta: NonZero,
    sigma: Positive,
) -> None:
    q.require(c**2 < v1 * v2, "c implies a correlation of 1 or more")
    risk, weight, shown = derive(q.story.id)
    risk.ask(q, "mse")
    weight.ask(q, "weight")
    numbers = {"k": k, "m": m, "n": n, "v1": v1, "v2": v2, "c": c, "d": d, "theta": theta, "sigma": sigma}
    weight.ask_value(q, "value", "weight", numbers)
    q.show(**shown)
