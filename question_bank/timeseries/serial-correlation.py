from quizgen.engine import Draft, Givens, Number, Random, Whole, number, symbol, table

# One-sided 5% bounds by sample size, for 1 to 4 slopes. tests/bank/ recomputes them from their definition.
BOUNDS = {
    20: ((1.20, 1.41), (1.10, 1.54), (1.00, 1.68), (0.89, 1.83)),
    25: ((1.29, 1.45), (1.21, 1.55), (1.12, 1.65), (1.04, 1.77)),
    30: ((1.35, 1.49), (1.28, 1.57), (1.21, 1.65), (1.14, 1.74)),
    35: ((1.40, 1.52), (1.34, 1.58), (1.28, 1.65), (1.22, 1.73)),
    40: ((1.44, 1.54), (1.39, 1.60), (1.34, 1.66), (1.28, 1.72)),
    45: ((1.48, 1.57), (1.43, 1.61), (1.38, 1.67), (1.34, 1.72)),
    50: ((1.50, 1.58), (1.46, 1.63), (1.42, 1.67), (1.38, 1.72)),
    60: ((1.55, 1.62), (1.51, 1.65), (1.48, 1.69), (1.44, 1.73)),
    70: ((1.58, 1.64), (1.55, 1.67), (1.52, 1.70), (1.49, 1.74)),
    80: ((1.61, 1.66), (1.59, 1.69), (1.56, 1.72), (1.53, 1.74)),
    90: ((1.63, 1.68), (1.61, 1.70), (1.59, 1.73), (1.57, 1.75)),
    100: ((1.65, 1.69), (1.63, 1.72), (1.61, 1.74), (1.59, 1.76)),
}


def draw(r: Random) -> Givens:
    n, k = r.choice([25, 30, 35, 40, 45, 50, 60]), r.integer(1, 4)
    lower, upper = BOUNDS[n][int(k) - 1]
    above = (upper + 0.03, 1.92) if r.chance(0.7) else (2.08, 2.22)
    d = r.decimal(*r.choice([(0.5, lower - 0.03), (lower + 0.03, upper - 0.03), above]))
    reported = r.choice(["rho", "d"])
    return {"n": n, "k": k, "reported": reported, "value": d if reported == "d" else (1 - d / 2).round(2)}


def solve(q: Draft, n: Whole, k: Whole, reported: str, value: Number) -> None:
    q.require(int(n) in BOUNDS, f"bounds are tabled for n = {', '.join(map(str, BOUNDS))}")
    q.require(1 <= k <= 4, "bounds are tabled for k from 1 to 4")
    rho = [symbol("rho", r"\rho")]
    q.hypothesis(
        "null",
        "rho = 0",
        symbols=rho,
        value_of_d="rho = 2",
        unit_root="rho = 1",
        claim_in_null="rho > 0",
        correlated_null="rho != 0",
        claim_about_d="rho < 2",
        stationary_errors="rho < 1",
    )
    q.hypothesis(
        "alternative",
        "rho > 0",
        symbols=rho,
        two_sided="rho != 0",
        negative="rho < 0",
        equality_in_alternative="rho = 0",
    )
    q.skip(reported)
    if reported == "rho":
        q.require(abs(value) < 1, "value is an autocorrelation, so it lies strictly between -1 and 1")
        d = q.ask(
            "d",
            2 * (1 - value),
            bounds=(0, 4),
            two_forgotten=1 - value,
            halved=(1 - value) / 2,
            plus=2 * (1 + value),
            brackets=2 - value,
            rho_squared=2 * (1 - value**2),
            twice_rho=2 * value,
        )
    else:
        d = value
        q.require(0 < d < 4, "value is a Durbin-Watson statistic, so it lies strictly between 0 and 4")
        q.ask(
            "rho",
            1 - d / 2,
            places=3,
            bounds=(-1, 1),
            not_halved=1 - d,
            not_subtracted=d / 2,
            brackets=2 - d,
            reversed=d / 2 - 1,
            quartered=1 - d / 4,
        )
    row = [[number(bound).round(2) for bound in pair] for pair in BOUNDS[int(n)]]
    lower, upper = row[int(k) - 1]
    q.require(d not in (lower, upper), "d equals a bound as printed, so the table cannot place it")
    q.choose("decision", reject=d < lower, inconclusive=(d > lower) & (d < upper), fail_to_reject=d > upper)
    lowers, uppers = zip(*row, strict=True)
    columns = {"Explanatory variables": (1, 2, 3, 4), "$d_L$": lowers, "$d_U$": uppers}
    q.show(statistic=d, lower=lower, upper=upper, bounds=table(columns, across=True))
