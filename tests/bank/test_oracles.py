"""Every computed key is recomputed from the JSON givens by code that shares nothing with the solver."""

import os
import re
from pathlib import Path

import msgspec
import pytest
import sympy

from quizgen.catalog.bank import Bank
from quizgen.engine.make import Settings, make_question
from tests import oracles
from tests.bank.equivalence import same_hypothesis, same_model

BANK = Bank()
SEEDS = 20 * int(os.environ.get("QUIZGEN_TEST_EFFORT", "1"))


def computed_parts(question, entry):
    """Numbers, algebra, and the choices whose key the template's Python sets."""
    code = entry.path.with_suffix(".py")
    chosen = re.findall(r"""\.choose\(\s*["']([\w-]+)""", code.read_text("utf-8")) if code.exists() else []
    chosen = {name.replace("_", "-") for name in chosen}
    return {part["id"] for part in question["parts"] if "key" in part or part["id"] in chosen}


def with_all_keys(entry, seed):
    """The question as JSON, with the keys that only the written style asks for added to its parts."""
    question = msgspec.json.decode(msgspec.json.encode(make_question(entry, seed)))
    if extra := {each.id for each in entry.headings if each.styles == "written only" and each.kind != "open"}:
        written = msgspec.json.decode(msgspec.json.encode(make_question(entry, seed, Settings(written=True))))
        question["parts"] += [part for part in written["parts"] if part["id"] in extra]
    return question


def assert_key(part, expected):
    if part["kind"] == "number":
        exact = float(sympy.Rational(part["exact"]))
        assert exact == pytest.approx(float(expected), rel=1e-6, abs=1e-8)
        assert abs(float(part["key"]) - exact) <= 0.5000001 * 10 ** -part.get("places", 0)
    elif part["kind"] == "expression":
        names = {v["name"]: sympy.Symbol(v["name"], positive=True) for v in part["variables"]}
        expected = sympy.sympify(expected, locals=names)
        expected = expected.subs({symbol: names[symbol.name] for symbol in expected.free_symbols})
        assert sympy.simplify(sympy.sympify(part["key"], locals=names) - expected) == 0
    elif part["kind"] == "hypothesis":
        assert same_hypothesis(part["key"], expected, part["variables"]), f"{part['key']} is not {expected}"
    elif part["kind"] == "model":
        assert same_model(part["key"], expected, part["variables"]), f"{part['key']} is not {expected}"
    else:
        right = {option["id"] for option in part["options"] if option["correct"]}
        assert right == ({expected} if isinstance(expected, str) else set(expected))


@pytest.mark.parametrize("template", BANK.ids)
def test_keys_match_an_independent_solution(template):
    entry, seen = BANK.get(template), set()
    for seed in range(SEEDS):
        question = with_all_keys(entry, f"oracle {seed}")
        solve, needed = oracles.find(template), computed_parts(question, entry)
        assert solve or not needed, f"{template} needs an oracle in tests/oracles/{entry.topic}.py"
        if not solve or (given := repr(question["given"])) in seen:
            continue
        seen.add(given)
        expected = solve(oracles.read_givens(question["given"] | {"stem": question["text"]}))
        assert needed <= expected.keys(), f"the oracle leaves out {needed - expected.keys()}"
        for part in question["parts"]:
            if part["id"] in expected:
                try:
                    assert_key(part, expected[part["id"]])
                except AssertionError as error:
                    raise AssertionError(f"{part['id']}, givens {given}: {error}") from None


def test_oracles_share_no_code_with_the_solver():
    for path in Path(oracles.__file__).parent.glob("*.py"):
        assert not re.search(r"^\s*(from|import) quizgen", path.read_text("utf-8"), re.MULTILINE), path
