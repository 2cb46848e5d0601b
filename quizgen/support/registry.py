"""Output formats that register themselves: a module in a package of formats is a format of that name."""

from functools import cached_property
from importlib import import_module
from pkgutil import iter_modules
from typing import Generic, TypeVar

from quizgen.support.errors import QuizgenError, unknown

T = TypeVar("T")


class Registry(Generic[T]):
    """Each module of the package sets FORMAT. To list the names imports none of them, so --help stays quick."""

    def __init__(self, package: str) -> None:
        self._package = package

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(sorted(module.name for module in iter_modules(import_module(self._package).__path__)))

    def get(self, name: str) -> T:
        if name not in self.names:
            raise QuizgenError(unknown("format", name, self.names))
        found: T = import_module(f"{self._package}.{name}").FORMAT
        return found
