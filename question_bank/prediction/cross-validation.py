from quizgen.engine import Column, Count, Draft, Givens, Random, mean, printed, sqrt, table, total

PREDICTORS = {"a": 5, "b": 15, "c": 30}


def draw(r: Random) -> Givens:
    size, best, base = r.integer(40, 75, step=5), r.choice(list(PREDICTORS)), r.uniform(18, 50)
    # A model's error falls short of the noise in the sample, and exceeds it outside, by about the share k/n.
    noise = {"a": (1, 0.99, 0.98), "b": (1.22, 1, 0.99), "c": (1.45, 1.25, 1)}[best]
    hardness = r.shuffled([0.78, 0.93, 1.07, 1.22])
    givens: Givens = {"size": size, "asked": r.choice(["A", "B", "C"])}
    fits = []
    for (name, k), factor in zip(PREDICTORS.items(), noise, strict=True):
        share, variance = k / (4 * int(size)), base * factor
        givens[name] = [
            printed(variance * (1 + 1.5 * share) * (h + r.uniform(-0.06, 0.06)), 1) for h in hardness
        ]
        fits.append(printed(variance * (1 - share), 1))
    return givens | {"fits": fits}


def solve(q: Draft, size: Count, asked: str, a: Column, b: Column, c: Column, fits: Column) -> None:
    q.require(
        len(a) == len(b) == len(c) == 4 and len(fits) == 3,
        "a, b and c need four folds, and fits three models",
    )
    q.require(min(a + b + c + fits) > 0, "a mean squared error must be positive")
    q.require(fits[0] >= fits[1] >= fits[2], "a larger model cannot fit the whole sample worse")
    models, row = [a, b, c], "ABC".index(asked)
    folds, means = models[row], [mean(model) for model in models]
    lowest, second, _ = sorted(means)
    q.require(second - lowest > 0.3, "two models are too close to choose between")
    q.ask(
        "error",
        sqrt(means[row]),
        no_root=means[row],
        not_averaged=sqrt(total(folds)),
        in_sample=sqrt(fits[row]),
        best_fold=sqrt(min(folds)),
        worst_fold=sqrt(max(folds)),
        divided_by_size=sqrt(means[row] / size),
    )
    winner = "ABC"[means.index(lowest)]
    q.choose("best", f"model-{winner.lower()}")
    columns = {f"Fold {fold + 1}": [model[fold] for model in models] for fold in range(4)}
    errors = table({"Model": list("ABC"), **columns, "Whole sample": fits})
    q.show(errors=errors, folds=folds, means=means, lowest=lowest, winner=winner)
