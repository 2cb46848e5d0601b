from quizgen.engine import (
    LEVELS,
    T_LEVELS,
    Draft,
    Givens,
    Level,
    Number,
    Random,
    Whole,
    number,
    require_df,
    t_critical,
    where,
)


def draw(r: Random) -> Givens:
    return {"n": r.integer(15, 30), "k": r.integer(2, 5), "level": r.choice(LEVELS), "sides": r.integer(1, 2)}


def solve(q: Draft, n: Whole, k: Whole, level: Level, sides: Whole) -> None:
    left = require_df(q, n, k)
    q.require(1 <= k <= 5, "k counts the slopes, and the stories have 1 to 5")
    q.require(sides in (1, 2), "sides is 1 or 2")
    df = q.ask(
        "df",
        left,
        places=0,
        bounds=(1, None),
        sample_size=n,
        n_minus_one=n - 1,
        intercept_forgotten=n - k,
        n_minus_two=n - 2 if k > 1 else None,
        intercept_counted=left - 1,
        slopes=k,
        coefficients=k + 1,
    )

    def tabled(row: Number) -> Number:
        return t_critical(int(row), level, int(sides)).round(3)

    # The table also has the rows for miscounted degrees of freedom, or it would give the right number away.
    q.t_table(k, k + 1, *range(max(1, int(left) - 2), int(n) + 1))
    c = tabled(left)
    for shift in range(-2, int(k) + 2):  # a student who miscounts goes on in that row
        if shift and left + shift > 0:
            c = where(df == left + shift, tabled(left + shift), c)
    other_level = number(0.01 if level == 0.05 else 0.05)
    other_tails = t_critical(int(left), level, 3 - int(sides)).round(3)
    columns = [t_critical(int(left), each).round(3) for each in T_LEVELS]
    named = (tabled(left), other_tails, t_critical(int(left), other_level, int(sides)).round(3))
    far, farther, *_ = [value for value in columns if value not in named]
    q.ask(
        "critical",
        c,
        places=3,
        bounds=(0, None),
        one_sided=other_tails if sides == 2 else None,
        two_sided=other_tails if sides == 1 else None,
        normal=t_critical(None, level, int(sides)),
        row_n=tabled(n),
        row_n_minus_one=tabled(n - 1),
        row_too_high=tabled(left + 1),
        row_too_low=tabled(left - 1) if left > 1 else None,
        row_k=tabled(k),
        other_level=named[-1],
        wrong_column=far,
        another_column=farther,
    )
    *first, last = [q.story.x, *q.story.controls][: int(k)]
    q.show(regressors=f"{', '.join(first)} and {last}" if first else last, other_level=other_level)
