"""The formulas that the templates print are true, and the ticks agree with them. See identities/__init__.py."""

import pytest

from quizgen import api
from tests.bank.identities import printed
from tests.bank.identities.contexts import CONTEXTS
from tests.bank.identities.judge import Context, faults
from tests.bank.identities.reader import tokens

PROOFS = [name for name in printed.BANK.ids if "proof" in printed.BANK.get(name).tags]


@pytest.mark.parametrize("template", printed.BANK.ids)
def test_printed_formulas_hold(template):
    found = faults(template, CONTEXTS.get(template, Context()))
    assert not found, "\n".join(found)


def test_every_context_belongs_to_a_template():
    assert set(CONTEXTS) <= set(printed.BANK.ids)


@pytest.mark.parametrize("template", PROOFS)
def test_the_formulas_that_are_judged_are_those_that_a_student_sees(template):
    stem, parts = printed.stem_and_parts(template)
    passages = [stem, *(passage for part in parts for passage in part.passages())]
    judged = {printed.key(each.source) for passage in passages for each in printed.formulas(passage)}
    question = api.question(template, seed=1).data
    texts = [question.text]
    for part in question.parts:
        texts += [part.prompt, part.solution, *(each.text for each in (*part.options, *part.rubric))]
    shown = printed.formulas(stem._replace(text="\n\n".join(texts)))
    assert shown
    assert {tokens(each.source) for each in shown} <= judged
