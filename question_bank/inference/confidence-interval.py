from quizgen.engine import (
    TABLE_DF,
    Confidence,
    Count,
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    Whole,
    ask_limits,
    limit_mistakes,
    printed,
    require_df,
    sqrt,
    t_critical,
)


def draw(r: Random) -> Givens:
    k, size = r.integer(1, 4), r.decimal(*r.story.size)
    se = printed(float(size) / r.uniform(1.8, 4.5), 2)
    centre = float(size * r.story.sign) + float(se) * r.uniform(-0.8, 0.8)
    margin = float(se) * r.uniform(0.5, 0.9)
    return {
        "estimate": size if r.story.sign > 0 else -size,
        "se": se,
        "n": r.choice(TABLE_DF[13:34]) + k + 1,
        "k": k,
        "confidence": r.choice([90, 95, 95, 99]),
        "second_lower": printed(centre - margin, 2),
        "second_upper": printed(centre + margin, 2),
    }


def solve(
    q: Draft,
    estimate: Number,
    se: Positive,
    n: Whole,
    k: Count,
    confidence: Confidence,
    second_lower: Number,
    second_upper: Number,
) -> None:
    df, level = require_df(q, n, k), 1 - confidence / 100
    q.require(second_lower < second_upper, "second_lower must be below second_upper")
    q.prefer(estimate * q.story.sign > 0, "the estimate does not suit the story")
    margin = q.step("margin", q.critical_t(df, level) * se)
    q.prefer(abs(margin / abs(estimate) - 1) > 0.03, "a limit is too near zero for a clear verdict")

    def mistakes(side: int) -> dict[str, Number | None]:
        return limit_mistakes(estimate, se, int(df), level, side) | {
            "root_n_again": estimate + side * margin / sqrt(n),
            "normal_value": estimate + side * t_critical(None, level).round(3) * se if df <= 30 else None,
        }

    ask_limits(q, estimate, margin, mistakes)

    half = (second_upper - second_lower) / 2
    q.ask(
        "implied_se",
        half / 1.96,
        places=3,
        bounds=(0, None),
        whole_width=2 * half / 1.96,
        margin=half,
        width=2 * half,
        times_c=half * 1.96,
        one_sided_value=half / 1.645,
        c_for_99=half / 2.576,
        halved_twice=half / 2 / 1.96,
        variance=(half / 1.96) ** 2,
    )
    q.show(level=level)
