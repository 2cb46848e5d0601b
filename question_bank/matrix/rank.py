from quizgen.engine import Count, Draft, Givens, Random

DESIGNS = [
    "all-regions",
    "base-region",
    "all-of-both",
    "regional-trait",
    "trend",
    "changing-trait",
    "all-slopes",
    "square",
    "trait-and-trend",
]


def draw(r: Random) -> Givens:
    return {
        "groups": r.integer(3, 9),
        "periods": r.integer(3, 8),
        "each": r.integer(5, 15),
        "design": r.choice(DESIGNS),
    }


def solve(q: Draft, groups: Count, periods: Count, each: Count, design: str) -> None:
    q.require(
        groups >= 3 and periods >= 3 and each >= 2,
        "at least 3 regions, 3 years and 2 units in each are needed",
    )
    # The columns besides the ones and the story's regressor, and how many of them are redundant.
    added, redundant = {
        "all-regions": (groups, 1),
        "base-region": (groups - 1, 0),
        "all-of-both": (groups + periods, 2),
        "regional-trait": (groups, 1),
        "trend": (periods, 1),
        "changing-trait": (groups, 0),
        "all-slopes": (2 * groups, 2),
        "square": (periods, 0),
        "trait-and-trend": (groups + periods + 2, 4),
    }[design]
    columns, rows = added + 2, groups * periods * each
    q.ask(
        "rank",
        columns - redundant,
        places=0,
        may_coincide=True,
        all_columns=columns,
        ones_not_counted=columns - redundant - 1,
        ones_and_regressor_not_counted=columns - redundant - 2,
        one_dependence_missed=columns - redundant + 1 if redundant else None,
        residual_df=rows - columns + redundant,
        rows_counted=rows,
    )
    q.show(columns=columns, redundant=redundant, rows=rows)
