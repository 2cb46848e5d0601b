"""A lecturer's second thoughts: parts that are void, and further answers that are accepted."""

from collections.abc import Collection, Iterable
from string import ascii_lowercase
from typing import NamedTuple

from quizgen.errors import QuizgenError, unknown
from quizgen.exam.record import Paper
from quizgen.grading.responses import label_of
from quizgen.marking.choices import read_choice
from quizgen.marking.expressions import equivalent, read_expression
from quizgen.marking.marker import Mark
from quizgen.marking.numbers import read_number
from quizgen.marking.spelling import Unreadable
from quizgen.model import Part
from quizgen.rational import rounded


class Acceptance(NamedTuple):
    paper: str  # empty: every paper
    label: str
    answer: str


class Rulings(NamedTuple):
    void: frozenset[str] = frozenset()
    accepted: tuple[Acceptance, ...] = ()

    def accepts(self, paper: str, label: str, part: Part, typed: str, mark: Mark) -> bool:
        return any(
            (each.answer in mark.mistakes and len(mark.mistakes) == 1) or _same(part, typed, each.answer)
            for each in self.accepted
            if each.label == label and each.paper in ("", paper)
        )


def read_rulings(
    void: Iterable[str], accept: Iterable[str], labels: Collection[str], ids: Collection[str]
) -> Rulings:
    """`accept` has LABEL=ANSWER, or PAPER:LABEL=ANSWER for one paper."""

    def label(text: str) -> str:
        if label_of(text) not in labels:
            raise QuizgenError(unknown("part", text, labels))
        return label_of(text)

    accepted = []
    for each in accept:
        place, _, answer = each.partition("=")
        paper, _, part = place.rpartition(":")
        if not answer.strip():
            raise QuizgenError(f"Write --accept as PART=ANSWER or ID:PART=ANSWER, not {each[:40]!r}.")
        if paper and paper not in ids:
            raise QuizgenError(unknown("paper", paper, ids))
        accepted.append(Acceptance(paper, label(part), answer.strip()))

    def with_parts(text: str) -> list[str]:
        """A question's number stands for all its parts."""
        return [each for each in labels if each.rstrip(ascii_lowercase) == label_of(text)] or [label(text)]

    rulings = Rulings(frozenset(each for text in void for each in with_parts(text)), tuple(accepted))
    if rulings.void and rulings.void == set(labels):
        raise QuizgenError("Every part is void, so there is nothing to mark.")
    return rulings


def check_acceptances(rulings: Rulings, papers: Iterable[Paper], count: int) -> None:
    """A letter or a number means something else on each paper, so for a class it takes an id."""
    if not rulings.accepted:
        return
    names: dict[Acceptance, set[str]] = {each: set() for each in rulings.accepted}
    readable = set()
    for paper in papers:
        parts = dict(paper.labelled_parts())
        for each in names:
            if each.paper in ("", paper.id) and (part := parts.get(each.label)):
                names[each] |= {option.id for option in part.options} | {slip.id for slip in part.mistakes}
                readable |= {each} if _same(part, each.answer, each.answer) else set()
    for each, known in names.items():
        if each.answer in known or (each in readable and (each.paper or count == 1)):
            continue
        why = (
            "Each paper has its own numbers and order of options."
            if each in readable
            else "That is no answer to it."
        )
        raise QuizgenError(
            f"Cannot accept {each.answer[:40]!r} for part {each.label}. {why} Name an option or mistake"
            f" ({', '.join(sorted(known)[:20]) or 'it has none'}),"
            f" or give one paper's answer as ID:{each.label}=ANSWER."
        )


def _same(part: Part, first: str, second: str) -> bool:
    try:
        if part.options:
            return set(read_choice(first, part)) == set(read_choice(second, part))
        if part.kind == "expression":
            formulas = [read_expression(text, part.variables) for text in (first, second)]
            return equivalent(formulas[0], formulas[1], part.variables)
        values = [rounded(read_number(text, part.unit).value, part.places) for text in (first, second)]
        return part.kind == "number" and bool(values[0] == values[1])
    except Unreadable:
        return False
