"""Any rearrangement of a key's formula, worked to the digits that students are told to keep, is right.

QUIZGEN_TEST_EFFORT multiplies the number of variants, and each effort has seeds of its own.
"""

import os
import random
from collections import Counter

import pytest

from quizgen.catalog.bank import Bank
from quizgen.engine.make import ECONOMETRICS, make_question
from quizgen.marking.marker import mark_question
from quizgen.pipeline.make import drawn_program
from quizgen.pipeline.random import Random
from quizgen.pipeline.solving import solve_drawn
from quizgen.pipeline.template import load
from tests.bank.rearranging import answer, expression, four_digits, to_places

EFFORT = int(os.environ.get("QUIZGEN_TEST_EFFORT", "1"))
VARIANTS, TRIES = 8 * EFFORT, 17  # for each number part
BANK = Bank()
CALCULATIONS = [entry.id for entry in BANK.entries() if "number" in entry.kinds]


def number_parts(template, seed):
    """The finished question, and each number part with the working behind its key."""
    entry = BANK.get(template)
    question = make_question(entry, seed)
    software = drawn_program(seed)
    answers = solve_drawn(
        ECONOMETRICS, load(entry), Random(seed, "", template, 0), software, Counter()
    ).sheet.numbers
    return question, [
        (part, expression(answers[part.id].value)) for part in question.parts if part.id in answers
    ]


@pytest.mark.parametrize("template", CALCULATIONS)
def test_no_rearrangement_is_refused(template):
    for variant in range(VARIANTS):
        seed = f"rearranged {EFFORT} {variant}"
        r, (question, parts) = random.Random(seed), number_parts(template, seed)
        for part, formula in parts:
            keep = four_digits(part.places)
            for typed in {to_places(answer(formula, r, keep), part.places) for _ in range(TRIES)}:
                mark = mark_question(question, {part.id: f"{typed:f}"})[part.id]
                assert mark.status == "right", (seed, part.id, typed, part.low, part.high)
