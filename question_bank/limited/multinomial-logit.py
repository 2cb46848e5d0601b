from quizgen.engine import Column, Count, Draft, Givens, Number, Random, Whole, exp, number, table, total


def draw(r: Random) -> Givens:
    x, signs = r.integer(*r.story.xs), r.story.signs
    slopes = [signs[0] * r.decimal(0.06, 0.16), signs[1] * r.decimal(0.2, 0.34)]
    intercepts = [r.decimal(-1.1, 1.1) - slope * x for slope in slopes]
    return {
        "intercepts": intercepts,
        "slopes": slopes,
        "x": x,
        "asked": r.integer(0, 2),
        "step": r.integer(2, 3),
    }


def solve(q: Draft, intercepts: Column, slopes: Column, x: Number, asked: Whole, step: Count) -> None:
    q.require(len(intercepts) == len(slopes) == 2, "there are two intercepts and two slopes")
    q.require(asked in (0, 1, 2), "asked is 0, 1 or 2")
    indexes = [number(0), *(a + b * x for a, b in zip(intercepts, slopes, strict=True))]
    weights = [number(1), *(q.step(f"weight{i}", exp(indexes[i]), places=3) for i in (1, 2))]
    own, bare = weights[asked], [number(1), *(exp(b * x) for b in slopes)]
    p = own / total(weights)
    q.ask(
        "p",
        p,
        places=3,
        bounds=(0, 1),
        base_left_out=own / (total(weights) - 1),
        binary=own / (1 + weights[asked or 1]),
        base_index_one=own / (total(weights) - 1 + exp(1)) if asked else None,
        no_intercepts=bare[asked] / total(bare),
        other_choice=min(each for i, each in enumerate(weights) if i != asked) / total(weights),
        complement=1 - p,
    )
    gap = slopes[1] - slopes[0]
    q.ask(
        "factor",
        exp(step * gap),
        against_base=exp(step * slopes[1]),
        reversed=exp(-step * gap),
        log_change=step * gap,
        percentage=100 * (exp(step * gap) - 1),
        one_unit=exp(gap),
        times_step=step * exp(gap),
        slopes_added=exp(step * total(slopes)),
    )
    columns = {"Alternative": q.story.choices[1:], "Intercept": intercepts, r"Slope on $\x$": slopes}
    q.show(data=table(columns), indexes=indexes)
