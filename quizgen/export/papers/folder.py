"""What may happen to the files that are already in an exam's folder."""

import filecmp
from hashlib import sha256
from pathlib import Path
from shlex import quote

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.exam import record
from quizgen.export.output import Staging
from quizgen.export.papers.response_sheets import has_answers, stage_blank_sheets

RECORD = "exam.json"
_OURS = (
    *("paper.pdf", "paper.html", "key.pdf", "key.html", "print.pdf", "print-[0-9]*.pdf", "data-*-q[0-9]*-*"),
    *("papers/paper-*", "papers/data-*", "keys/key-*"),
)


class Issued:
    """The exam that the folder holds. A new one must keep each of its papers, unless it comes by force.

    Papers are compared as they are made, so that a long run is refused at its start.
    """

    def __init__(self, folder: Path, head: record.Head, force: bool) -> None:
        self._folder, self._force, self._may_grow = folder, force, bool(head.id_column)
        self._stamp = self._record_stamp()
        self._kept, self._papers, self._seed = False, {}, ""
        if self._stamp:
            try:
                old = record.Record(folder / RECORD)
                self._papers = dict(
                    zip(old.ids, (sha256(raw).digest() for raw in old.raw_papers()), strict=True)
                )
                self._kept = replace(old.head, code=head.code) == head
                self._seed = head.seed if old.head.seed == head.seed else ""
            except QuizgenError:
                pass  # whatever it is, it is not this exam
            if not self._kept:
                self._replace("its title, sections or other settings differ" if self._seed else "")

    def compare(self, paper_id: str, encoded: bytes) -> None:
        old = self._papers.pop(paper_id, None)
        if self._kept and old != sha256(encoded).digest() and (old or not self._may_grow):
            self._replace(
                f"paper {paper_id} has another name or other questions"
                if old
                else f"it has no paper {paper_id}"
            )

    def publish(self, stage: Staging, blank_sheet: list[list[str]]) -> list[Path]:
        """Call it under the folder's lock."""
        folder = self._folder
        if self._record_stamp() != self._stamp:  # another run came first
            self._kept = filecmp.cmp(stage.path(RECORD), folder / RECORD, shallow=False)
            if not self._kept:
                self._replace()
        elif self._papers:
            self._replace(f"its paper {next(iter(self._papers))} would be lost" if self._kept else "")
        elif not self._stamp and not self._force:
            stage.refuse_to_replace()
        if blank_sheet:
            stage_blank_sheets(stage, blank_sheet)
        # A replaced exam's papers and keys must not stay among the new ones.
        stale = _OURS if self._record_stamp() and not self._kept else ()
        return stage.publish(path for pattern in stale for path in folder.glob(pattern))

    def _replace(self, difference: str = "") -> None:
        self._kept, folder = False, self._folder
        problem = f"{folder} holds a different exam{': ' * bool(difference)}{difference}."
        # Graded against another exam, such answers would silently get wrong marks.
        if sat := [path for path in folder.glob("responses*") if has_answers(path)]:
            raise QuizgenError(f"{problem} {sat[0].name} has answers to it, so choose another --out.")
        if not self._force:
            # Without the seed, papers that are printed already would stop matching their keys.
            keep = f" To keep the same questions, give --seed {quote(self._seed)} too." if self._seed else ""
            raise QuizgenError(f"{problem} Choose another --out, or replace it with --force.{keep}")

    def _record_stamp(self) -> tuple[int, int] | None:
        path = self._folder / RECORD
        return (path.stat().st_ino, path.stat().st_mtime_ns) if path.is_file() else None
