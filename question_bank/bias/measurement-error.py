from quizgen.engine import Draft, Givens, NonZero, Positive, Random, sqrt

RULES = {
    "x": "Noise in the regressor multiplies the slope by the true variance over the recorded variance.",
    "y": "Independent noise in the outcome leaves the limit of the slope unchanged.",
}


def draw(r: Random) -> Givens:
    noisy = "x" if r.chance(0.75) else "y"
    variance = r.integer(*r.story.variance[noisy])
    return {
        "noisy": noisy,
        "beta": r.decimal(*r.story.beta, places=1),
        "variance": variance,
        "noise": (variance * r.decimal(0.2, 0.6)).round(0),
    }


def solve(q: Draft, noisy: str, beta: NonZero, variance: Positive, noise: Positive) -> None:
    q.prefer(beta * q.story.beta[0] > 0, "the sign of beta does not suit the story")
    share = variance / (variance + noise)
    in_x = noisy == "x"
    q.ask(
        "limit",
        beta * q.step("share", share) if in_x else beta,
        averages_out=beta if in_x else None,
        attenuated=None if in_x else beta * share,
        noise_share=beta * (1 - share),
        inflated=beta / share,
        spread_of_outcome=None if in_x else beta / sqrt(share),
        rooted=beta * sqrt(share),
        over_true_variance=beta * (1 - noise / variance),
        share_only=share,
        variances_squared=beta * variance**2 / (variance**2 + noise**2) if in_x else None,
        bias_only=beta * (share - 1) if in_x else None,
    )
    q.show(rule=RULES[noisy])
