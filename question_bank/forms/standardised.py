from quizgen.engine import Draft, Givens, Number, Positive, Random


def draw(r: Random) -> Givens:
    s, sd_y = r.story, r.decimal(*r.story.sd_y, places=1)
    sd1, sd2 = (r.decimal(*limits, places=1) for limits in s.sds)
    first, second = r.shuffled([r.decimal(0.18, 0.32), r.decimal(0.38, 0.58)])
    return {
        "sd_y": sd_y,
        "sd1": sd1,
        "sd2": sd2,
        "b1": (s.signs[0] * first * sd_y / sd1).round(2),
        "b2": (s.signs[1] * second * sd_y / sd2).round(2),
    }


def solve(q: Draft, sd_y: Positive, sd1: Positive, sd2: Positive, b1: Number, b2: Number) -> None:
    beta = q.ask(
        "beta",
        b1 * sd1 / sd_y,
        places=3,
        ratio_inverted=b1 * sd_y / sd1,
        outcome_not_scaled=b1 * sd1,
        regressor_not_scaled=b1 / sd_y,
        variances_used=b1 * (sd1 / sd_y) ** 2,
        unchanged=b1,
        divided_by_own=b1 / sd1,
    )
    other = q.step("other", b2 * sd2 / sd_y)
    q.choose("larger", first=abs(beta) >= abs(other), second=abs(beta) < abs(other))
