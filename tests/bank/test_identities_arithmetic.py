"""The arithmetic in worked solutions and feedback is right, as printed for drawn variants."""

import re
from itertools import pairwise

import numpy as np
import pytest

from quizgen import api
from quizgen.catalog.outline import Passage
from tests.bank.identities import printed
from tests.bank.identities.reader import Unreadable, World, read

NUMBERS = World({"e": np.e, r"\%": 1})
SEEDS = 3


def number(side):
    """The value of a side that has only numbers in it."""
    try:
        return read(side, NUMBERS).sides[0].item()
    except Unreadable:
        return None


def allowance(side, value):
    """Half a unit of a lone number's last place, and 1% for the rounded numbers that lead to it."""
    lone = re.fullmatch(r"\s*-?\d+(?:\.(\d+))?\s*(\\%)?\s*", side)
    return (0.5001 * 10 ** -len(lone[1] or "") if lone else 0) + 0.01 * abs(value)


@pytest.mark.parametrize("template", api.templates())
def test_sides_that_are_numbers_agree(template):
    for seed in range(SEEDS):
        for part in api.question(template, seed).data.parts:
            texts = [part.solution, *(line.text for line in part.rubric), *(o.feedback for o in part.options)]
            for formula in printed.formulas(Passage("\n\n".join(texts), 0)):
                if re.search(r"[<>]|\\(ne|le|ge)q?\b", formula.source):
                    continue
                plain = re.sub(r"(?<=\d) (?=\d{3})", "", formula.source).replace(
                    "−", "-"
                )  # 39 200 is one number
                for left, right in pairwise(printed.sides(plain)):
                    a, b = number(left), number(right)
                    if a is not None and b is not None:
                        assert abs(a - b) <= allowance(right, b), f"seed {seed}, {part.id}: {formula.source}"
