"""Each key that is set in the Markdown agrees with the way its list is written.

No formula decides a verbal statement, so these tests cannot tell whether it is true: scripts/blind.py is
for that. They hold the bank to a layout that says each key twice, so that a stray edit to one shows.
"""

import re
from itertools import groupby

import pytest

from tests.bank.identities.printed import BANK, stem_and_parts

every_template = pytest.mark.parametrize("template", BANK.ids)

# Statements that have two false opposites, by template.
TWO_OPPOSITES = {"iv.two-stage": {"second"}}


def lists(template, section):
    return [part.items(section) for part in stem_and_parts(template)[1] if part.items(section)]


def ticks(items):
    return "".join("x" if item.true else "-" for item in items)


@every_template
def test_a_true_statement_is_followed_by_its_false_opposite(template):
    for statements in lists(template, "statements"):
        for name, group in groupby(statements, key=lambda item: item.label):
            pattern = "x--" if name in TWO_OPPOSITES.get(template, ()) else "(x-)+"
            assert re.fullmatch(pattern, ticks(group)), f"statement `{name}`"


@every_template
def test_a_case_ticks_the_one_option_that_its_feedback_does_not_correct(template):
    """The case's own note explains the key, and each wrong option has a note that says why it is wrong."""
    for case in (case for cases in lists(template, "cases") for case in cases if case.children):
        assert ticks(case.children).count("x") == 1, f"line {case.text.line}"
        for option in case.children:
            assert option.true != bool(option.note.text), f"line {option.text.line}"


@every_template
def test_right_options_come_first(template):
    for options in lists(template, "options"):
        where = f"the options from line {options[0].text.line}"
        if any(option.true is None for option in options):
            assert "x" not in ticks(options), f"{where}: a case or the Python sets this key"
            continue
        # A right option may have its own wrong versions, which share its id, straight after it.
        groups = [ticks(group) for _, group in groupby(options, key=lambda item: item.label or item)]
        assert all(re.fullmatch("x*-*", group) for group in groups), where
        assert re.fullmatch("x+-*", "".join(group[0] for group in groups)), where
        if not all(option.note.text for option in options):
            assert all(option.true != bool(option.note.text) for option in options), where


@every_template
def test_cases_with_the_same_answer_stand_together(template):
    for cases in lists(template, "cases"):
        answers = [name for name, _ in groupby(case.label for case in cases if not case.children)]
        assert len(answers) == len(set(answers)), f"the cases from line {cases[0].text.line}: {answers}"
