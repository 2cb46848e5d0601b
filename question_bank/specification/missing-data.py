from quizgen.engine import Count, Draft, Givens, Random, sqrt


def draw(r: Random) -> Givens:
    n = r.integer(200, 600, step=10)
    first, second = ((n * r.decimal(0.2, 0.32)).round(0) for _ in range(2))
    return {"n": n, "first": first, "second": second, "both": (n * r.decimal(0.06, 0.12)).round(0)}


def solve(q: Draft, n: Count, first: Count, second: Count, both: Count) -> None:
    q.require(both <= min(first, second), "both cannot exceed first or second")
    complete = n - first - second + both
    q.require(complete > 3, "more than three observations must be complete")
    df = q.ask(
        "df",
        complete - 3,
        places=0,
        overlap_twice=complete - both - 3,
        overlap_added=complete - 2 * both - 3,
        overlap_kept=complete + both - 3,
        only_both=n - both - 3,
        none_dropped=n - 3,
        first_only=n - first - 3,
    )
    ratio = n / complete
    q.ask(
        "factor",
        sqrt(n / (df + 3)),
        also=[sqrt((n - 3) / df)],
        variance_factor=ratio,
        inverted=sqrt(1 / ratio),
        share_kept=1 / ratio,
        lost_counted=sqrt(n / (n - complete)),
    )
    q.show(complete=complete)
