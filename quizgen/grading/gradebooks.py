"""The marks as spreadsheets: our own, and those that Moodle and Brightspace import."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from quizgen.exam.headings import simplified
from quizgen.exam.record import Head
from quizgen.export.spreadsheet import to_csv
from quizgen.grading.scoring import Result
from quizgen.wording import plain


def tidy(points: Decimal) -> Decimal:
    """Still a number, or a spreadsheet's guard would take a negative one for a formula."""
    return Decimal(plain(points))


def marks_csv(results: Sequence[Result], labels: Sequence[str]) -> bytes:
    """What is not known stays empty."""
    rows: list[list[str | Decimal]] = [
        ["id", "name", "points", "out_of", "percent", "status", "unmarked", *labels]
    ]
    for result in results:
        if not result.sat:
            rows.append(
                [result.id, result.name, "", tidy(result.out_of), "", "missing", *[""] * (len(labels) + 1)]
            )
            continue
        percent = (100 * result.points / result.out_of).quantize(Decimal("0.1"), ROUND_HALF_UP)
        scores = (result.scores.get(label) for label in labels)
        rows.append(
            [
                *(result.id, result.name, tidy(result.points), tidy(result.out_of)),
                *((percent, "marked") if result.complete else ("", "incomplete")),
                " ".join(result.unmarked),
                *("" if score is None or score.points is None else tidy(score.points) for score in scores),
            ]
        )
    return to_csv(rows)


def platform_files(head: Head, results: Sequence[Result]) -> dict[str, bytes]:
    """Only complete marks go to a gradebook, where a partial one would look final."""
    item = " ".join(re.sub(r"[^\w -]", " ", head.title).split())[:100] or "Exam"
    rows = [(result.id, tidy(result.points)) for result in results if result.complete]
    by_username = simplified(head.id_column) == "username"
    brightspace = [
        "Username" if by_username else "OrgDefinedId",
        f"{item} Points Grade",
        "End-of-Line Indicator",
    ]
    return {
        "moodle-grades.csv": to_csv([["Username" if by_username else "ID number", item], *rows]),
        "brightspace-grades.csv": to_csv([brightspace, *((*row, "#") for row in rows)]),
    }
