from quizgen.engine import Count, Derived, Draft, Givens, Number, Positive, Random, symbol

P, S, N, M = symbol("P"), symbol("S", positive=True), symbol("n", positive=True), symbol("m")
PENALTY = symbol("lam", r"\lambda", positive=True)


def draw(r: Random) -> Givens:
    n, form = r.integer(41, 121, step=10), r.choice(["sum", "mean", "target"])
    strength = r.decimal(0.2, 0.7, places=2)
    return {
        "n": n,
        "form": form,
        "sxy": (n * r.decimal(2.5, 6, places=2)).round(0),
        "penalty": strength if form == "mean" else (strength * n).round(0),
        "target": r.decimal(1, 2, places=1),
    }


def solve(q: Draft, n: Count, form: str, sxy: Number, penalty: Positive, target: Number) -> None:
    q.require(n >= 3, "n must be at least 3")
    weight = N * PENALTY if form == "mean" else PENALTY
    pull = PENALTY * M if form == "target" else 0
    key = (P + pull) / (S + weight)
    estimator = Derived(
        key,
        ols=P / S,
        penalty_subtracted=(P - pull) / (S - weight),
        two_kept=(P + 2 * pull) / (S + 2 * weight),
        penalty_in_numerator=(P - weight) / S,
        plain_ridge=P / (S + PENALTY),
    )
    estimator.ask(q, "estimator")
    numbers = {"P": sxy, "S": n - 1, "n": n, "m": target, "lam": penalty}
    slope, ols = estimator.value(q, "estimator", numbers), sxy / (n - 1)
    q.ask("slope", slope, estimator.mistaken_values(numbers), amount_removed=ols - slope)
    q.show(ols=ols)
