"""The errors that reach a user as one clear message and exit status 2."""

from collections.abc import Iterable
from pathlib import Path


class QuizgenError(Exception):
    """Bad input. The message names the cause and, where there is one, the fix."""


class TemplateError(QuizgenError):
    """A fault in a template, with the place that its author should look at."""

    def __init__(self, problem: str, path: Path, line: int = 1) -> None:
        super().__init__(problem, path, line)  # all three, so that it can cross between processes
        self.problem, self.path, self.line = problem, path, line

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.problem}"


class MarkupError(QuizgenError):
    """Markdown or maths that cannot be rendered."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that does not exist, with the nearest ones that do."""
    from difflib import get_close_matches

    names, name = sorted(set(known)), name[:100]
    near = get_close_matches(name, names, n=3) or [n for n in names if name and name in n][:3]
    problem = f"Unknown {what} {name!r}."
    if near:
        return f"{problem} Did you mean {' or '.join(near)}?"
    return f"{problem} Choose from: {', '.join(names)}." if 0 < len(names) <= 25 else problem
