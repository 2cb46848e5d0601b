"""Which wrong options a choice shows, and what `check` says of them."""

from collections import Counter

import pytest

from quizgen import api
from quizgen.catalog.bank import Bank
from quizgen.engine.make import Settings, make_forms, make_question
from quizgen.pipeline.cues import tone
from quizgen.pipeline.fair_options import fair_options
from quizgen.pipeline.number_options import are_twins
from quizgen.pipeline.random import Random
from tests.running import run, write_template

VERDICT = "## large: choice, 1 point\nIs it over 150?\n### options\n- `yes`: Yes\n- `no`: Nay\n"


def own_number(bank, mistakes, more="", prose="", ask="unit='euros'"):
    """A template whose key is a given from 100.1 to 199.9. Each mistake is a formula of that given, a."""
    feedback = "".join(f"- `{name}`: The slip {name}.\n" for name in mistakes)
    prose = (
        f"Ten times it is << 10 * a >>.\n## it: number, 1 point\nFind it.\n### mistakes\n{feedback}{prose}"
    )
    keywords = "".join(f", {name}={formula}" for name, formula in mistakes.items())
    code = "def draw(r):\n    return {'a': r.decimal(100.1, 199.9, places=1)}\n"
    code += f"def solve(q, a):\n    it = q.ask('it', a, places=1, {ask}{keywords})\n    {more}\n"
    return write_template(bank, prose, code)


def choices(bank, count=60):
    return [api.question("own.thing", seed, mc=True, bank=bank).data.parts[0] for seed in range(count)]


def wrong_ids(parts):
    return {option.id for part in parts for option in part.options if not option.correct}


def ranks(parts):
    return Counter(part.right_letters[0] for part in parts)


EVEN = {"low": "a - 9", "lower": "a - 17", "high": "a + 7", "higher": "a + 19"}


def test_two_mistakes_on_each_side_give_three_options_and_three_give_four(tmp_path):
    three = choices(own_number(tmp_path / "a", EVEN), 150)
    assert {len(part.options) for part in three} == {3}
    assert all(35 <= ranks(three)[letter] <= 65 for letter in "ABC")
    four = choices(own_number(tmp_path / "b", EVEN | {"lowest": "a - 30", "highest": "a + 33"}), 150)
    assert {len(part.options) for part in four} == {4}
    assert all(22 <= ranks(four)[letter] <= 53 for letter in "ABCD")


def test_absurd_and_neighbouring_numbers_are_not_offered_but_a_slip_of_units_is(tmp_path):
    poor = {"neighbour": "a + 0.2", "huge": "a * 77", "tiny": "a / 77", "impossible": "-a / 3"}
    bank = own_number(tmp_path, EVEN | poor | {"cents": "100 * a"}, ask="bounds=(0, None)")
    assert wrong_ids(choices(bank, 200)) == {*EVEN, "cents"}


def test_a_choice_keeps_the_unit_and_drops_the_precision(tmp_path):
    assert choices(own_number(tmp_path / "a", EVEN), 1)[0].prompt == "Find it. Answer in euros."
    (percent,) = choices(own_number(tmp_path / "b", EVEN, ask="unit='%'"), 1)
    assert percent.prompt == "Find it."
    assert all(option.text.endswith("%") for option in percent.options)


def test_options_lie_on_both_sides_of_a_later_verdict(tmp_path):
    mistakes = EVEN | {"lowest": "a - 61", "highest": "a + 63"}
    bank = own_number(tmp_path, mistakes, "q.choose('large', yes=it > 150, no=it <= 150)", VERDICT)
    for part in choices(bank):
        assert {float(option.value) > 150 for option in part.options} == {True, False}


def test_too_few_mistakes_give_plain_wrong_numbers_and_advice(tmp_path):
    bank = own_number(tmp_path, {"low": "a - 9"})
    parts = choices(bank, 100)
    assert set(ranks(parts)) == set("ABCD")
    feedback = {option.feedback for part in parts for option in part.options if not option.correct}
    assert feedback == {"The slip low.", "This is not the answer. Compare your steps with the solution."}
    report = run("check", "own.thing", "--bank", bank).stdout
    assert "Advice: " in report
    assert "Fewer than 2 of its mistakes can be options" in report


@pytest.mark.parametrize(
    ("mistakes", "more", "advice"),
    [
        ({"high": "a + 7", "higher": "a + 19"}, "", "Picking the smallest number finds the key 100%"),
        ({"low": "a - 9", "high": "a + 7"}, "", "Picking a number in the middle finds the key 100%"),
        (EVEN, "q.choose('large', yes=it > 150, no=it <= 150)", "all its options imply the same verdict"),
    ],
)
def test_check_advises_on_numbers(tmp_path, mistakes, more, advice):
    bank = own_number(tmp_path, mistakes, more, VERDICT if more else "")
    (checked,) = api.check("own.thing", bank=bank, seeds=40).templates
    assert not checked.faults
    assert advice in " ".join(checked.advice)


