from quizgen.engine import Count, Draft, Dummy, Givens, Random, printed


def draw(r: Random) -> Givens:
    many, few = r.integer(300, 520), r.integer(110, 190)
    many_right = printed(float(many) * r.uniform(0.89, 0.96), 0)
    few_right = printed(float(few) * r.uniform(0.3, 0.58), 0)
    zeros, ones = r.shuffled([(many_right, many - many_right), (few_right, few - few_right)])
    counts = dict(zip(["right0", "wrong0", "right1", "wrong1"], [*zeros, *ones], strict=True))
    rarer = 1 if sum(ones) < sum(zeros) else 0
    return {**counts, "outcome": rarer if r.chance(0.75) else 1 - rarer}


def solve(q: Draft, right0: Count, wrong0: Count, right1: Count, wrong1: Count, outcome: Dummy) -> None:
    right, wrong = [right0, right1], [wrong0, wrong1]
    actual, predicted = [right0 + wrong0, right1 + wrong1], [right0 + wrong1, right1 + wrong0]
    n, common, row = actual[0] + actual[1], 1 if actual[1] > actual[0] else 0, int(outcome)
    rates = [100 * right[i] / actual[i] for i in (0, 1)]
    q.require(actual[0] != actual[1], "one outcome must be more common than the other")
    q.require(rates[1 - common] < rates[common] - 10, "the rarer outcome must be predicted clearly worse")
    overall = 100 * (right0 + right1) / n
    q.prefer(right0 + right1 > actual[common] + 5, "the model does no better than an intercept alone")
    q.ask(
        "overall",
        overall,
        places=1,
        unit="%",
        bounds=(0, 100),
        ones_only=100 * right1 / n,
        zeros_only=100 * right0 / n,
        missed=100 - overall,
        mean_of_rates=(rates[0] + rates[1]) / 2,
        false_ones_only=100 * (n - wrong0) / n,
        false_zeros_only=100 * (n - wrong1) / n,
        among_ones=rates[1],
        among_zeros=rates[0],
    )
    q.ask(
        "group",
        rates[row],
        places=1,
        unit="%",
        bounds=(0, 100),
        by_column=100 * right[row] / predicted[row],
        of_everyone=100 * right[row] / n,
        errors_of_everyone=100 - 100 * wrong[row] / n,
        other_row=rates[1 - row],
        missed=100 - rates[row],
    )
    q.ask(
        "benchmark",
        100 * actual[common] / n,
        places=1,
        unit="%",
        bounds=(0, 100),
        coin=50,
        rarer_outcome=100 * actual[1 - common] / n,
        predicted_share=100 * predicted[common] / n,
        all_right=100,
    )
    q.show(n=n, hits=right[row], misses=wrong[row], common=common, most=actual[common])
    q.show(rare_rate=rates[1 - common])
