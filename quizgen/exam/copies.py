"""A copy of an exam, such as one in large print. Its record names the original, which alone is changed and graded."""

import os
from contextlib import suppress
from pathlib import Path

from quizgen.exam.record import RECORD, Record
from quizgen.support.errors import QuizgenError


def readable(path: Path) -> Record | None:
    with suppress(QuizgenError, OSError):
        return Record(path) if path.is_file() else None
    return None


def way_to(original: Path, folder: Path) -> str:
    """The path from a copy's folder to the original, such as ../exam.json. It survives moving both together."""
    try:
        return Path(os.path.relpath(original.resolve(), folder.resolve())).as_posix()
    except ValueError:  # Windows has no way from one drive to another
        return original.resolve().as_posix()


def _named_original(copy: Record) -> Path:
    return (copy.path.parent / copy.head.copy_of).resolve()


def original_of(record: Record) -> Record | None:
    """None if the record is no copy, or its original is no longer where it was."""
    if not record.head.copy_of or (path := _named_original(record)) == record.path.resolve():
        return None
    original = readable(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
    return original if original and _is_same_exam(original, record) else None


def copies_near(original: Record) -> list[Record]:
    """The exam's copies that lie in a subfolder of its folder, of its parent, or of the current folder."""
    folder = original.path.parent
    parents = (folder, Path(os.path.normpath(folder / "..")), Path())
    paths = {path.resolve(): path for parent in parents for path in sorted(parent.glob(f"*/{RECORD}"))}
    paths.pop(original.path.resolve(), None)
    return [
        copy
        for copy in map(readable, paths.values())
        if copy and _is_same_exam(copy, original) and _named_original(copy) == original.path.resolve()
    ]


def _is_same_exam(one: Record, other: Record) -> bool:
    return (one.head.seed, one.head.code) == (other.head.seed, other.head.code)


def is_copy(copy: Record, original: Record) -> bool:
    """Whether the original has each of the copy's papers, with the same questions."""
    return set(copy.ids) <= set(original.ids) and share_papers(copy, original)


def share_papers(one: Record, other: Record) -> bool:
    shared = [paper for paper in one.ids if paper in other.names]
    return (
        bool(shared)
        and _is_same_exam(one, other)
        and all(one.raw_questions(paper) == other.raw_questions(paper) for paper in shared)
    )
