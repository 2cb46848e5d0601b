from quizgen.engine import Column, Draft, Givens, Random, dot, is_distribution, shares, sqrt, table, total


def draw(r: Random) -> Givens:
    cells = shares(sorted(r.distinct(1, 19, size=5)), 20)
    return {"row0": cells[:3], "row1": cells[3:], "values": sorted(r.distinct(0, 6, size=3))}


def solve(q: Draft, row0: Column, row1: Column, values: Column) -> None:
    q.require(len(row0) == len(row1) == len(values) == 3, "each row needs three cells")
    q.require(is_distribution([*row0, *row1]), "the six probabilities must add up to 1")
    marginal = [a + b for a, b in zip(row0, row1, strict=True)]
    mean_x, mean_y, product = total(row1), dot(values, marginal), dot(values, row1)
    square_y = dot([each**2 for each in values], marginal)
    var_x, var_y = mean_x * (1 - mean_x), square_y - mean_y**2
    covariance = q.ask(
        "covariance",
        product - mean_x * mean_y,
        places=4,
        means_not_subtracted=product,
        means_added=product + mean_x * mean_y,
        order_reversed=mean_x * mean_y - product,
        one_mean_subtracted=product - mean_y,
        divided_by_cells=(product - mean_x * mean_y) / 6,
        gap_in_means=(product - mean_x * mean_y) / var_x,
    )
    correlation = q.ask(
        "correlation",
        covariance / sqrt(q.step("var_x", var_x) * q.step("var_y", var_y)),
        bounds=(-1, 1),
        variances_used=covariance / (var_x * var_y),
        mean_squares_used=covariance / sqrt(mean_x * square_y),
        deviations_added=covariance / (sqrt(var_x) + sqrt(var_y)),
        squared=covariance**2 / (var_x * var_y),
        slope_given=covariance / var_x,
        sign_lost=abs(covariance) / sqrt(var_x * var_y) if covariance < 0 else None,
    )
    q.prefer(abs(correlation) > 0.25, "the link should be clear")
    columns = {f"$Y = {value}$": [a, b] for value, a, b in zip(values, row0, row1, strict=True)}
    q.show(
        joint=table({"": ["$X = 0$", "$X = 1$"], **columns}), mean_x=mean_x, mean_y=mean_y, product=product
    )
