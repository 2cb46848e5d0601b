from quizgen.engine import (
    Column,
    Draft,
    Givens,
    Random,
    Whole,
    dot,
    is_distribution,
    mean,
    shares,
    sqrt,
    table,
    weighted_terms,
)


def draw(r: Random) -> Givens:
    return {
        "values": r.distinct(*r.story.range, size=4),
        "probabilities": shares(r.distinct(1, 19, size=3), 20),
        "missing": r.choice([0, 0, 0, 2, 3, 4]),
    }


def solve(q: Draft, values: Column, probabilities: Column, missing: Whole) -> None:
    size = len(values)
    q.require(size == len(probabilities), "values and probabilities must be equally many")
    q.require(len({x.value for x in values}) == size >= 2, "values must be two or more different numbers")
    q.require(0 <= missing <= size, "missing is the place of the hidden probability, or 0 for none")
    q.require(is_distribution(probabilities), "the probabilities must add up to 1, and none can be negative")
    exact, hidden = dot(values, probabilities), int(missing) - 1
    likeliest = [x for x, p in zip(values, probabilities, strict=True) if p == max(probabilities)]
    mean_square = dot([x**2 for x in values], probabilities)
    expected = q.ask(
        "mean",
        exact,
        unit=q.story.unit,
        unweighted=mean(values),
        most_likely=likeliest[0] if len(likeliest) == 1 else None,
        divided_again=exact / size,
        term_left_out=exact - values[hidden] * probabilities[hidden] if missing else None,
        values_squared=mean_square,
        loss_as_gain=dot(map(abs, values), probabilities) if min(values) < 0 else None,
    )
    squares, variance = [(x - expected) ** 2 for x in values], mean_square - exact**2
    q.ask(
        "variance",
        q.step("mean_square", mean_square) - q.step("squared_mean", expected**2, 2),
        also=[dot(squares, probabilities)],
        bounds=(0, None),
        mean_unsquared=mean_square - expected,
        mean_not_subtracted=mean_square,
        mean_added=mean_square + expected**2,
        standard_deviation=sqrt(variance),
        unweighted=mean(squares),
        divided_again=variance / size,
        absolute_deviations=dot([abs(x - expected) for x in values], probabilities),
    )
    cells = ["?" if place == hidden else p for place, p in enumerate(probabilities)]
    q.show(
        distribution=table({r"Value of $\x$": values, "Probability": cells}, across=True),
        hidden=probabilities[hidden],
        mean_terms=weighted_terms(values, probabilities),
        square_terms=weighted_terms([x**2 for x in values], probabilities),
        sd=sqrt(variance),
    )
