"""A template, loaded: its prose, its stories and its Python."""

import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from quizgen.catalog.entry import Entry
from quizgen.catalog.files import read_toml
from quizgen.catalog.outline import PartOutline, Passage, outline
from quizgen.engine.draft import Draft, Impossible, Redraw
from quizgen.engine.givens import Givens, Whole, exactly
from quizgen.engine.random import Random
from quizgen.errors import QuizgenError, TemplateError, unknown
from quizgen.operations import Undefined
from quizgen.paths import BANK


class Template:
    def __init__(self, entry: Entry) -> None:
        if not entry.available:
            raise QuizgenError(
                f"{entry.id} needs a package that is not installed. Run: pip install {entry.needs}"
            )
        self.entry = entry
        self.stem, self.parts = outline(entry)
        self._roots = (entry.path.parent.parent, BANK)
        self.stories = self._stories()
        self.code = entry.path.with_suffix(".py")
        module = self._import() if self.code.is_file() else None
        self._draw: Callable[[Random], Givens] | None = getattr(module, "draw", None)
        self._solve: Callable[..., None] | None = getattr(module, "solve", None)
        self._wanted = list(inspect.signature(self._solve).parameters.values())[1:] if self._solve else []
        self.whole = {each.name for each in self._wanted if each.annotation in (Whole, "Whole")}

    def draw(self, r: Random) -> Givens:
        with self._blame():
            return dict(exactly(self._draw(r))) if self._draw else {}

    def solve(self, draft: Draft, givens: Givens) -> None:
        """`solve` gets the givens that it names; the prose gets them all."""
        if missing := [each.name for each in self._wanted if each.name not in givens]:
            raise TemplateError(f"solve takes {missing[0]}, which draw does not return.", self.code)
        if self._solve:
            with self._blame():
                self._solve(draft, **{each.name: givens[each.name] for each in self._wanted})

    def feedback(self, part: PartOutline, mistake: str) -> Passage:
        """From the part itself, or else from the shared files for its topic and for all topics."""
        for item in part.items("mistakes"):
            if item.label == mistake:
                return item.text
        for root in self._roots:
            for name in (self.entry.topic, "common"):
                if text := _shared(root / "mistakes" / f"{name}.toml").get(mistake):
                    return Passage(str(text), part.heading.line)
        problem = f"The mistake {mistake} has no feedback. Under ### mistakes, add: - `{mistake}`: …"
        raise TemplateError(problem, self.entry.path, part.heading.line)

    def _stories(self) -> dict[str, Any]:
        found, path = self.entry.own_stories(), self.entry.path
        if name := self.entry.stories:
            files = {
                file.stem: file for root in reversed(self._roots) for file in root.glob("stories/*.toml")
            }
            if name not in files:
                raise TemplateError(unknown("story file", name, files), path, 2)
            found = [*_shared(files[name]).get("story", []), *found]
        try:
            stories = {story["id"]: SimpleNamespace(**exactly(story)) for story in found}
        except (KeyError, TypeError, ValueError):
            raise TemplateError(
                "Each story needs an id, and holds only text, numbers and lists.", path, 2
            ) from None
        if len(stories) < len(found):
            raise TemplateError("Two stories have the same id.", path, 2)
        return stories

    def _import(self) -> ModuleType:
        spec = spec_from_file_location(f"quizgen_template_{self.entry.id.replace('.', '_')}", self.code)
        assert spec and spec.loader
        module = sys.modules[spec.name] = module_from_spec(spec)
        with self._blame():
            spec.loader.exec_module(module)
        return module

    @contextmanager
    def _blame(self) -> Iterator[None]:
        """Report whatever the author's code raises at the author's line."""
        try:
            yield
        except (Redraw, Impossible, Undefined):
            raise
        except SyntaxError as error:
            raise TemplateError(f"Not valid Python: {error.msg}.", self.code, error.lineno or 1) from None
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame.lineno for frame in frames if Path(frame.filename).resolve() == self.code.resolve()]
            raise TemplateError(
                f"{type(error).__name__}: {error}.", self.code, own[-1] or 1 if own else 1
            ) from None


@cache
def _shared(path: Path) -> dict[str, Any]:
    return read_toml(path) if path.is_file() else {}


@cache
def load(entry: Entry) -> Template:
    return Template(entry)


def forget() -> None:
    """Read every template and shared file again on next use."""
    load.cache_clear()
    _shared.cache_clear()
