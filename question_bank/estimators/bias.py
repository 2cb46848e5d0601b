from quizgen.engine import Column, Draft, Givens, Number, Random, dot, mean, table, total


def draw(r: Random) -> Givens:
    beta = r.decimal(*r.story.slope, places=1)
    misses = [-r.decimal(0.3, 0.9, places=1), r.sign() * r.decimal(0.1, 0.2, places=1)]
    misses.append(r.decimal(0.3, 0.9, places=1))
    values = [(beta + miss).round(1) for miss in misses]
    w1 = r.choice([0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 1.4, 1.5])
    excess = r.integer(-1, 1) / 10
    return {
        "beta": beta,
        "values": values,
        "chances": r.shuffled(r.choice([(0.2, 0.3, 0.5), (0.1, 0.3, 0.6), (0.1, 0.4, 0.5), (0.1, 0.2, 0.7)])),
        "seen": r.choice(values),
        "w1": w1,
        "w2": (1 + excess - w1).round(1),
    }


def solve(
    q: Draft, beta: Number, values: Column, chances: Column, seen: Number, w1: Number, w2: Number
) -> None:
    q.require(2 <= len(values) == len(chances) <= 6, "values and chances need the same length, from 2 to 6")
    q.require(min(chances) > 0 and total(chances) == 1, "chances must be positive and sum to 1")
    q.require(seen in values, "seen must be one of the values")
    q.prefer_within("beta", beta, q.story.slope)
    expected = q.step("expected", dot(values, chances))
    q.prefer(abs(expected - beta) >= 0.05, "the bias is too small to notice")
    q.ask(
        "bias",
        expected - beta,
        sign_reversed=beta - expected,
        one_sample=seen - beta,
        mean_reported=expected,
        unweighted=mean(values) - beta,
        likeliest_value=values[chances.index(max(chances))] - beta,
        estimate_for_truth=expected - seen,
        truth_from_estimate=beta - seen,
        absolute_misses=dot([abs(value - beta) for value in values], chances),
        averaged_twice=expected / len(values) - beta,
    )
    gap = (w1 + w2 - 1) * beta
    q.choose("combined", unbiased=gap == 0, upward=gap > 0, downward=gap < 0)
    # Two verdicts are offered, each with a right and a wrong reason. A negative effect invites the wrong sign.
    if gap != 0 and beta < 0:
        offered = ["upward", "downward"]
    else:
        offered = ["unbiased", "upward" if gap > 0 or (gap == 0 and w1 > 0.5) else "downward"]
    distribution = table({r"Value of $\tilde\slope$": values, "Probability": chances}, across=True)
    q.show(gap=gap, offered=offered, distribution=distribution)
