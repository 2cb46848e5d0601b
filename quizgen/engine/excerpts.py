"""The rows of a statistical table that a question prints where there is no appendix to turn to."""

from quizgen.model.question import Lookup
from quizgen.pipeline.random import Random
from quizgen.solvers.tables import standard_rows, table

_EXCERPT_ROWS = 5


def excerpt(name: str, needed: set[int], r: Random) -> Lookup:
    """The needed rows with a few neighbours. Their place in the excerpt is random, so it gives no df away."""
    every, shown = sorted({*standard_rows(name), *needed}), set()
    for row in sorted(needed):
        first = max(
            0, min(every.index(row) - int(r.integer(0, _EXCERPT_ROWS - 1)), len(every) - _EXCERPT_ROWS)
        )
        shown.update(every[first : first + _EXCERPT_ROWS])
    # Fill any gap of a row or two between the excerpts, which would look like a misprint.
    shown |= {
        row
        for at, row in enumerate(every)
        if shown & {*every[max(0, at - 2) : at]} and shown & {*every[at + 1 : at + 3]}
    }
    return Lookup(name, tuple(sorted(needed)), table(name, shown).markdown())