def test_what_is_advice_for_your_template_is_a_fault_in_a_built_in_one(tmp_path, monkeypatch):
    prose = "## why: open, 1 point\nExplain << a >>.\n### rubric\n- `1`: Explains it.\n"
    bank = write_template(
        tmp_path, prose, "def draw(r):\n    return {'a': r.integer(1, 4)}\ndef solve(q): ...\n"
    )
    (own,) = api.check("own.thing", bank=bank, seeds=60).templates
    monkeypatch.setattr("quizgen.check.run.BANK", bank)
    (built_in,) = api.check("own.thing", bank=bank, seeds=60).templates
    assert (own.faults, own.advice) == (built_in.advice, built_in.faults)
    assert "Only 4 of 60 variants differ; there should be 15." in built_in.faults[0]


def statements(true, false, prompt):
    endings = ["ab", "cde", "fghi", "jklmn", "opqrst", "uvwxyza"]
    lines = [f"- [x] {true} {end}.\n- [ ] {false} {end}.\n" for end in endings]
    return f"## c: choice, 1 point\n{prompt}\n### statements\n{''.join(lines)}"


@pytest.mark.parametrize(
    ("prose", "cue"),
    [
        (statements("It may be", "It is not", "Which is << sought >>?"), "“may” in the true “It may be"),
        (statements("It could be", "It is never", "Which is << sought >>?"), "“never” in the false"),
        (statements("A slope is", "A curve is", "Which is true of slopes?"), "slope in “A slope is"),
    ],
)
def test_check_shows_the_words_that_give_the_key_away(tmp_path, prose, cue):
    (checked,) = api.check("own.thing", bank=write_template(tmp_path, prose), seeds=40).templates
    assert "finds the key 100% of the time" in " ".join(checked.advice)
    assert cue in checked.summary


def test_check_finds_a_key_that_each_wrong_option_varies(tmp_path):
    options = "- [x] Up by one cent\n- [ ] Down by one cent\n- [ ] Up by two cent\n- [ ] Up by one euro\n"
    bank = write_template(tmp_path, f"## c: choice, 1 point\nWhich?\n### options\n{options}")
    (checked,) = api.check("own.thing", bank=bank, seeds=40).templates
    assert "most like the others finds the key 100%" in " ".join(checked.advice)


def test_check_makes_the_written_form(tmp_path):
    prose = statements("It is", "It isn't", "Which?") + "### written\nJudge << nothing >>.\n"
    assert "nothing" in run("check", "own.thing", "--bank", write_template(tmp_path, prose), status=1).stdout


def test_forms_from_one_solving_are_those_made_one_by_one():
    forms = [Settings(), Settings(written=True), Settings("uk", mc=True)]
    for entry in map(Bank().get, ["scenarios.wage-gap", "inference.t-test", "bias.simultaneity"]):
        assert make_forms(entry, "7", forms) == [make_question(entry, "7", each) for each in forms]


def test_a_hedged_key_is_shown_with_hedged_wrong_options():
    wrong = [f"It {verb} {end}" for verb in ("may be", "is not") for end in ("aa", "bb", "cc", "dd")]
    hedged = []
    for seed in range(100):
        r = Random(seed)
        hedged.append(
            sum("may" in each for each in fair_options("It may be ee", r.shuffled(wrong), str, 3, r))
        )
    assert sum(hedged) / 100 > 1.9  # picking at random gives 1.5


@pytest.mark.parametrize(
    ("text", "expected"),
    [("It can be biased.", 1), ("It cannot be biased.", -1), ("It is not always biased.", 1), ("It is.", 0)],
)
def test_tone(text, expected):
    assert tone(text) == expected


def test_twins():
    assert all(are_twins("1.31", other) for other in ("-1.31", "2.63", "0.66", "13.14", "0.13", "131.40"))
    assert not any(are_twins("1.31", other) for other in ("1.32", "2.70", "3.93", "0.00"))


def test_no_wrong_option_of_one_hypothesis_is_the_key_of_the_other():
    for seed in range(20):
        null, alternative = api.question("inference.hypotheses", seed, mc=True).data.parts[:2]
        assert f"${alternative.latex}$" not in [option.text for option in null.options]
        assert f"${null.latex}$" not in [option.text for option in alternative.options]
        assert min(len(null.options), len(alternative.options)) >= 3


def test_an_expression_leaves_out_a_mistake_that_is_none(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "slope.md").write_text(
        '+++\ntitle = "Slope"\nskills = ["own.slope"]\n+++\n## slope: expression, 1 point\nDifferentiate $x^2$.\n\n'
        "### mistakes\n- `halved`: The power comes down.\n"
    )
    (tmp_path / "own" / "slope.py").write_text(
        "from quizgen.engine import symbol\n\n"
        "def solve(q):\n    q.algebra('slope', 2 * symbol('x'), halved=symbol('x'), unused=None)\n"
    )
    (part,) = api.question("own.slope", 1, bank=tmp_path).data.parts
    assert [mistake.id for mistake in part.mistakes] == ["halved"]
