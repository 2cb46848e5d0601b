from quizgen.engine import Column, Draft, Givens, Number, Random, dot, mean, printed, table, total


def draw(r: Random) -> Givens:
    level, effect = r.uniform(*r.story.level), r.uniform(*r.story.effect)
    y0 = [printed(level, 1), printed(level + effect * r.uniform(1.8, 3), 1)]
    gaps = r.shuffled([printed(effect * r.uniform(0.4, 0.7), 1), printed(effect * r.uniform(1.2, 1.6), 1)])
    keen = (r.integer(100, 200, step=20), r.integer(40, 100, step=20))
    reluctant = (r.integer(20, 80, step=20), r.integer(120, 300, step=20))
    n1, n0 = zip(*r.shuffled([keen, reluctant]), strict=True)
    return {
        "n1": list(n1),
        "n0": list(n0),
        "y1": [y + gap for y, gap in zip(y0, gaps, strict=True)],
        "y0": y0,
        "target": r.choice(["all", "all", "treated", "treated", "untreated"]),
    }


def weighted(values: Column, counts: Column) -> Number:
    return dot(values, counts) / total(counts)


def solve(q: Draft, n1: Column, n0: Column, y1: Column, y0: Column, target: str) -> None:
    q.require(len(n1) == len(n0) == len(y1) == len(y0) == 2, "each column needs two values")
    q.require(min(*n1, *n0) > 0 and y0[0] < y0[1], "counts are positive, and y0 is higher in the second row")
    q.require(n1[0] * n0[1] != n1[1] * n0[0], "the share that is treated must differ between the rows")
    gaps = [y1[0] - y0[0], y1[1] - y0[1]]
    counts = {"all": [n1[0] + n0[0], n1[1] + n0[1]], "treated": n1, "untreated": n0}
    effects = {name: weighted(gaps, each) for name, each in counts.items()}
    raw = q.step("mean1", weighted(y1, n1)) - q.step("mean0", weighted(y0, n0))
    q.ask(
        "raw",
        raw,
        unit=q.story.unit,
        unweighted=mean(gaps),
        common_weights=effects["all"],
        treated_weights=effects["treated"],
        weights_swapped=weighted(y1, n0) - weighted(y0, n1),
        summed=total(gaps),
        reversed=-raw,
    )
    others = {f"for_{name}": each for name, each in effects.items() if name != target}
    q.ask(
        "effect",
        effects[target],
        others,
        unit=q.story.unit,
        first_row=gaps[0],
        second_row=gaps[1],
        halved=effects[target] / 2,
        raw_gap=raw,
        unweighted=mean(gaps),
        summed=total(gaps),
    )
    columns = {"Number treated": n1, "Treated mean": y1, "Number untreated": n0, "Untreated mean": y0}
    is_upward = n1[1] * n0[0] > n1[0] * n0[1]
    q.show(data=table({"Group": q.story.groups, **columns}), gaps=gaps, weights=counts[target])
    q.show(is_upward=is_upward, favoured=q.story.groups[1 if is_upward else 0])
