from quizgen.engine import (
    Column,
    Draft,
    Givens,
    Link,
    NonZero,
    Number,
    Random,
    dot,
    is_distribution,
    mean,
    shares,
    table,
    weighted_terms,
)


def draw(r: Random) -> Givens:
    link, (low, high) = r.choice(["logit", "probit"]), r.story.xs
    b1 = r.story.x_sign * (r.decimal(0.3, 0.48) if link == "logit" else r.decimal(0.18, 0.3))
    return {
        "link": link,
        "b0": (-b1 * r.decimal(low + 3, high - 3)).round(2),
        "b1": b1,
        "x": [low, r.integer(low + 3, high - 3), high],
        "weights": shares([r.integer(1, 4), r.integer(7, 9)], 10),
    }


def solve(q: Draft, link: str, b0: Number, b1: NonZero, x: Column, weights: Column) -> None:
    q.require(len(x) == len(weights) == 3, "x and weights need three values each")
    q.require(is_distribution(weights), "the weights are shares that add up to 1")
    model, scale = Link(link), 100 * b1
    indexes = [b0 + b1 * each for each in x]
    slopes = [q.step(f"slope{i}", model.density(z), places=3) for i, z in enumerate(indexes)]
    mean_x = dot(weights, x)
    centre = q.step("centre", b0 + b1 * mean_x, places=2)
    average = scale * dot(weights, slopes)
    typical = scale * q.step("steepness", model.density(centre), places=3)
    q.ask(
        "average",
        average,
        unit="percentage points",
        at_the_mean=typical,
        coefficient=scale,
        unweighted=scale * mean(slopes),
        height_for_slope=scale * dot(weights, [model.cdf(z) for z in indexes]),
        divided_again=average / 3,
        proportion=average / 100,
        other_link=scale * dot(weights, [model.other.density(z) for z in indexes]),
    )
    q.ask(
        "typical",
        typical,
        unit="percentage points",
        averaged_effects=average,
        coefficient=scale,
        height_for_slope=scale * model.cdf(centre),
        other_link=scale * model.other.density(centre),
        no_intercept=scale * model.density(b1 * mean_x),
        proportion=typical / 100,
    )
    q.show(data=table({r"$\x$": x, "Share of the sample": weights}, across=True), mean_x=mean_x)
    q.show(indexes=indexes, weighted=weighted_terms([each.round(4) for each in slopes], weights))
