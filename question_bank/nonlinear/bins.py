from quizgen.engine import (
    Column,
    Draft,
    Givens,
    Positive,
    Random,
    Whole,
    ask_f,
    coefficients,
    dot,
    draw_f,
    moments,
    number,
    printed,
    require_df,
)


def draw(r: Random) -> Givens:
    first, df = r.integer(*r.story.step), r.choice([60, 120])
    bend = r.sign()
    gaps = [first, 2 * first + bend * r.integer(2, 6), 3 * first + bend * r.integer(10, 16)]
    # With four groups of equal size, the line's loss of fit follows from the groups' means.
    misses = moments([number(each) for each in range(4)], [number(0), *gaps]).residuals
    loss = float(dot(misses, misses) * (df + 4) / 4)
    ssr = loss / 2 / float(draw_f(r, 2, df, 0.05)) * float(df)
    return {
        "n": df + 4,
        "gaps": gaps,
        "start": r.integer(1, 2),
        "ssr_dummies": printed(ssr, 0),
        "ssr_line": printed(ssr + loss, 0),
    }


def solve(q: Draft, n: Whole, gaps: Column, start: Whole, ssr_dummies: Positive, ssr_line: Positive) -> None:
    q.require(len(gaps) == 3, "gaps needs three values")
    q.require(start in (1, 2), "start must be 1 or 2")
    q.require(ssr_line > ssr_dummies, "ssr_line must exceed ssr_dummies")
    df, before, after = require_df(q, n, number(3)), gaps[int(start) - 1], gaps[int(start)]
    q.ask(
        "step",
        after - before,
        places=0,
        unit=q.story.unit,
        from_base=after,
        starting_group=before,
        added=after + before,
        divided_by_value=(after - before) / (start + 1),
        reversed=before - after,
        average_step=after / (start + 1),
    )
    q.hypothesis(
        "null",
        "b2 = 2*b1, b3 = 3*b1",
        symbols=coefficients(3),
        no_relation="b1 = 0, b2 = 0, b3 = 0",
        equal_gaps="b1 = b2, b2 = b3",
        higher_terms_zero="b2 = 0, b3 = 0",
        one_restriction="b2 = 2*b1",
    )
    gain = ssr_line - ssr_dummies
    mistakes = {
        "f_intercept_restricted": None,
        "every_dummy_counted": gain / 3 / (ssr_dummies / df),
        "not_differenced": ssr_line / 2 / (ssr_dummies / df),
    }
    f = ask_f(q, "f", gain, ssr_dummies, number(2), df, mistakes)
    q.decide("decision", f, q.critical_f(2, df, 0.05))
