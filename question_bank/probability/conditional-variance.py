from quizgen.engine import Draft, Givens, Number, Positive, Random, Share, sqrt


def draw(r: Random) -> Givens:
    mean0, sd0 = r.integer(*r.story.means), r.integer(3, 5)
    mean1, sd1 = mean0 + r.integer(4, 9), sd0 + r.integer(1, 3)
    return {
        "share": r.choice([0.2, 0.25, 0.3, 0.4, 0.6, 0.7]),
        "mean0": mean0,
        "mean1": mean1,
        "square0": mean0**2 + sd0**2,
        "variance1": sd1**2,
    }


def solve(
    q: Draft, share: Share, mean0: Number, mean1: Number, square0: Positive, variance1: Positive
) -> None:
    q.require(square0 > mean0**2, "the mean of the square must exceed the squared mean")
    overall = share * mean1 + (1 - share) * mean0
    variance0 = q.ask(
        "within",
        square0 - mean0**2,
        places=0,
        mean_not_squared=square0 - mean0,
        mean_not_subtracted=square0,
        root_taken=sqrt(square0 - mean0**2),
        overall_mean_used=square0 - overall**2,
        weighted_by_share=(1 - share) * (square0 - mean0**2),
    )
    inside = q.step("inside", share * variance1 + (1 - share) * variance0)
    between = q.step("between", share * (1 - share) * (mean1 - mean0) ** 2)
    q.ask(
        "variance",
        inside + between,
        within_only=inside,
        between_only=between,
        variances_added=variance0 + variance1,
        gap_unweighted=inside + (mean1 - mean0) ** 2,
        weights_squared=share**2 * variance1 + (1 - share) ** 2 * variance0,
        variances_unweighted=variance0 + variance1 + between,
    )
