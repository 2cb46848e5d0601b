"""A mark, and the ways in which one is given."""

from typing import Literal

from msgspec.structs import replace

from quizgen.messages.marks import ALGEBRA_MISTAKES, FEEDBACK, expression_echo
from quizgen.model.question import Data, Part
from quizgen.numbers.rational import Ratio, ratio, shortest

_LONGEST_ECHO = 2000  # characters of LaTeX

Status = Literal["right", "followed", "partial", "wrong", "unreadable"]


class Mark(Data, frozen=True):
    status: Status
    points: str
    feedback: str  # Markdown
    mistakes: tuple[str, ...] = ()  # ids of the named mistakes or wrong options that the answer shows

    @property
    def earned(self) -> bool:
        return self.status in ("right", "followed")


def mark_points(part: Part, points: Ratio) -> Mark:
    """The mark for points that a person awarded, as for an open part."""
    status: Status = "right" if points >= ratio(part.points) else "partial" if points > 0 else "wrong"
    return Mark(status, shortest(points, 2), "")


def full_mark(part: Part, status: Literal["right", "followed"], feedback: str = "") -> Mark:
    return Mark(status, part.points, feedback or FEEDBACK[status])


def wrong_mark(name: str, feedback: str = "") -> Mark:
    """`name` is the mistake's id, or "wrong" for an answer that matches none."""
    return Mark("wrong", "0", feedback or FEEDBACK[name], () if name == "wrong" else (name,))


def general_mistake(part: Part, name: str) -> Mark:
    """For a mistake that the marker recognises in any hypothesis or model, or for "wrong"."""
    return wrong_mark(name, ALGEBRA_MISTAKES[part.algebra].get(name, ""))


def half_mark(part: Part, name: str) -> Mark:
    return Mark("partial", shortest(ratio(part.points) / 2, 3), FEEDBACK[name], (name,))


def with_echo(mark: Mark, echo: str) -> Mark:
    """The feedback starts with how the answer was read, so that nothing is misread in silence."""
    return replace(mark, feedback=f"{echo} {mark.feedback}") if echo else mark


def with_formula_echo(mark: Mark, latex: str) -> Mark:
    return with_echo(mark, expression_echo(latex) if len(latex) <= _LONGEST_ECHO else "")
