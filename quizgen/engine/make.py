"""The one way to make a question: draw, solve from the givens as printed, then finish."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.catalog.course import DEFAULT_NOTATION
from quizgen.catalog.entry import Entry
from quizgen.engine.exhibits import labelled, lookup
from quizgen.engine.givens import stored
from quizgen.engine.options import as_choice
from quizgen.engine.parts import PartBuilder
from quizgen.engine.prose import Filler, UndefinedInProse
from quizgen.engine.random import Random
from quizgen.engine.solving import Solved, solve_drawn, solve_set
from quizgen.engine.template import Template, load
from quizgen.errors import QuizgenError, TemplateError, unknown
from quizgen.model import Question
from quizgen.operations import Undefined

_MOST_REPEATS_IN_A_ROW = 60


class Settings(NamedTuple):
    notation: str = DEFAULT_NOTATION
    mc: bool = False  # number and expression parts become choices
    options: int = 4  # of a choice; a multi has one more


def make_question(
    entry: Entry,
    seed: str,
    settings: Settings = Settings(),  # noqa: B008
    *,
    paper: str = "",
    repeat: int = 0,
    givens: Mapping[str, str] | None = None,
    redraws: Counter[str] | None = None,
) -> Question:
    """The question depends on the seed, the paper's id, the template and the repeat number alone.

    `givens` are typed values to use in place of drawn ones. `redraws` counts why draws were refused.
    """
    template, r = load(entry), Random(seed, paper, entry.id, repeat)
    try:
        if givens:
            solved = solve_set(template, r, givens)
        else:
            solved = solve_drawn(template, r, Counter() if redraws is None else redraws)
        question = _finish(template, solved, r, settings)
    except Undefined as error:
        if givens:
            raise QuizgenError(f"{entry.id} has no answer for these givens: a value is undefined.") from None
        line = error.line if isinstance(error, UndefinedInProse) else 1
        raise TemplateError(f"The prose uses an undefined value (seed {seed}).", entry.path, line) from None
    except TemplateError as error:
        raise TemplateError(f"{error.problem} ({entry.id}, seed {seed})", error.path, error.line) from None
    return as_multiple_choice(question, seed, settings.options, paper, repeat) if settings.mc else question


def as_multiple_choice(
    question: Question, seed: str, options: int, paper: str = "", repeat: int = 0
) -> Question:
    """It has a random stream of its own, so that the style changes nothing else."""
    r, keys = Random(seed, paper, question.template, repeat, "options"), {part.key for part in question.parts}
    parts = (as_choice(part, r, options, keys) if part.key else part for part in question.parts)
    return replace(question, parts=tuple(parts))


def variants(entry: Entry, seed: str, settings: Settings = Settings()) -> Iterator[Question]:  # noqa: B008
    """Questions that all differ in content. It ends when the template seems to have no more."""
    seen: set[int] = set()
    repeat = misses = 0
    while misses < _MOST_REPEATS_IN_A_ROW:
        question = make_question(entry, seed, settings, repeat=repeat)
        repeat, misses = repeat + 1, misses + 1
        if (fingerprint := question.fingerprint()) not in seen:
            seen.add(fingerprint)
            misses = 0
            yield question


def _finish(template: Template, solved: Solved, r: Random, settings: Settings) -> Question:
    (givens, draft, keys), entry, notation = solved, template.entry, settings.notation
    names = {part.heading.id for part in template.parts}
    if strangers := {*draft.numbers, *draft.verdicts, *draft.expressions, *draft.skipped} - names:
        raise TemplateError(unknown("part", min(strangers), names), template.code)
    fill = Filler(template.files, template.stem, notation, {**givens, "story": draft.story, **draft.values})
    builder = PartBuilder(template, draft, keys, fill)
    parts = [
        builder.build(part, r, settings.options)
        for part in template.parts
        if part.heading.id not in draft.skipped
    ]
    lookups = tuple(lookup(name, rows, r) for name, rows in draft.lookups.items())
    return Question(
        template=entry.id,
        title=entry.title,
        topic=entry.topic,
        skills=entry.skills,
        minutes=entry.minutes,
        notation=notation,
        given=stored(givens) | ({"story": draft.story.id} if draft.story else {}),
        text=fill.stem,
        parts=tuple(parts),
        working=tuple(draft.steps.values()),
        figures=tuple(labelled(figure, notation) for figure in draft.figures),
        lookups=lookups,
        files=tuple(draft.files),
    )
