"""Blind solving: write papers for a solver that sees no key or source, then compare its answers.

    python scripts/blind.py write FOLDER TOPIC_OR_ID...   # FOLDER/paper-N.md, and FOLDER.key.json beside it
    python scripts/blind.py mark FOLDER                   # reads lines such as "12a: B" in FOLDER/answers*.txt

A paper has three variants of each template, and as many more as it takes to show every statement and case.
"""

import re
import sys
from pathlib import Path

import msgspec

from quizgen.catalog.bank import Bank
from quizgen.catalog.course import notations
from quizgen.catalog.entry import Entry
from quizgen.engine.make import Settings, make_question
from quizgen.marking.marker import mark_question
from quizgen.markup.figure import to_svg
from quizgen.markup.typeset import svg_to_png
from quizgen.messages import wording
from quizgen.messages.questions import screen_text
from quizgen.model.question import LETTERS, Question
from quizgen.pipeline.template import load

PAPER_SIZE = 28_000  # characters


def features(question: Question, with_cases: set[str]) -> set[object]:
    """The statements, verdicts and cases that a variant shows."""
    words = ((name, value) for name, value in question.given.items() if isinstance(value, str))
    found: set[object] = {
        (name, value) for name, value in words if name != "story" and value[:1].isalpha() and len(value) < 30
    }
    for part in question.parts:
        for option in part.options:
            # A statement is the same whether the true or the false one is sought.
            truth = option.feedback[:4] if option.feedback.startswith(("True.", "False.")) else option.correct
            found.add((part.id, option.id, truth))
        case = re.sub(r"\s", "", part.prompt)[:400] if part.id in with_cases else ""
        found.add((part.id, case))
    return found


def sample(entry: Entry, salt: str) -> list[tuple[str, Question]]:
    names = list(notations())
    with_cases = {part.heading.id for part in load(entry).parts if part.items("cases")}
    pool = {f"{salt}{n}": make_question(entry, f"{salt}{n}") for n in range(400 if with_cases else 100)}
    covers = {seed: features(question, with_cases) for seed, question in pool.items()}
    unseen = set().union(*covers.values())
    seeds: list[str] = []
    while (unseen or len(seeds) < 3) and len(seeds) < 40:
        stories = {pool[seed].given.get("story") for seed in seeds}
        seeds.append(
            max(
                (seed for seed in pool if seed not in seeds),
                key=lambda seed: (len(covers[seed] & unseen), pool[seed].given.get("story") not in stories),
            )
        )
        unseen -= covers[seeds[-1]]
    settings = [Settings(names[n % len(names)], mc=n == 2) for n in range(len(seeds))]
    return [(seed, make_question(entry, seed, own)) for seed, own in zip(seeds, settings, strict=True)]


def printed(question: Question, number: int, folder: Path) -> str:
    lines = [f"# Question {number}", screen_text(question)]
    for index, figure in enumerate(question.figures, 1):
        (folder / f"q{number}-{index}.png").write_bytes(svg_to_png(to_svg(figure), 96))
        lines.append(f"![{figure.alt}](q{number}-{index}.png)")
    for file in question.files:
        (folder / f"q{number}-{file.name}").write_text(file.text, encoding="utf-8")
        lines.append(f"Data file: q{number}-{file.name}")
    for label, part in zip(question.labels(number), question.parts, strict=True):
        lines.append(f"**{label}** ({part.kind}) {part.prompt}")
        lines.append(
            "\n".join(f"{a}) {option.text}" for a, option in zip(LETTERS, part.options, strict=False))
        )
        lines.append(wording.how_to_type(part) if part.kind == "expression" else "")
    return "\n\n".join(filter(None, lines)) + "\n\n"


def write(folder: Path, names: list[str]) -> None:
    bank = Bank()
    entries = [
        entry for name in names for entry in ([bank.get(name)] if "." in name else bank.entries([name]))
    ]
    questions = [each for entry in entries for each in sample(entry, folder.name)]
    folder.mkdir(parents=True)
    papers = [""]
    for number, (_, question) in enumerate(questions, 1):
        text = printed(question, number, folder)
        papers += [text] if len(papers[-1] + text) > PAPER_SIZE else [papers.pop() + text]
    for number, paper in enumerate(papers, 1):
        (folder / f"paper-{number}.md").write_text(paper, encoding="utf-8")
    folder.with_suffix(".key.json").write_bytes(msgspec.json.encode(questions))
    print(f"{len(entries)} templates, {len(questions)} questions, {len(papers)} papers in {folder}")


def mark(folder: Path) -> None:
    questions = msgspec.json.decode(
        folder.with_suffix(".key.json").read_bytes(), type=list[tuple[str, Question]]
    )
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("answers*.txt")))
    answers = dict(re.findall(r"^(\d+[a-z]?): *(.*)$", text, re.MULTILINE))
    solved = disagreed = 0
    for number, (seed, question) in enumerate(questions, 1):
        for label, part in zip(question.labels(number), question.parts, strict=True):
            answer, _, doubt = answers.get(label, "").partition("!!")
            place = f"{label} {question.template} {part.id} (--seed {seed} --notation {question.notation})"
            if part.kind == "open":
                rubric = " | ".join(line.text for line in part.rubric)
                print(f"OPEN {place}\n  solver: {answer}\n  rubric: {rubric}")
            else:
                solved += 1
                if mark_question(question, {part.id: answer})[part.id].status != "right":
                    disagreed += 1
                    print(f"DISAGREES {place}: solver {answer.strip()!r}, key {wording.key_of(part)}")
            if doubt:
                print(f"DOUBT {place}: {doubt.strip()}")
    print(f"{len(questions)} questions, {solved} self-marking parts, {disagreed} disagreements")


if __name__ == "__main__":
    if sys.argv[1:2] == ["write"] and len(sys.argv) > 3:
        write(Path(sys.argv[2]), sys.argv[3:])
    elif sys.argv[1:2] == ["mark"] and len(sys.argv) == 3:
        mark(Path(sys.argv[2]))
    else:
        sys.exit(__doc__)
