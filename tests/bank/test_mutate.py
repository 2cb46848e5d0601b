"""scripts/mutate.py makes the faults that it says it makes. Running the tests on them is too slow for here."""

import ast

from scripts import mutate

BANK = mutate.ROOT / "question_bank"


def test_a_key_mutation_changes_the_key_and_not_a_mistake(tmp_path):
    (tmp_path / "own.py").write_text(
        "def solve(q, a, b):\n"
        "    gap, unused = a - b, a + b\n"
        "    q.ask('half', gap / 2, places=3, doubled=gap * 2)\n"
    )
    changes = list(mutate.key_mutations(tmp_path / "own.md"))
    assert {each.new for each in changes} == {"(gap * 2)", "(3)", "(a + b)"}
    assert "q.ask('half', (gap * 2), places=3" in changes[0].applied()


def test_key_mutations_of_the_bank_are_valid_python():
    mutations = [each for path in BANK.glob("ols/*.md") for each in mutate.key_mutations(path)]
    assert mutations
    for each in mutations:
        assert ast.dump(ast.parse(each.applied())) != ast.dump(ast.parse(each.path.read_text("utf-8")))


def test_a_tick_is_added_removed_or_exchanged(tmp_path):
    (path := tmp_path / "own.md").write_text("- [x] a\n- [ ] b\n")
    assert {each.applied() for each in mutate.tick_mutations(path)} == {
        "- [ ] a\n- [ ] b\n",
        "- [x] a\n- [x] b\n",
        "- [ ] a\n- [x] b\n",
    }


def test_a_coefficient_of_a_ticked_step_is_among_the_mutations():
    mutations = mutate.step_mutations(BANK / "ols" / "normal-equations-steps.md")
    assert any(r"- [x] $-3\sum(\y_i - b_0" in each.applied() for each in mutations)


def test_a_hypothesis_gets_another_sign_or_value(tmp_path):
    (tmp_path / "own.py").write_text(
        "def solve(q, a):\n"
        "    q.hypothesis('null', f'b1 = {a}', estimate='b1hat = 0')\n"
        "    q.hypothesis('alternative', 'b1 > 0')\n"
    )
    assert {each.new for each in mutate.key_mutations(tmp_path / "own.md")} == {
        "(f'b1 = 1 + {a}')",
        "('b1 < 0')",
    }
