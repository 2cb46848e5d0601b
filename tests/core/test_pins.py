"""Options that refer to other options."""

import zipfile

import pytest

from quizgen.catalog.bank import Bank
from quizgen.engine.make import Settings, make_question
from tests.running import refusal, run, write_template

WRONG = "".join(f"- [ ] Wrong {word}\n" for word in ("one", "two", "three", "four", "five"))
RIGHT = WRONG.replace("[ ] Wrong", "[x] Right")


def write(bank, options, kind="choice", section="options", prompt="Pick."):
    return write_template(bank, f"## pick: {kind}, 1 point\n{prompt}\n### {section}\n{options}")


def draws(bank, count=4):
    entry = Bank([bank]).get("own.thing")
    return [make_question(entry, str(seed), Settings(options=count)).parts[0].options for seed in range(30)]


def texts(options):
    return tuple(option.text for option in options)


def keys(options):
    return [option.text for option in options if option.correct]


@pytest.mark.parametrize("count", [2, 4, 6])
@pytest.mark.parametrize("kind", ["choice", "multi"])
@pytest.mark.parametrize(
    ("others", "tick", "last"),
    [
        (WRONG, "x", "None of the above"),
        (WRONG + RIGHT, " ", "None of these."),
        (WRONG + RIGHT, " ", "All of the above"),
        (RIGHT, "x", "All of these are true"),
    ],
)
def test_all_and_none_come_last_and_stay_true(tmp_path, others, tick, last, kind, count):
    variants = draws(write(tmp_path, f"- [{tick}] {last}\n{others}", kind), count)
    for *above, summary in variants:
        assert summary.text == last
        assert len(above) >= 2
        true = [option.text.startswith("Right") for option in above]
        assert summary.correct == (all(true) if last.startswith("All") else not any(true))
        only_summary = kind == "choice" and summary.correct
        assert [option.correct for option in above] == [each and not only_summary for each in true]
        assert kind == "multi" or len(keys([*above, summary])) == 1
    assert len(set(map(texts, variants))) > 5


def test_none_takes_turns_with_another_ticked_option(tmp_path):
    variants = draws(write(tmp_path, f"- [x] Right\n{WRONG}- [x] None of the above"))
    for options in variants:
        assert keys(options) == (["Right"] if "Right" in texts(options) else ["None of the above"])
    assert len({keys(options)[0] for options in variants}) == 2


def test_none_is_not_a_false_statement_to_pick(tmp_path):
    write(
        tmp_path, f"{RIGHT}{WRONG}- [ ] None of these", section="statements", prompt="Which is << sought >>?"
    )
    assert not any(options[-1].correct or options[-1].feedback for options in draws(tmp_path))


def test_a_pinned_option_is_always_shown_in_its_place(tmp_path):
    variants = draws(write(tmp_path, f"- [ ] Eerste {{pinned}}\n- [x] Right\n{WRONG}- [ ] Geen {{pinned}}"))
    assert {(options[0].text, options[-1].text, len(options)) for options in variants} == {
        ("Eerste", "Geen", 4)
    }
    assert {texts(options).index("Right") for options in variants} == {1, 2}


@pytest.mark.parametrize(
    "last",
    [
        *("Both A and B", "(a) and (c) only", "Neither A nor B", "Two of the above", "As option B, but less"),
        *("Both", "Neither.", "Both are correct", "None is true", "a and b", "a, b and c", "Only b"),
        *("Answers 1 and 2 are correct", "Both 1 and 2", "I and II", "The first two are both true"),
        "As the previous option, but less",
    ],
)
def test_options_that_are_named_keep_their_letters(tmp_path, last):
    variants = draws(write(tmp_path, f"- [ ] One\n- [ ] Two\n- [ ] Three\n- [ ] Four\n- [x] {last}"))
    assert set(map(texts, variants)) == {("One", "Two", "Three", "Four", last)}


