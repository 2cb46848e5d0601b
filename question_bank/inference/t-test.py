from quizgen.engine import (
    TABLE_DF,
    Count,
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    Whole,
    draw_estimate,
    number,
    require_df,
    sqrt,
    symbol,
    t_critical,
    t_mistakes,
    table,
)


def draw(r: Random) -> Givens:
    k, df, level = r.integer(1, 4), r.choice(TABLE_DF[17:]), r.choice([0.10, 0.05, 0.05, 0.01])
    # The t statistic is near enough to the critical value to need the table, and as often above it as below.
    if r.chance():
        t = float(t_critical(df, level)) + r.uniform(0.1, 0.9)
    else:
        t = float(t_critical(None, level)) - r.uniform(0.1, 0.7)
    return {**draw_estimate(r, t, r.story.places), "n": df + k + 1, "k": k, "level": level}


def solve(q: Draft, estimate: Number, se: Positive, n: Whole, k: Count, level: Number) -> None:
    df = require_df(q, n, k)
    q.require(0.0001 <= level <= 0.4, "level is a proportion from 0.0001 to 0.4, such as 0.05")
    low, high = q.story.size
    q.prefer(low <= estimate * q.story.sign <= high, "the estimate does not suit the story")
    slope = [symbol("b1", r"\slope")]
    null = q.hypothesis(
        "null",
        "b1 = 0",
        symbols=slope,
        about_estimate="b1hat = 0",
        estimate_as_value=f"b1 = {estimate}",
        claim_in_null="b1 != 0",
    )
    q.hypothesis(
        "alternative",
        "b1 != 0",
        symbols=slope,
        about_estimate="b1hat != 0",
        side_from_estimate="b1 > 0" if estimate > 0 else "b1 < 0",
        equality_in_alternative="b1 = 0",
    )
    t = q.ask(
        "t",
        (estimate - null.value) / se,
        t_mistakes(estimate, se),
        root_n_again=estimate / se * sqrt(n),
        null_of_one=(estimate - 1) / se if se < 50 else None,
        sign_dropped=abs(estimate) / se if estimate < 0 else None,
    )
    c, other_level = q.critical_t(df, level, lookup=False), number(0.01 if level == 0.05 else 0.05)
    q.ask(
        "critical",
        c,
        places=3,
        may_coincide=True,
        whole_level_in_tail=t_critical(int(df), level, sides=1).round(3),
        another_level=t_critical(int(df), other_level).round(3),
    )
    q.decide("decision", abs(t), c)
    tails = sorted({*map(number, (0.10, 0.05, 0.025, 0.01, 0.005)), level / 2}, reverse=True)
    columns = {"Upper tail": [f"{100 * tail}%" for tail in tails]}
    columns["Critical value"] = [str(t_critical(int(df), tail, sides=1).round(3)) for tail in tails]
    q.show(criticals=table(columns, across=True), other_level=other_level)
