from quizgen.engine import (
    Column,
    Draft,
    Dummy,
    Givens,
    Random,
    Whole,
    dot,
    is_distribution,
    mean,
    shares,
    table,
    total,
    weighted_terms,
)


def draw(r: Random) -> Givens:
    values, share = list(r.story.values), r.choice([0.2, 0.3, 0.4, 0.6, 0.7])
    # Tenths within each row, so that the conditional probabilities come out exactly.
    rows = [shares(r.distinct(1, 9, size=2), 10) for _ in range(2)]
    rows.sort(key=lambda row: r.story.sign * dot(values, row))
    return {
        "values": values,
        "row0": [(p - p * share).round(2) for p in rows[0]],
        "row1": [(p * share).round(2) for p in rows[1]],
        "column": r.integer(1, 3),
        "group": r.integer(0, 1),
    }


def solve(q: Draft, values: Column, row0: Column, row1: Column, column: Whole, group: Dummy) -> None:
    q.require(len(values) == len(row0) == len(row1), "values, row0 and row1 must be equally long")
    q.require(len({y.value for y in values}) == len(values), "values must all differ")
    q.require(1 <= column <= len(values), "column is the place of a value, counted from 1")
    q.require(is_distribution([*row0, *row1]), "the probabilities must add up to 1, and none can be negative")
    g, j = int(group), int(column) - 1
    row, rest = (row1, row0) if g else (row0, row1)
    share, margins = total(row), [a + b for a, b in zip(row0, row1, strict=True)]
    q.require(0 < share < 1, "each row needs a positive probability")
    q.ask(
        "marginal",
        margins[j],
        bounds=(0, 1),
        one_cell=row[j],
        wrong_margin=total(row1 if values[j] == 1 else row0 if values[j] == 0 else row),
        cells_averaged=margins[j] / 2,
        cells_multiplied=row0[j] * row1[j] if row0[j] * row1[j] >= 0.01 else None,
        conditionals_added=row[j] / share + rest[j] / (1 - share),
        complement=1 - margins[j],
        cumulative=total(margins[: j + 1]) if 0 < j < len(values) - 1 else None,
    )
    weighted, other, direct = dot(values, row), dot(values, rest) / (1 - share), dot(values, margins)
    chances = [q.step(f"chance{place}", p / share) for place, p in enumerate(row)]
    conditional = q.ask(
        "conditional",
        dot(values, chances),
        unit=q.story.unit,
        joint_as_conditional=weighted,
        other_row_total=weighted / (1 - share),
        column_totals=dot(values, [p / margin for p, margin in zip(row, margins, strict=True)]),
        other_group=other,
        not_conditioned=direct,
        unweighted=mean(values),
    )
    q.ask(
        "overall",
        share * conditional + (1 - share) * other,
        unit=q.story.unit,
        unweighted=(conditional + other) / 2,
        weights_swapped=(1 - share) * conditional + share * other,
        means_added=conditional + other,
        one_term=share * conditional,
        divided_again=direct / 2,
        values_averaged=mean(values),
    )
    columns = {f"$Y = {y}$": [a, b] for y, a, b in zip(values, row0, row1, strict=True)}
    q.show(joint=table({"": ["$X = 0$", "$X = 1$"], **columns}), value=values[j], cells=[row0[j], row1[j]])
    q.show(means=[other, conditional] if g else [conditional, other])
    q.show(share=share, other=other, chances=chances, terms=weighted_terms(values, chances), g=g)
