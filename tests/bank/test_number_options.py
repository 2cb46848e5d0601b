"""Every wrong number that the built-in bank offers is a named mistake. `quizgen check` tries more seeds."""

import pytest

from quizgen.catalog.bank import Bank
from quizgen.engine.make import Settings, make_question


@pytest.mark.parametrize("entry", [e for e in Bank().entries() if "number" in e.kinds], ids=lambda e: e.id)
def test_no_wrong_number_is_made_up(entry):
    needy = {
        part.id
        for seed in range(4)
        for part in make_question(entry, str(seed), Settings(mc=True)).parts
        if part.exact
        if {o.id for o in part.options if not o.correct} - {mistake.id for mistake in part.mistakes}
    }
    assert not needy, f"These parts need more mistakes: {sorted(needy)}"
