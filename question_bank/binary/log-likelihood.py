from quizgen.engine import Column, Draft, Givens, Link, Number, Random, draw_index, exp, ln, table, total

LABELS = ["A", "B", "C"]


def draw(r: Random) -> Givens:
    link = r.choice(["logit", "probit"])
    index = draw_index(r, link)
    return {
        "link": link,
        "b0": index["b0"],
        "b1": index["b1"],
        "x": r.distinct(*r.story.xs, size=3),
        "y": r.shuffled([0, 1, r.choice([0, 1])]),
        "label": r.choice(LABELS),
    }


def solve(q: Draft, link: str, b0: Number, b1: Number, x: Column, y: Column, label: str) -> None:
    q.require(len(x) == len(y) == 3 and set(y) <= {0, 1}, "x and y need three values each, and y is 0 or 1")
    model, row = Link(link), LABELS.index(label)
    indexes = [q.step(f"z{i}", b0 + b1 * each, places=2) for i, each in enumerate(x)]
    chances = [q.step(f"p{i}", model.probability(q, f"found{i}", z), places=3) for i, z in enumerate(indexes)]
    seen = [p if outcome == 1 else 1 - p for p, outcome in zip(chances, y, strict=True)]
    signed = 2 * y[row] - 1  # both curves are symmetric, so a 0 has the probability of minus the index
    seen[row] = q.ask(
        "contribution",
        seen[row],
        places=3,
        bounds=(0, 1),
        other_outcome=1 - seen[row],
        other_link=model.other.cdf(signed * indexes[row]),
        density=model.density(indexes[row]) if link == "probit" else None,
        both_factors=chances[row] * (1 - chances[row]),
        no_intercept=model.cdf(signed * b1 * x[row]),
    )
    key, swapped = total([ln(p) for p in seen]), total([ln(1 - p) for p in seen])
    q.ask(
        "total",
        key,
        all_ones=total([ln(p) for p in chances]),
        zeros_left_out=total([outcome * ln(p) for p, outcome in zip(chances, y, strict=True)]),
        swapped=swapped,
        both_terms=key + swapped,
        not_logged=exp(key),
        base_ten=key / ln(10),
        averaged=key / 3,
    )
    q.show(data=table({q.story.one.capitalize(): LABELS, r"$\x$": x, r"$\y$": y}, across=True))
    q.show(indexes=indexes, seen=seen, index=indexes[row], chance=chances[row], outcome=y[row])
