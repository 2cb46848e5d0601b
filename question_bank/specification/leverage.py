from quizgen.engine import Count, Draft, Givens, Number, Positive, Random, sqrt


def draw(r: Random) -> Givens:
    s, n = r.story, r.integer(15, 30)
    mean_x, ser = r.integer(*s.mean_x), r.decimal(*s.ser, places=1)
    sxx = (r.decimal(*s.sd_x) ** 2 * n).round(0)
    return {
        "n": n,
        "mean_x": mean_x,
        "sxx": sxx,
        "x": mean_x + sqrt(sxx * r.decimal(0.2, 0.38)).round(0),
        "ser": ser,
        "residual": (r.sign() * ser * r.decimal(1.1, 2.6)).round(1),
    }


def solve(
    q: Draft, n: Count, mean_x: Number, sxx: Positive, x: Number, ser: Positive, residual: Number
) -> None:
    share = (x - mean_x) ** 2 / sxx
    q.require(n > 3 and 1 / n + share < 1, "n must exceed 3, and x must be near enough to mean_x to fit sxx")
    h = q.ask(
        "leverage",
        1 / n + share,
        places=3,
        bounds=(0, 1),
        slope_only=share,
        not_squared=1 / n + (x - mean_x) / sxx,
        not_centred=1 / n + x**2 / sxx,
        complement=1 - 1 / n - share,
        average=2 / n,
        root_taken=sqrt(1 / n + share),
    )
    plain = residual / ser
    q.ask(
        "studentised",
        plain / sqrt(1 - h),
        leverage_ignored=plain,
        root_omitted=plain / (1 - h),
        leverage_for_rest=plain / sqrt(h),
        multiplied=plain * sqrt(1 - h),
        variance_below=plain / ser / (1 - h),
    )
