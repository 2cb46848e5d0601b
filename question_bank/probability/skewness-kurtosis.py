from quizgen.engine import (
    Column,
    Draft,
    Givens,
    Number,
    Random,
    dot,
    is_distribution,
    number,
    shares,
    sqrt,
    table,
)


def draw(r: Random) -> Givens:
    return {
        "values": sorted(r.distinct(0, 9, size=3)),
        "probabilities": shares(sorted(r.distinct(1, 9, size=2)), 10),
    }


def solve(q: Draft, values: Column, probabilities: Column) -> None:
    q.require(
        len(values) == len(probabilities) and is_distribution(probabilities),
        "the probabilities must add up to 1",
    )
    centre = dot(values, probabilities)

    def moment(power: int, around: Number = centre) -> Number:
        return dot([(each - around) ** power for each in values], probabilities)

    variance, third, fourth = moment(2), q.step("third", moment(3)), q.step("fourth", moment(4))
    sd = q.step("sd", sqrt(variance))
    q.prefer(variance > 1.5 and abs(moment(3)) > 0.4 * sqrt(variance) ** 3, "the skewness should be clear")
    q.ask(
        "skewness",
        third / sd**3,
        not_standardised=third,
        divided_by_variance=third / variance,
        variance_cubed=third / variance**3,
        not_centred=moment(3, number(0)) / sd**3,
        deviations_reversed=-third / sd**3,
        divided_by_count=third / sd**3 / len(values),
    )
    q.ask(
        "kurtosis",
        fourth / variance**2,
        also=[fourth / sd**4],
        not_standardised=fourth,
        divided_by_variance=fourth / variance,
        variance_to_fourth=fourth / variance**4,
        not_centred=moment(4, number(0)) / variance**2,
        excess=fourth / variance**2 - 3,
        divided_by_count=fourth / variance**2 / len(values),
    )
    q.show(
        centre=centre,
        variance=variance,
        data=table({"Value": values, "Probability": probabilities}, across=True),
    )
