"""Marks a class from exam.json and a response file, and writes everything that follows from that."""

import filecmp
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from quizgen.errors import MarkupError, QuizgenError
from quizgen.exam.record import Head, Paper, Record
from quizgen.exam.sheet import SheetOptions
from quizgen.export.output import Staging, file_stem, staging
from quizgen.export.papers.render import render_html
from quizgen.export.progress import with_progress
from quizgen.export.spreadsheet import to_csv
from quizgen.grading import gradebooks
from quizgen.grading.cells import Answers
from quizgen.grading.responses import Problem, read_responses
from quizgen.grading.rulings import Rulings, check_acceptances, read_rulings
from quizgen.grading.scoring import Result, score_paper
from quizgen.markup.text import to_text
from quizgen.parallel import ordered_map

MARKS = "marks.csv"
_PARALLEL_FROM = 3000  # answers that repay the start of a worker


class Graded(NamedTuple):
    results: list[Result]
    problems: list[Problem]


class _Job(NamedTuple):
    head: Head
    id: str
    encoded: bytes  # the paper, which a worker decodes faster than it could be pickled
    answers: Answers
    rulings: Rulings


def grade(
    exam: Path,
    responses: Path,
    folder: Path,
    void: Iterable[str] = (),
    accept: Iterable[str] = (),
    sheet_options: SheetOptions | None = None,
) -> Graded:
    record = Record(exam)
    head, ids, first = record.head, record.ids, next(iter(record))
    every = [label for label, _ in first.labelled_parts()]
    rulings = read_rulings(void, accept, every, ids)
    check_acceptances(rulings, record, len(ids))
    answers, problems = read_responses(responses, record, sheet_options)
    problems = [problem for problem in problems if problem.part not in rulings.void]
    labels = [label for label in every if label not in rulings.void]

    papers = zip(ids, record.raw_papers(), strict=True)
    jobs = (_Job(head, name, raw, answers.get(name, Answers()), rulings) for name, raw in papers)
    long, results = len(answers) * len(labels) >= _PARALLEL_FROM, []
    with staging(folder) as stage:
        stage.path(MARKS)  # first, so that it is the last to appear
        for result, sheet in with_progress(
            ordered_map(_mark, jobs, worth_it=long), len(ids), "Papers", long=long
        ):
            results.append(result)
            problems += _problems(result, answers.get(result.id, Answers()))
            if sheet:
                stage.write(f"feedback/feedback-{file_stem(result.id)}.html", sheet)
        stage.write(MARKS, gradebooks.marks_csv(results, labels))
        for name, content in gradebooks.platform_files(head, results).items():
            stage.write(name, content)
        stage.write("problems.csv", to_csv([["id", "part", "problem"], *problems]))
        stage.write("report.html", _report(head, first, results, labels, rulings, problems))
        if any((folder / name).resolve() == responses.resolve() for name in stage.files):
            raise QuizgenError(f"The results would replace {responses}. Choose another --out.")
        with stage.locked():
            _keep_earlier_marks(stage)
            stage.publish(folder.glob("feedback/feedback-*.html"))
    return Graded(results, problems)


def _mark(job: _Job) -> tuple[Result, bytes]:
    head = job.head
    try:
        paper = msgspec.json.decode(job.encoded, type=Paper)
        result = score_paper(head, paper, job.answers, job.rulings)
        context = {"head": head, "paper": paper, "result": result}
        return result, render_html("feedback", context) if result.sat else b""
    except (
        ArithmeticError,
        ValueError,
        LookupError,
        TypeError,
        StopIteration,
        RecursionError,
        MarkupError,
        msgspec.DecodeError,
    ) as error:
        raise QuizgenError(
            f"The record of paper {job.id} is damaged: {error!r}. Use the original exam.json."
        ) from None


def _problems(result: Result, answers: Answers) -> list[Problem]:
    if not result.sat:
        return [Problem(result.id, "", "There are no answers from this student, so there is no mark.")]
    return [
        Problem(
            result.id,
            label,
            (f"“{score.typed[:60]}”: " if score.typed else "") + to_text(score.mark.feedback),
        )
        for label, score in result.scores.items()
        if score.points is None and label in answers.texts
    ]


def _report(
    head: Head,
    first: Paper,
    results: list[Result],
    labels: list[str],
    rulings: Rulings,
    problems: list[Problem],
) -> bytes:
    from quizgen.grading.analysis import FEWEST_STUDENTS, analyse

    titles = {label: q.title for number, q in enumerate(first.questions, 1) for label in q.labels(number)}
    context = {
        "head": head,
        "analysis": analyse(results, labels),
        "papers": len(results),
        "fewest": FEWEST_STUDENTS,
    }
    return render_html("report", context | {"titles": titles, "rulings": rulings, "problems": problems})


def _keep_earlier_marks(stage: Staging) -> None:
    """Regrading replaces the results, but marks.csv may have been edited or sent out."""
    marks = stage.folder / MARKS
    if marks.is_file() and not filecmp.cmp(marks, stage.path(MARKS), shallow=False):
        names = (f"marks-earlier-{number}.csv" for number in count(1))
        stage.write(next(name for name in names if not (stage.folder / name).exists()), marks.read_bytes())
