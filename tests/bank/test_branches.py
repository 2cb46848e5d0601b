"""scripts/branches.py, on a small template whose branches are known."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "branches.py"

PROSE = """\
+++
title = "A sign"
skills = ["ols.slope-by-hand"]
+++
The slope is << b >>.<% if b > 100 %> That is huge.<% endif %>

## double: number, 1 point
Double it.

### solution
<% if b < 0 %>It falls<% elif b == 0 %>It is flat<% else %>It rises<% endif %>, << pace >>.

## fixed: choice, 1 point
Which letter comes first?

### options
- [x] Alpha
- [ ] Beta
"""
CODE = """\
def draw(r):
    return {"b": r.choice([-9, -3, 3, 9])}


def solve(q, b):
    q.ask("double", 2 * b, tripled=3 * b)
    q.show(pace="steeply" if abs(b) > 5 else "gently")
"""
MISTAKES = """\
# Shared feedback.
tripled = 'This is << "too low" if b < 0 else "too high" >><< " by far" if b > 1000 else "" >>.'
"""


@pytest.fixture
def run(tmp_path):
    files = {"ols/sign.md": PROSE, "ols/sign.py": CODE, "mistakes/ols.toml": MISTAKES}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    def run(*arguments):
        command = [sys.executable, SCRIPT, tmp_path, "ols.sign", "--bank", tmp_path, "--seeds", "30"]
        subprocess.run([*command, *arguments], check=True)
        shown, unreached = (tmp_path / "ols.sign.txt").read_text(encoding="utf-8").split("===== Not reached")
        return shown, [line.split(": ")[:2] for line in unreached.splitlines()[1:]]

    return run


def test_every_drawn_wording_is_shown_and_the_other_arms_are_listed(run):
    shown, unreached = run()
    for way in ("falls", "rises"):
        for pace in ("gently", "steeply"):
            assert f"It {way}, {pace}." in shown
    assert "too low." in shown and "too high." in shown
    assert "KEY: −18.00" in shown
    assert shown.count("--- ols.sign --seed") == 4
    assert "Which letter" not in shown
    assert unreached == [
        ["ols/sign.md:5", "if"],
        ["ols/sign.md:11", "elif"],
        ["mistakes/ols.toml:2", "inline if"],
    ]


def test_set_givens_reach_an_arm_that_no_seed_does(run):
    shown, unreached = run("--set", "b=2000")
    assert "That is huge." in shown and "too high by far." in shown
    assert unreached == [["ols/sign.md:11", "elif"]]


def test_the_written_form_is_traced_too(run, tmp_path):
    written = """
### written
Why is it <% if b > 0 %>first<% elif b < -100 %>there<% else %>not last<% endif %>?

### rubric
- `1`: Names the alphabet.

## extra: open, 1 point, written only
Is it << "up" if b > 0 else "down" >>?

### rubric
- `1`: Says yes.
"""
    (tmp_path / "ols/sign.md").write_text(PROSE + written, encoding="utf-8")
    shown, unreached = run()
    for text in (
        "--style written",
        "Why is it first?",
        "Why is it not last?",
        "Is it up?",
        "loses marks: Beta",
    ):
        assert text in shown
    assert [name for _, name in unreached] == ["if", "elif", "elif", "inline if"]
