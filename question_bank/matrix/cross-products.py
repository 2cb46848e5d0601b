from quizgen.engine import Column, Count, Draft, Givens, Random, Whole, dot, table, total, weighted_terms


def draw(r: Random) -> Givens:
    x1, x2 = r.distinct(1, 6, size=4), r.distinct(1, 7, size=4)
    y = [a + b + r.integer(5, 10) for a, b in zip(x1, x2, strict=True)]
    return {"x1": x1, "x2": x2, "y": y, "row": r.integer(2, 3), "n": r.integer(40, 90), "k": r.integer(3, 7)}


def solve(q: Draft, x1: Column, x2: Column, y: Column, row: Whole, n: Count, k: Count) -> None:
    q.require(len(x1) == len(x2) == len(y) >= 3, "x1, x2 and y need the same length, of at least 3")
    q.require(row in (2, 3), "row is 2 or 3")
    q.require(n > k + 1, "n must exceed k + 1")
    q.ask(
        "entry",
        dot(x1, x2),
        places=0,
        product_of_sums=total(x1) * total(x2),
        ones_forgotten=dot(x2, y) if row == 2 else None,
        rows_multiplied=1 + x1[1] * x1[2] + x2[1] * x2[2],
        averaged=dot(x1, x2) / len(y),
        diagonal_element=max(dot(x1, x1), dot(x2, x2)),
        single_sum=total(x1),
    )
    own, other = (x1, x2) if row == 2 else (x2, x1)
    q.ask(
        "moment",
        dot(own, y),
        places=0,
        product_of_sums=total(own) * total(y),
        other_regressor=dot(other, y),
        first_element=total(y),
        outcome_squared=dot(y, y),
        averaged=dot(own, y) / len(y),
    )
    q.show(
        data=table(
            {q.story.one.capitalize(): range(1, len(y) + 1), r"$\y$": y, r"$\x_1$": x1, r"$\x_2$": x2}
        ),
        design=r" \\ ".join(f"1 & {a} & {b}" for a, b in zip(x1, x2, strict=True)),
        entry_terms=weighted_terms(x1, x2),
        moment_terms=weighted_terms(own, y),
    )
