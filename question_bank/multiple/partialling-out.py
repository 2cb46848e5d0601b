from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    Whole,
    model_text,
    number,
    require_df,
    sqrt,
)


def draw(r: Random) -> Givens:
    s, n = r.story, r.integer(30, 90)
    sxx = (r.decimal(*s.sd_x) ** 2 * n).round(0)
    srr, slope = (sxx * r.decimal(0.45, 0.75)).round(0), r.decimal(*s.slope, places=3)
    return {
        "n": n,
        "sxx": sxx,
        "srr": srr,
        "sry": (slope * srr).round(0),
        "sxy": (slope * sxx * (1 + r.sign() * r.decimal(0.1, 0.22))).round(0),
        "ser": r.decimal(*s.ser),
    }


def solve(q: Draft, n: Whole, sxx: Positive, srr: Positive, sry: Number, sxy: Number, ser: Positive) -> None:
    require_df(q, n, number(3))
    q.require(srr <= sxx, "srr cannot exceed sxx")
    y, x, first, second = q.story.names
    q.model(
        "first",
        model_text(x, first, second),
        variables=[y, x, first, second],
        outcome_explained=model_text(y, first, second),
        one_control=model_text(x, first),
        outcome_included=model_text(x, first, second, y),
        full_regression=model_text(y, x, first, second),
        simple_regression=model_text(y, x),
        controls_only=model_text(first, second),
        direction_reversed=model_text(first, x, second),
    )
    q.ask(
        "slope",
        sry / srr,
        simple_slope=sxy / sxx,
        total_variation=sry / sxx,
        raw_numerator=sxy / srr,
        explained_part=(sxy - sry) / (sxx - srr),
        inverted=srr / sry,
    )
    q.ask(
        "error",
        ser / sqrt(srr),
        places=3,
        bounds=(0, None),
        all_variation=ser / sqrt(sxx),
        root_omitted=ser / srr,
        variance_reported=ser**2 / srr,
        like_a_mean=ser / sqrt(n),
        variance_above=ser**2 / sqrt(srr),
        mean_square=ser / sqrt(srr / n),
    )
    q.show(y=y, x=x)
