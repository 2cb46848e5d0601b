"""quizgen from Python, as in a notebook. docs/python.md describes it."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from quizgen.catalog.bank import Bank
from quizgen.catalog.course import DEFAULT_NOTATION
from quizgen.engine.make import Settings, make_question
from quizgen.export.papers.issue import issue_exam
from quizgen.export.papers.order import Order, numbered, read_source
from quizgen.export.papers.render import render_html
from quizgen.marking.marker import Mark, mark_question
from quizgen.model.question import Question
from quizgen.support.errors import QuizgenError, unknown
from quizgen.support.seeds import short_seed

__all__ = ["Exercise", "Mark", "Question", "QuizgenError", "question", "templates", "write_exam"]

Folder = str | os.PathLike[str]


class Exercise(NamedTuple):
    """A question that displays itself in Jupyter."""

    data: Question
    seed: str
    solved: bool = False

    def mark(self, answers: Mapping[str, object]) -> dict[str, Mark]:
        """By part id. Give them together, and later parts follow earlier wrong answers."""
        self.data.check_parts(answers)
        return mark_question(self.data, {name: str(answer) for name, answer in answers.items()})

    def with_solution(self) -> "Exercise":
        return self._replace(solved=True)

    def _repr_html_(self) -> str:
        return render_html("notebook", {"question": self.data, "solved": self.solved}).decode()

    def __repr__(self) -> str:
        """Without the key, which a notebook would otherwise store beside the question."""
        return f"<Exercise {self.data.template}, seed {self.seed}>"


_built_in = cache(Bank)


def _bank(folder: Folder | None) -> Bank:
    """One's own folder is read each time, as it may be in the middle of being edited."""
    return Bank([Path(folder)]) if folder else _built_in()


def templates(topic: str | None = None, *, bank: Folder | None = None) -> list[str]:
    """The ids of all templates, or of one topic's."""
    return [entry.id for entry in _bank(bank).entries([topic] if topic else [])]


def question(
    template: str,
    seed: int | str | None = None,
    *,
    givens: Mapping[str, object] | None = None,
    mc: bool = False,
    notation: str = DEFAULT_NOTATION,
    bank: Folder | None = None,
) -> Exercise:
    """As `quizgen show`. A given is a number, a word or a list."""
    seed = short_seed() if seed is None else str(seed)
    typed = {
        name: ",".join(map(str, value))
        if hasattr(value, "__iter__") and not isinstance(value, str)
        else str(value)
        for name, value in (givens or {}).items()
    }
    return Exercise(
        make_question(_bank(bank).get(template), seed, Settings(notation, mc), givens=typed), seed
    )


def write_exam(
    out: Folder,
    blueprint: Folder | None = None,
    *,
    templates: Sequence[str] = (),
    topics: Sequence[str] = (),
    count: int | None = None,
    style: str | None = None,
    copies: int | None = None,
    seed: int | str | None = None,
    formats: Sequence[str] = ("pdf", "html"),
    notation: str | None = None,
    bank: Folder | None = None,
    force: bool = False,
) -> list[Path]:
    """As `quizgen exam`, in this process alone. Returns the exam's files."""
    if style not in (None, "mixed", "mc", "open"):
        raise QuizgenError(unknown("style", style or "", ("mixed", "mc", "open")))
    templates, topics, formats = (
        [each] if isinstance(each, str) else each for each in (templates, topics, formats)
    )
    name = os.fspath(blueprint) if blueprint else None
    order = Order(
        _bank(bank),
        read_source(name, templates, topics, count, style, notation),
        formats,
        out=Path(out),
        students=None if copies is None else numbered(copies),
        seed=None if seed is None else str(seed),
        force=force,
        parallel=False,  # worker processes would run a caller's script again, unless it had a guard against that
    )
    return issue_exam(order).files
