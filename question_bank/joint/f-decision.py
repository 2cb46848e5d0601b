from quizgen.engine import (
    Draft,
    Givens,
    Level,
    NonNegative,
    Number,
    Random,
    Whole,
    ask_last_slopes,
    chi2_critical,
    f_critical,
    printed,
    require_df,
    sqrt,
    t_critical,
)

LARGE = 1000  # from this many observations on, the question asks for the table's last row


def draw(r: Random) -> Givens:
    count, level = r.integer(2, 5), r.choice([0.10, 0.05, 0.01, 0.05])
    k, df = count + r.integer(2, 4), r.choice([15, 18, 20, 24, 30, 40, 60, None, None])
    # F is near enough to the critical value for a value from the wrong row or column to change the verdict.
    if r.chance():
        f = float(f_critical(int(count), df, level)) * r.uniform(1.04, 1.2)
    else:
        f = float(f_critical(int(count), None, level)) * r.uniform(0.88, 0.97)
    return {
        "n": r.integer(5000, 9000, step=100) if df is None else df + k + 1,
        "k": k,
        "restrictions": count,
        "f": printed(f, 2),
        "level": level,
        "t": (r.sign() * r.decimal(1.2, 1.9)).round(2),
    }


def solve(q: Draft, n: Whole, k: Whole, restrictions: Whole, f: NonNegative, level: Level, t: Number) -> None:
    df, count, large = require_df(q, n, k), int(restrictions), bool(n >= LARGE)
    q.require(2 <= count < k, "restrictions must be at least 2, and fewer than the k slopes")
    ask_last_slopes(q, k, count)
    row = None if large else int(df)

    def tabled(column: int, at: Number | float = level) -> Number:
        return f_critical(column, row, at).round(2)

    c = q.ask(
        "critical",
        q.critical_f(count, row, level),
        # A table of chi-squared gives the large-sample value too.
        also=[(chi2_critical(count, level).round(2) / count).round(2)] if large else [],
        bounds=(0, None),
        df_swapped=None if row is None else f_critical(row, count, level).round(2),
        t_value=t_critical(row, level).round(2),
        normal_value=None if large else t_critical(None, level).round(2),
        all_slopes=tabled(int(k)) if k <= 10 else None,
        one_too_many=tabled(count + 1),
        one_restriction=tabled(1),
        other_level=tabled(count, 0.01 if level == 0.05 else 0.05),
        chi_squared=(f_critical(count, None, level) * count).round(2) if large else None,
        last_row=f_critical(count, None, level).round(2) if df <= 60 else None,
    )
    q.decide("conclusion", f, c)
    q.ask(
        "single",
        t**2,
        bounds=(0, None),
        same_as_t=abs(t),
        rooted=sqrt(abs(t)),
        sign_kept=-(t**2) if t < 0 else None,
        doubled=2 * abs(t) if abs(abs(t) - 2) > 0.05 else None,
        over_count=t**2 / count,
        times_count=t**2 * count,
    )
    q.show(large=large)
