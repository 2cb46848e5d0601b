"""Changes several files of a folder in one step, so that a kill leaves all the old ones or all the new.

The folder itself cannot be swapped for another: it may hold the user's own files, and be their shell's
working directory. So both versions of each file wait in a hidden room inside it, and then:

1. Each file becomes a symbolic link through the room's link `shown`, which points to `old`. Every file
   reads as before, and one that is not there yet is a link to nothing.
2. `shown` is pointed to `new`. That one rename changes them all.
3. Each link is replaced by the file that it shows.

After a kill, the next run into the folder does step 3.

Windows and FAT drives have no such links. There the files are replaced one by one, none is ever missing
or half-written, and the next run replaces those that a killed one did not reach.
"""

import filecmp
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path


class Switch:
    """One change of a folder's files. Use it under the folder's lock.

    Its whole state is on disk, so that a later run can finish it.
    """

    def __init__(self, folder: Path, room: Path) -> None:
        self._folder, self._room = folder, room
        self._old, self._new = room / "old", room / "new"
        self._shown = room / "shown"
        self._one_by_one = room / "one-by-one"  # there while files are being replaced without links

    def carry_out(self, waiting: Mapping[str, Path], removed: Iterable[str]) -> None:
        """Gives each waiting file its name in the folder, and takes the `removed` names away.

        Call `finish` afterwards, whether this succeeds or not.
        """
        changed = [name for name, path in waiting.items() if not _same(path, self._folder / name)]
        removed = [name for name in removed if name not in waiting]
        if len(changed) == 1 and not removed:
            _move(waiting[changed[0]], self._folder / changed[0])
            return
        for name in changed:
            _move(waiting[name], self._new / name)
        for name in (*changed, *removed):
            if (self._folder / name).is_file():
                (self._old / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(self._folder / name, self._old / name)
        if self._can_link():
            for name in self._names():
                self._link(self._folder / name, self._address(name))
            self._link(self._shown, self._new.name)
        else:
            self._replace_one_by_one()

    def finish(self) -> None:
        """Leaves plain files, wherever `carry_out` was stopped. What the user has saved since then stays."""
        if self._shown.is_symlink():
            version = self._new if self._shown.readlink().name == self._new.name else self._old
            for name in self._names():
                path = self._folder / name
                if path.is_symlink() and path.readlink() == Path(self._address(name)):
                    self._put(version, name)
        elif self._one_by_one.exists():
            for name in self._names():
                if _same(self._folder / name, self._old / name):
                    self._put(self._new, name)
            self._one_by_one.unlink()

    def _replace_one_by_one(self) -> None:
        replaced = []
        self._one_by_one.touch()
        try:
            for name in self._names():
                self._put(self._new, name)
                replaced.append(name)
        except BaseException:  # as when a file is open in another program
            self._one_by_one.unlink()
            for name in reversed(replaced):
                self._put(self._old, name)
            raise
        self._one_by_one.unlink()

    def _names(self) -> list[str]:
        """Added files come first, so a file that is set aside has its copy before it is replaced."""
        old, new = (
            {path.relative_to(version).as_posix() for path in version.rglob("*") if path.is_file()}
            for version in (self._old, self._new)
        )
        return sorted(new - old) + sorted(old)

    def _put(self, version: Path, name: str) -> None:
        """Makes the folder's file what it is in that version, which may be absent."""
        if (version / name).exists():
            _move(version / name, self._folder / name)
            return
        (self._folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            for subfolder in Path(name).parents[:-1]:
                (self._folder / subfolder).rmdir()  # only if it is now empty

    def _can_link(self) -> bool:
        if os.name != "posix":  # even where Windows allows links, it cannot repoint one in a single step
            return False
        try:
            self._shown.symlink_to(self._old.name)
        except OSError:
            return False
        return True

    def _address(self, name: str) -> str:
        """The target of a file's link. It is relative, so that the folder can be moved or copied after a kill."""
        start = (self._folder / name).parent.resolve()
        return os.path.relpath(self._room.resolve() / self._shown.name / name, start)

    def _link(self, path: Path, address: str) -> None:
        link = self._room / "link"
        link.symlink_to(address)
        _move(link, path)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _same(one: Path, other: Path) -> bool:
    """Whether both have the same content, or neither is there."""
    if one.exists() and other.exists():
        return filecmp.cmp(one, other, shallow=False)
    return one.exists() == other.exists()
