"""The reader and the rules of tests/bank/identities, on examples whose answers are known."""

import numpy as np
import pytest

from quizgen.catalog.bank import Bank
from tests.bank.identities import printed, worlds
from tests.bank.identities.judge import Case, Context, faults
from tests.bank.identities.reader import Unreadable, World, read

SAMPLE = World({"x_i": [1, 2, 6], "a": 2, "b": 3, "n": 3}, size=3)
DIE = World({"X": worlds.column([1, 2, 3, 4, 5, 6]), "D": worlds.column([1, 0] * 3)}, (1 / 6,) * 6)


@pytest.mark.parametrize(
    ("latex", "world", "value"),
    [
        (r"-a^2 + b", SAMPLE, -1),
        (r"12/ab", SAMPLE, 2),
        (r"12/a \cdot b", SAMPLE, 18),
        (r"\frac{a + 1}{b}\sqrt{8a}", SAMPLE, 4),
        (r"\sum_{i=1}^{n} a", SAMPLE, 6),
        (r"\sum x_i^2 + 1", SAMPLE, 42),
        (r"(\sum x_i)^2 / \sum x_i", SAMPLE, 9),
        (r"a\sum |x_i - b|", SAMPLE, 12),
        (r"\operatorname{E}(X)", DIE, 3.5),
        (r"\operatorname{Var}(X)", DIE, 35 / 12),
        (r"\operatorname{Cov}(X, D)", DIE, -0.25),
        (r"\operatorname{Corr}(X, -2X)", DIE, -1),
        (r"\operatorname{E}(X \mid D = 1)", DIE, 3),
        (r"\operatorname{E}[X \mid D]", DIE, [3, 4] * 3),
        (r"\operatorname{Var}(X \mid D)", DIE, 8 / 3),
    ],
)
def test_value(latex, world, value):
    assert np.ravel(read(latex, world).sides[0]) == pytest.approx(value)


def test_a_sum_runs_between_its_limits():
    world = World({"x_i": [1, 10, 100, 1000], "n": 4}, size=4)
    assert read(r"\sum_{i=n/2+1}^{n} x_i + \sum_{i=1}^{1} x_i", world).sides[0].item() == 1101


def test_each_relation_of_a_chain_is_judged():
    assert read(r"a < b = 3 = 4 \ne 5 \approx 5.01 \approx 6", SAMPLE).signs == [1, 1, 0, 1, 1, 0]


@pytest.mark.parametrize("latex", ["c", "a +", "(a", "a)", r"\int a", r"\sum_{j=1}^{n} x_i", "x_j", ""])
def test_what_the_reader_does_not_know_is_refused(latex):
    with pytest.raises(Unreadable):
        read(latex, SAMPLE)


PROOF = r"""+++
title = "A proof"
skills = ["ols.normal-equations"]
tags = ["proof"]
+++
She minimises $S = \sum(\y_i - b_0 - b_1 \x_i)^2$.

## step: choice, 1 point

### cases
- What is $\partial S / \partial b_0$?
  - [x] $-2\sum(\y_i - b_0 - b_1 \x_i)$
  - [ ] $2\sum(\y_i - b_0 - b_1 \x_i)$
- Which is the first wrong step?

  1. $\sum \res_i = 0$
  2. $\bar\y = \hat\intercept$
  3. $\bar\y - \hat\intercept = 0$

  - [ ] Step 1
  - [x] Step 2
  - [ ] Step 3

### solution
So $\sum \y_i = \n\bar\y$, and she divides $\sum \y_i$ by $\n$.
"""


@pytest.fixture
def judge(tmp_path, monkeypatch):
    def judged(text, **context):
        (tmp_path / "ols").mkdir()
        (tmp_path / "ols" / "mine.md").write_text(text, "utf-8")
        monkeypatch.setattr(printed, "BANK", Bank([tmp_path]))
        return "\n".join(faults("ols.mine", Context(worlds.minimising(), **context)))

    return judged


def test_a_sound_proof_has_no_faults(judge):
    assert judge(PROOF) == ""


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (r"[x] $-2\sum", r"[x] $-3\sum", 12, "is ticked, but is wrong"),
        (r"[ ] $2\sum(\y_i - b_0 - b_1 \x_i)", r"[ ] $2\sum(b_0 + b_1 \x_i - \y_i)", 13, "is not ticked"),
        (r"\sum \res_i = 0", r"\sum \err_i = 0", 20, "is not ticked"),
        (r"\bar\y - \hat\intercept = 0", r"\bar\y + \hat\intercept = 0", 18, "does not follow from line 2"),
        (r"= \n\bar\y", r"= \bar\y", 25, "is false"),
        (r"divides $\sum \y_i$", r"divides $\sum \y_i^3$", 25, "equals nothing"),
        (r"= \n\bar\y", r"= \int \y", 25, "cannot be read"),
    ],
)
def test_a_fault_is_reported_with_its_line(judge, old, new, line, message):
    found = judge(PROOF.replace(old, new)).splitlines()
    assert any(each.startswith(f"mine.md:{line}: ") and message in each for each in found), found


def test_a_listed_formula_is_excused(judge):
    assert judge(PROOF + r"Also $\int \y$.", unchecked={r"\int \y": "an integral"}) == ""


def test_entries_that_nothing_needs_are_faults(judge):
    found = judge(PROOF, unchecked={r"\int \y": "an integral"}, cases={"No such words": Case()})
    assert found.count("nothing in ols.mine needs") == 2
