"""Runs an export: has each template's variants rendered, and hands their pools to a platform's writer."""

from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path

from quizgen.export.lms.batch import Batch, make_batch
from quizgen.export.lms.brightspace import Brightspace
from quizgen.export.lms.canvas import Canvas
from quizgen.export.lms.moodle import Moodle
from quizgen.export.lms.qti21 import Qti21
from quizgen.export.lms.sources import Source, digest
from quizgen.export.lms.summary import Summary
from quizgen.export.lms.writer import Job, Pools, Writer
from quizgen.export.output import staging
from quizgen.export.progress_bar import with_progress
from quizgen.markup.source import printable
from quizgen.support.parallel import ordered_map

WRITERS: dict[str, type[Writer]] = {
    "moodle": Moodle,
    "brightspace": Brightspace,
    "canvas": Canvas,
    "qti21": Qti21,
}
_PARALLEL_FROM = 1000  # questions that repay the start of a worker


def write_export(
    platform: str, title: str, sources: list[Source], variants: int, out: Path, *, force: bool = False
) -> list[str]:
    """Writes `out`, or for Moodle perhaps numbered files beside it. Returns the lines of the summary."""
    summary, title = Summary(variants), " ".join(printable(title).split()) or "quizgen"
    job = Job(digest(title, variants, [source.id for source in sources]), title, out.name, variants)
    long = len(sources) * variants >= _PARALLEL_FROM
    with staging(out.parent) as stage:
        # Two writers: one that has rendered anything cannot be sent to a worker.
        work = partial(make_batch, WRITERS[platform](job), stage.room)
        with closing(ordered_map(work, enumerate(sources), worth_it=long and len(sources) > 1)) as made:
            batches = with_progress(made, len(sources), "Templates", long=long)
            advice = WRITERS[platform](job).write(_pools(batches, summary), stage)
        with stage.locked():
            if not force:
                stage.refuse_to_replace()
            written = sorted(stage.publish())
    files = str(written[0]) if len(written) == 1 else f"{written[0]} to {written[-1].name}"
    return [f"Wrote {files}: {summary.totals()}.", *advice, *summary.remarks()]


def _pools(batches: Iterable[Batch], summary: Summary) -> Pools:
    for batch in batches:
        summary.add(batch)
        for pool in batch.pools:
            yield pool, batch.rendered(pool)
