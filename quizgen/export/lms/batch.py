"""One template's share of an export: its variants, made and rendered. They wait on disk for their turn."""

import pickle
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from quizgen.catalog.entry import MOST_PARTS
from quizgen.export.lms.adapt import adapted, has_follow_through
from quizgen.export.lms.pools import Pool, items, pools, shape
from quizgen.export.lms.sources import Source
from quizgen.export.lms.writer import Rendered, Writer
from quizgen.model.question import Question

_MOST_DRAWS_A_VARIANT = 20


class Batch(NamedTuple):
    name: str
    size: int  # variants
    pools: list[Pool]
    changes: list[str]
    folder: Path

    def rendered(self, pool: Pool) -> Iterator[Rendered]:
        """The pool's items. They can be read only once, as their file is then deleted."""
        with (self.folder / pool.id).open("rb") as file:
            for _ in range(self.size):
                yield pickle.load(file)
        (self.folder / pool.id).unlink()


def make_batch(writer: Writer, folder: Path, numbered: tuple[int, Source]) -> Batch:
    (index, source), wanted = numbered, writer.job.variants
    changes: list[str] = []
    own: list[Pool] = []
    size, serial = 0, index * wanted * MOST_PARTS
    with ExitStack() as stack:
        for size, question in enumerate(islice(_alike(source, writer, changes), wanted), 1):
            if not own:
                own = list(pools(source, question, writer.together))
                files = [stack.enter_context((folder / pool.id).open("wb")) for pool in own]
            for pool, item, file in zip(own, items(question, size, own, writer.together), files, strict=True):
                pickle.dump(writer.render(pool, item, serial), file)
                changes += writer.changes(item)
                serial += 1
    if size < source.draws:
        changes.append("The plan repeats this template more often than it has variants here.")
    own = [pool._replace(draws=min(source.draws, size)) for pool in own]
    return Batch(source.name, size, own, list(dict.fromkeys(changes)), folder)


def _alike(source: Source, writer: Writer, changes: list[str]) -> Iterator[Question]:
    """The variants, adapted to the platform, whose items are worth the same as the first one's."""
    points = None
    for number, made in enumerate(islice(source.questions(), writer.job.variants * _MOST_DRAWS_A_VARIANT)):
        question = adapted(made, f"{source.id} {number}", writer.too_fine, changes.append)
        if points is None:
            points = shape(question, writer.together)
            if any(part.kind == "number" for part in question.parts):
                changes.append("No half points for early rounding: a number is right or wrong.")
            if has_follow_through(made):
                changes.append("No follow-through: each part is marked against its own key.")
        if shape(question, writer.together) == points:
            yield question
        else:
            changes.append("Variants whose parts are worth other points than the first's were passed over.")
