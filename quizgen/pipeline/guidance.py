"""Fills in a part's hints and rubric."""

from collections.abc import Iterable
from decimal import Decimal

from quizgen.catalog.outline import Item, PartOutline
from quizgen.model.question import Criterion
from quizgen.pipeline.prose import Filler


def hints(part: PartOutline, fill: Filler) -> tuple[str, ...]:
    return tuple(filter(None, (fill(item.text) for item in part.items("hints"))))


def rubric(items: Iterable[Item], points: str, fill: Filler, line: int) -> tuple[Criterion, ...]:
    """The lines that do not come out empty. They must add up to `points`, or the fault is reported at `line`."""
    lines = [(text, item) for item in items if (text := fill(item.text))]
    for _, item in lines:
        if not item.label[:1].isdigit():
            raise fill.error("Start a rubric line with its points: - `1`: States …", item.text.line)
    if (total := sum(Decimal(item.label) for _, item in lines)) != Decimal(points):
        raise fill.error(f"The rubric gives {total} points, but the part is worth {points}.", line)
    return tuple(Criterion(text, item.label) for text, item in lines)
