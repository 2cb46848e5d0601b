"""Writing files so that nothing is lost, and nothing half-written looks finished."""

import filecmp
import hashlib
import os
import re
import shutil
import tempfile
import time
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from quizgen.errors import QuizgenError

_ABANDONED_AFTER = 3600  # seconds; only a killed run leaves its staging folder behind


def file_stem(text: str) -> str:
    """A student's id as part of a file name. It cannot steer a path, or pass for a key's name."""
    ascii_text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    stem = re.sub("(?i)(k)(ey)", r"\1_\2", re.sub(r"[^A-Za-z0-9_-]+", "_", ascii_text))[:40]
    return stem if stem == text else f"{stem}-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}"


class Staging:
    """Files wait under hidden names in their folder, and get their own only when all are whole."""

    def __init__(self, folder: Path, waiting_room: Path) -> None:
        self.folder = folder
        self.room = waiting_room  # thrown away at the end, with whatever is left in it
        self.files: dict[str, Path] = {}  # by name, which may have a subfolder

    def path(self, name: str) -> Path:
        """Where to write the file that will have this name."""
        return self.files.setdefault(name, self.room / f"{len(self.files)}.part")

    def write(self, name: str, content: bytes) -> None:
        self.path(name).write_bytes(content)

    def refuse_to_replace(self) -> None:
        for name, waiting in self.files.items():
            if (target := self.folder / name).exists() and not filecmp.cmp(waiting, target, shallow=False):
                raise QuizgenError(
                    f"{target} exists and is different. Choose another --out, or replace it with --force."
                )

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Held while files are checked and moved, so that two runs cannot mix theirs."""
        lock = self.folder / ".quizgen-lock"
        for _ in range(100):
            with suppress(FileExistsError):
                lock.mkdir()
                break
            time.sleep(0.05)
        else:
            raise QuizgenError(f"Another run is writing to {self.folder}. If none is, delete {lock}.")
        try:
            yield
        finally:
            lock.rmdir()

    def publish(self, remove: Iterable[Path] = ()) -> list[Path]:
        """In the reverse of the order of staging, so the first file is there only once all are.

        What is replaced or in `remove` is first moved aside, and comes back if anything goes wrong.
        """
        targets = {self.folder / name: waiting for name, waiting in self.files.items()}
        if folders := [target for target in targets if target.is_dir()]:
            raise QuizgenError(f"{folders[0]} is a folder, so no file can be written there.")
        old = [path for path in dict.fromkeys([*targets, *remove]) if path.is_file()]
        moves = [(path, self.room / f"{number}.old") for number, path in enumerate(old)]
        moves += [(waiting, target) for target, waiting in reversed(targets.items())]
        try:
            for source, target in moves:
                target.parent.mkdir(exist_ok=True)
                source.replace(target)
        except BaseException:
            for source, target in reversed(moves):
                if target.exists() and not source.exists():
                    target.replace(source)
            raise
        return list(targets)


@contextmanager
def staging(folder: Path) -> Iterator[Staging]:
    """Whatever has not been published when the block ends is thrown away."""
    existed = os.path.isdir(folder)  # noqa: PTH112 - Path.is_dir raises on a folder that cannot be entered
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for left in folder.glob(".quizgen-partial-*"):
            if time.time() - left.stat().st_mtime > _ABANDONED_AFTER and not any(left.glob("*.old")):
                shutil.rmtree(left, ignore_errors=True)
        room = Path(tempfile.mkdtemp(prefix=".quizgen-partial-", dir=folder))
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise QuizgenError(f"Cannot write to the folder {folder}: {cause}.") from None
    try:
        yield Staging(folder, room)
    except OSError as error:
        if isinstance(error, BrokenPipeError) or (error.filename and room.name not in str(error.filename)):
            raise
        raise QuizgenError(f"Cannot write to the folder {folder}: {error.strerror}.") from None
    finally:
        shutil.rmtree(room, ignore_errors=True)
        if not existed:
            with suppress(OSError):
                folder.rmdir()  # only if it is still empty


@contextmanager
def writing(path: Path, *, force: bool = False) -> Iterator[BinaryIO]:
    """One file. A different one of that name is replaced only by force."""
    with staging(path.parent) as stage:
        with stage.path(path.name).open("wb") as file:
            yield file
        with stage.locked():
            if not force:
                stage.refuse_to_replace()
            stage.publish()
