from quizgen.engine import Draft, Givens, NonZero, Number, Positive, Random, sqrt

CHANGES = {
    "sample": "same",
    "both": "same",
    "sd-x": "half",
    "variance-x": "half",
    "sd-u": "double",
    "variance-u": "double",
    "wide-x": "quarter",
    "wide-u": "fourfold",
}
REASONS = {
    "same": "The ratio of the standard deviations is unchanged, so the bias is too, at any sample size.",
    "half": "The standard deviation in the denominator doubles, so the bias halves.",
    "double": "The standard deviation in the numerator doubles, so the bias doubles.",
    "quarter": "The denominator is four times as large, so the bias falls to a quarter.",
    "fourfold": "The numerator is four times as large, and so is the bias.",
}


def draw(r: Random) -> Givens:
    known, spread = r.choice(["effect", "limit"]), r.choice(["standard deviation", "variance"])
    beta, rho = r.decimal(*r.story.beta, places=1), r.decimal(*r.story.rho)
    sd_u, sd_x = r.integer(*r.story.sd_u), r.integer(*r.story.sd_x)
    power = 2 if spread == "variance" else 1
    return {
        "known": known,
        "value": beta if known == "effect" else (r.decimal(*r.story.beta) + rho * sd_u / sd_x).round(2),
        "rho": rho,
        "spread": spread,
        "spread_u": sd_u**power,
        "spread_x": sd_x**power,
        "change": r.choice(list(CHANGES)),
    }


def solve(
    q: Draft,
    known: str,
    value: Number,
    rho: NonZero,
    spread: str,
    spread_u: Positive,
    spread_x: Positive,
    change: str,
) -> None:
    q.require(-1 < rho < 1, "rho must lie between −1 and 1")
    q.prefer(rho * q.story.rho[0] > 0, "the sign of rho does not suit the story")
    sd_u, sd_x = spread_u, spread_x
    if spread == "variance":
        sd_u, sd_x = q.step("sd_u", sqrt(spread_u)), q.step("sd_x", sqrt(spread_x))
    ratio = q.step("ratio", sd_u / sd_x, places=2)
    bias = q.step("bias", rho * ratio, places=2)
    way = 1 if known == "effect" else -1
    q.ask(
        "slope",
        value + way * bias,
        ratio_inverted=value + way * rho / ratio,
        variances=value + way * rho * ratio**2,
        rooted_again=value + way * rho * sqrt(ratio) if spread != "variance" else None,
        bias_only=bias,
        wrong_way=value - way * bias,
        correlation_only=value + way * rho,
        no_bias=value,
        no_correlation=value + way * ratio * rho / abs(rho),
        not_divided=value + way * rho * sd_u,
        correlation_as_covariance=value + way * rho / sd_x**2,
    )
    q.choose("change", CHANGES[change])
    q.show(sd_u=sd_u, sd_x=sd_x, reason=REASONS[CHANGES[change]])
