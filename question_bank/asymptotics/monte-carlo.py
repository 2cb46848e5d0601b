from quizgen.engine import Count, Draft, Givens, Number, Positive, Random, number, printed, sqrt


def draw(r: Random) -> Givens:
    truth, sd = r.integer(2, 8), r.decimal(0.6, 1.6)
    runs = r.choice([400, 500, 1000, 2000])
    distance = r.choice([r.uniform(0.4, 1.6), r.uniform(2.3, 3.4)])
    rejections = printed(runs * 0.05 + distance * (runs * 0.05 * 0.95) ** 0.5, 0)
    average = truth + r.sign() * r.decimal(0.3, 0.8)
    return {
        "truth": truth,
        "average": average,
        "sd": sd,
        "runs": runs,
        "rejections": rejections,
        "n": r.integer(20, 60, step=5),
    }


def solve(
    q: Draft, truth: Number, average: Number, sd: Positive, runs: Count, rejections: Count, n: Count
) -> None:
    q.require(rejections < runs, "there must be fewer rejections than runs")
    bias = q.step("bias", average - truth)
    q.ask(
        "mse",
        sd**2 + bias**2,
        variance_only=sd**2,
        squared_bias_only=bias**2,
        bias_not_squared=sd**2 + abs(bias),
        sd_not_squared=sd + bias**2,
        sum_squared=(sd + abs(bias)) ** 2,
        bias_subtracted=sd**2 - bias**2,
        mean_for_bias=sd**2 + average**2,
    )
    gap, variance = rejections / runs - 0.05, number(0.05) * 0.95
    z = q.ask(
        "z",
        gap / q.step("noise", sqrt(variance / runs), places=4),
        sample_size_used=gap / sqrt(variance / n),
        not_divided_by_runs=gap / sqrt(variance),
        level_not_subtracted=(gap + 0.05) / sqrt(variance / runs),
        gap_reversed=-gap / sqrt(variance / runs),
        not_rooted=gap / (variance / runs),
        both_sizes_used=gap / sqrt(variance / (n * runs)),
    )
    q.decide("verdict", abs(z), q.critical_t(None, 0.05, lookup=False))