@pytest.mark.parametrize(
    ("prompt", "options"),
    [
        ("Which of events C and D occur?", ["Both C and D", "Only C", "Only D"]),
        ("Which of $a$ and $b$ are known?", ["a and b", "Only a", "Only b"]),
        ("Which hold?\n\n1. Linearity\n2. Normality", ["Both 1 and 2", "Only 1 is true", "Only 2 is true"]),
        ("Errors are of type I or II. Which can occur?", ["I and II", "Only I", "Only II"]),
        ("Give the roots.", ["1 and 2", "2 and 3", "Only 3"]),
        ("Which rise?", ["Both slopes rise", "Neither slope rises", "A slope rises"]),
    ],
)
def test_the_question_s_own_names_are_no_options(tmp_path, prompt, options):
    write(tmp_path, "- [x] " + "\n- [ ] ".join(options), prompt=prompt)
    assert len(set(map(texts, draws(tmp_path)))) > 1


@pytest.mark.parametrize(
    "solution",
    [
        *("The answer is A, because.", "Answer: (b)", "The correct choice is **C**.", "B is wrong."),
        *("So (a) is correct.", "See option 2.", "The first option is right.", "The answer is b."),
    ],
)
def test_a_solution_cannot_name_a_shuffled_option(tmp_path, solution):
    write(tmp_path, f"- [x] Yes\n- [ ] No\n### solution\n{solution}", prompt="A firm sells a good. Pick.")
    message = refusal("exam", "--template", "own.thing", "--bank", tmp_path, "--out", tmp_path / "out")
    assert "thing.md:11: Options are shuffled" in message


@pytest.mark.parametrize(
    "solution",
    [
        "The answer is a ratio.",
        "If part (a) is right, so is this.",
        "So $H$ is true.",
        "The answer 2.5 fits.",
    ],
)
def test_a_solution_may_use_such_words_in_other_ways(tmp_path, solution):
    write(tmp_path, f"- [x] Yes\n- [ ] No\n### solution\n{solution}")
    assert len(set(map(texts, draws(tmp_path)))) == 2


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ("- [x] Yes\n- [ ] No\n- [x] All of the above", "choice", "10: The option “All of the above” cannot"),
        (
            "- [x] Yes\n- [x] Aye\n- [ ] All of the above",
            "multi",
            "10: The option “All of the above” must be",
        ),
        ("- [x] Yes\n- [ ] No\n- [x] None of these", "multi", "10: The option “None of these” cannot"),
        (f"{WRONG}- [x] Neither of the above", "choice", "13: The option “Neither of the above” makes no"),
        ("- [ ] Yes\n- [ ] No\n- [x] Both A and D", "choice", "10: The option “Both A and D” is C of 3"),
        ("- [x] Both A and B\n- [ ] Yes\n- [ ] No", "choice", "8: The option “Both A and B” is A of 3"),
        (
            "- [x] Yes\n- [x] Aye\n- [x] Both A and B\n- [ ] No",
            "choice",
            "8: These options keep their letters",
        ),
        ("- [x] Yes\n- [ ] No\n### solution\nOption A is right.", "choice", "11: Options are shuffled"),
        ("- [x] A) Yes\n- [ ] B) No", "choice", "8: quizgen gives the options their letters"),
        ("- [x] (a) Yes {pinned}\n- [ ] (b) No {pinned}", "multi", "8: quizgen gives the options"),
        ("- [x] 1. Yes\n- [ ] 2. No", "choice", "8: quizgen gives the options"),
    ],
)
def test_what_cannot_make_sense_is_refused(tmp_path, options, kind, message):
    arguments = [
        "--template",
        "own.thing",
        "--bank",
        write(tmp_path, options, kind),
        "--out",
        tmp_path / "out",
    ]
    assert f"thing.md:{message}" in refusal("exam", *arguments)


def test_a_solution_may_name_the_letter_of_a_pinned_list(tmp_path):
    write(tmp_path, "- [ ] No {pinned}\n- [x] Yes {pinned}\n### solution\nOption B is right.")
    assert set(map(texts, draws(tmp_path))) == {("No", "Yes")}


def test_check_accepts_a_pinned_key_and_qti_fixes_it(tmp_path):
    own = ["own.thing", "--bank", write(tmp_path, f"{WRONG}- [x] None of the above")]
    assert "Faults: none" in run("check", *own).stdout
    run("export", "qti21", "--template", *own, "--variants", 1, "--out", tmp_path / "a.zip")
    with zipfile.ZipFile(tmp_path / "a.zip") as package:
        xml = "".join(package.read(name).decode() for name in package.namelist())
    assert '<simpleChoice identifier="D1" fixed="true">None of the above<' in xml
    assert xml.count('fixed="true"') == 1
