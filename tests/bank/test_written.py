"""The built-in bank has a written form of its own for every choice, and that form is one to mark by."""

import re

import pytest

from quizgen.catalog.bank import Bank
from quizgen.catalog.entry import PICKED_KINDS
from quizgen.engine.make import Settings, make_question
from quizgen.pipeline.template import load

BANK = Bank()
SPEAKS_OF_OPTIONS = re.compile(
    r"\b(which (of (these|the following)|statement)|(the|each|these) (options?|statements)\b|select all)",
    re.IGNORECASE,
)

every_template = pytest.mark.parametrize("template", BANK.ids)


def written_choices(template):
    parts = load(BANK.get(template)).parts
    return [part for part in parts if part.heading.kind in PICKED_KINDS and part.heading.is_in(written=True)]


@every_template
def test_every_choice_has_a_written_form(template):
    for part in written_choices(template):
        assert part.written is not None, f"{part.heading.id} has no ### written"
        assert not part.written.text or part.written.text != part.prompt.text, part.heading.id


@every_template
def test_every_task_adds_up_to_the_written_points(template):
    """Drawn variants could miss a rare case. Lines with a condition in them are left to those."""
    for part in written_choices(template):
        points = float(part.heading.as_written().points)
        for item in (item for items in part.lists.values() for item in items if item.task):
            lines = [*(() if item.task.prompt.text else part.items("rubric")), *item.task.rubric]
            if not any(line.text.text.startswith("<%") for line in lines):
                assert sum(float(line.label) for line in lines) == points, f"line {item.text.line}"


@every_template
def test_the_written_style_asks_for_reasons_and_shows_no_list(template):
    entry, points = BANK.get(template), set()
    from_choices = {part.heading.id for part in written_choices(template)}
    for seed in range(6):
        question = make_question(entry, str(seed), Settings(written=True))
        points.add(question.points)
        for part in question.parts:
            place = f"{part.id}, seed {seed}"
            assert not part.options, place
            assert part.hints, f"{place}: no hint"
            assert len(part.solution) >= 40, f"{place}: no solution"
            for text in (part.prompt, *part.hints):
                assert not SPEAKS_OF_OPTIONS.search(text), f"{place}: {text}"
            if part.id in from_choices:
                assert len(part.rubric) >= 2, f"{place}: one rubric line"
                assert part.losing_answers, f"{place}: no answer that loses marks"
    assert len(points) == 1, "every paper must be worth the same"
