from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Level,
    Positive,
    Random,
    f_critical,
    number,
    printed,
    sqrt,
    symbol,
    table,
)

VARIANCES = [symbol("v1", "v_1", positive=True), symbol("v2", "v_2", positive=True)]


def draw(r: Random) -> Givens:
    k, df, level = r.integer(1, 3), r.integer(10, 24), r.choice([0.05, 0.05, 0.01])
    middle, suspected = 2 * ((df + k) / 3).round(0), r.choice(["rises", "rises", "falls"])
    ratio = float(f_critical(int(df), int(df), level)) * (
        r.uniform(1.1, 1.5) if r.chance() else r.uniform(0.65, 0.9)
    )
    small = r.uniform(80, 600)
    low, high = (small, small * ratio) if suspected == "rises" else (small * ratio, small)
    sums = {"ssr_low": printed(low, 1), "ssr_high": printed(high, 1)}
    return {
        "n": 2 * (df + k + 1) + middle,
        "middle": middle,
        "k": k,
        "suspected": suspected,
        "level": level,
        **sums,
    }


def ask_hypotheses(q: Draft, suspected: str) -> None:
    claim, opposite = ("v2 > v1", "v2 < v1") if suspected == "rises" else ("v2 < v1", "v2 > v1")
    q.hypothesis(
        "null", "v2 = v1", symbols=VARIANCES, both_zero="v1 = 0, v2 = 0", unequal="v2 != v1", suspicion=claim
    )
    q.hypothesis(
        "alternative", claim, symbols=VARIANCES, two_sided="v2 != v1", other_side=opposite, equal="v2 = v1"
    )


def solve(
    q: Draft,
    n: Count,
    middle: Count,
    k: Count,
    suspected: str,
    ssr_low: Positive,
    ssr_high: Positive,
    level: Level,
) -> None:
    size = (n - middle) / 2
    df = size - k - 1
    q.require(
        size == size.round(0) and df >= 3, "the groups must be equal, with at least 3 degrees of freedom"
    )
    ask_hypotheses(q, suspected)
    q.ask(
        "df",
        df,
        places=0,
        bounds=(1, None),
        group_size=size,
        intercept_forgotten=df + 1,
        middle_kept=df + middle / 2,
        both_regressions=df - k - 1,
        middle_twice=df - middle / 2,
    )
    top, bottom = (ssr_high, ssr_low) if suspected == "rises" else (ssr_low, ssr_high)
    f = q.ask(
        "f",
        top / bottom,
        inverted=bottom / top,
        rooted=sqrt(top / bottom),
        squared=(top / bottom) ** 2,
        relative_gap=(top - bottom) / bottom,
        nested_formula=(top - bottom) / (k + 1) / (bottom / df),
    )
    # The question prints the exact critical value, so no other table can change the verdict.
    c = f_critical(int(df), int(df), level).round(2)
    q.choose("decision", reject=f > c, fail_to_reject=f <= c)
    # The table starts at a multiple of 8, so that the right column has no fixed place in it.
    rows = [row for row in range(int(df) // 8 * 8, int(df) // 8 * 8 + 8) if row]
    values = [f"{float(f_critical(row, row, level)):.2f}" for row in rows]
    criticals = table({"$d$": [number(row) for row in rows], "Critical value": values}, across=True)
    q.show(size=size, top=top, bottom=bottom, criticals=criticals, c=c, reject=f > c)
