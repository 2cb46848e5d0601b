"""No branch of a template is lost to redrawing.

A draw is refused when a named mistake gives the key. So if a key's formula is itself one of the mistakes,
no wrong key is printed for an oracle to find: the questions that have that key just never come up.
"""

import pytest

from quizgen import api
from tests.bank.identities.printed import BANK


@pytest.mark.parametrize("template", api.templates())
def test_every_part_comes_up_and_every_given_varies(template):
    unseen = {heading.id for heading in BANK.get(template).headings}
    first = api.question(template, 0).data.given
    unvaried = {name for name, value in first.items() if isinstance(value, str)}
    for seed in range(60):
        question = api.question(template, seed, written=seed % 2 == 1).data
        unseen -= {part.id for part in question.parts}
        unvaried = {name for name in unvaried if question.given.get(name) == first[name]}
        if not unseen and not unvaried:
            return
    pytest.fail(f"parts that never come up: {unseen}; givens that never vary: {unvaried}")
