"""The formulas that the templates print are true, and the ticks agree with them. See identities/__init__.py."""

import pytest

from quizgen import api
from quizgen.catalog.bank import Bank
from tests.bank.identities import drawn, printed
from tests.bank.identities.contexts import CONTEXTS
from tests.bank.identities.judge import Context, faults
from tests.bank.identities.reader import tokens

FIXED = [name for name in printed.BANK.ids if name not in drawn.DRAWN]
PROOFS = [name for name in FIXED if "proof" in printed.BANK.get(name).tags]


@pytest.mark.parametrize("template", FIXED)
def test_printed_formulas_hold(template):
    found = faults(template, CONTEXTS.get(template, Context()))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("template", drawn.DRAWN)
def test_the_derivation_of_every_set_up_holds(template):
    found = drawn.faults(template)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("suffix", "right", "wrong"),
    [
        (".md", r"\x = \x^* - e", r"\x = \x^* + e"),  # the stem no longer says what the Python derives
        (".md", r"\Cov(\x, \y)/\Var(\x)$.", r"\Cov(\x, \y)/\Var(\x^*)$."),
        (".py", "[(true, e)]", "[]"),
    ],
)
def test_a_wrong_step_in_a_drawn_derivation_is_found(tmp_path, suffix, right, wrong):
    template = "derivations.noisy-variable"
    (tmp_path / "derivations").mkdir()
    for each in (".md", ".py"):
        source = printed.BANK.get(template).path.with_suffix(each)
        text = source.read_text("utf-8")
        (tmp_path / "derivations" / source.name).write_text(
            text.replace(right, wrong) if each == suffix else text, "utf-8"
        )
    assert drawn.faults(template, Bank([tmp_path]).get(template))


def test_every_context_belongs_to_a_template():
    assert set(CONTEXTS) <= set(FIXED)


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
