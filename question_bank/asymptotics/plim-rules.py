from functools import cache

from quizgen.engine import Derived, Draft, Givens, Positive, Random, symbol

a, b, v = symbol("a", positive=True), symbol("b", positive=True), symbol("v", positive=True)
# Each statistic's probability limit, and the mistakes that belong to it alone.
LIMITS = {
    "ratio": (a / b, {"variance_added": (a + v) / b, "inverted": b / a}),
    "mean-squared": (a**2 + b, {"variance_added": a**2 + v + b, "square_lost": a + b}),
    "mean-square": ((a**2 + v) / b, {"variance_omitted": a**2 / b, "square_lost": (a + v) / b}),
    "vanishing": (a * b, {"remainder_kept": a * b + v, "variance_added": (a + v) * b}),
    "corrected": (
        2 * a + b,
        {"factor_taken_as_one": a + b, "constants_kept": 3 * a + b, "variance_added": 2 * (a + v) + b},
    ),
    "share": (a / (a + b), {"inverted": (a + b) / a, "denominator_split": 1 + a / b}),
    "dispersion": (
        b * v / a**2,
        {"mean_square_for_variance": b * (v + a**2) / a**2, "square_lost": b * v / a},
    ),
    "moment-ratio": (b * (a**2 + v) / a, {"variance_omitted": a * b, "mean_omitted": b * v / a}),
}
CROSSED = (
    "variance_added",
    "square_lost",
    "variance_omitted",
    "remainder_kept",
    "factor_taken_as_one",
    "inverted",
)


def draw(r: Random) -> Givens:
    return {
        "mean_x": r.decimal(1.5, 5, places=1),
        "limit": r.decimal(1.5, 4, places=1),
        "variance": r.integer(2, 9),
    }


@cache
def derive(statistic: str) -> Derived:
    key, mistakes = LIMITS[statistic]
    general = {"limit_of_one_only": key.subs(b, 1)}
    crossed = {f"{name}_and_one": each.subs(b, 1) for name, each in mistakes.items() if name in CROSSED}
    return Derived(key, "", [a, b, v], **(mistakes | general | crossed))


def solve(q: Draft, mean_x: Positive, limit: Positive, variance: Positive) -> None:
    derived = derive(q.story.id)
    derived.ask(q, "plim")
    derived.ask_value(q, "value", "plim", {"a": mean_x, "b": limit, "v": variance})
