from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Positive,
    Random,
    Whole,
    printed,
    require_df,
    sqrt,
    t_critical,
    t_mistakes,
)


def draw(r: Random) -> Givens:
    df, level = r.choice([40, 50, 60, 80]), r.choice([0.10, 0.05, 0.01, 0.05])
    size, sxx = r.decimal(*r.story.size), printed((df + 1) * r.uniform(*r.story.spread) ** 2, -1)
    t = float(t_critical(df, level)) + r.choice([r.uniform(0.1, 0.6), -r.uniform(0.15, 0.6)])
    se = float(size) / t
    return {
        "n": df + 2,
        "slope": size if r.story.sign > 0 else -size,
        "usual": printed(se * (r.uniform(0.68, 0.88) if r.chance(0.65) else r.uniform(1.1, 1.25)), 3),
        "sxx": sxx,
        "weighted": printed((se * float(sxx)) ** 2 * df / (df + 2), -2),
        "level": level,
    }


def solve(
    q: Draft, n: Whole, slope: Number, usual: Positive, sxx: Positive, weighted: Positive, level: Level
) -> None:
    df = require_df(q, n, 1)
    q.prefer(slope * q.story.sign > 0, "the slope does not suit the story")
    factor, plain = q.step("factor", n / df, places=3), q.step("plain", weighted / sxx**2, places=3)
    variance = q.step("variance", factor * plain, places=3)
    se = q.ask(
        "se",
        sqrt(variance),
        places=3,
        bounds=(0, None),
        sxx_unsquared=sqrt(variance * sxx),
        no_square_root=variance,
        factor_omitted=sqrt(plain),
        factor_inverted=sqrt(plain / factor),
        factor_outside=factor * sqrt(plain),
        over_n=sqrt(variance / n),
        times_n=sqrt(plain * n),
        usual=usual,
    )
    mistakes = {
        "usual_se": slope / usual,
        "root_n_again": slope / se * sqrt(n),
        "over_root_n": slope / se / sqrt(n),
        "sign_dropped": -slope / se if slope < 0 else None,
    }
    t = q.ask("t", slope / se, t_mistakes(slope, se) | mistakes)
    q.decide("verdict", abs(t), q.critical_t(df, level))
