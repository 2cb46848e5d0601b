"""Writes an exam's folder: all of it, or nothing."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from quizgen import limits
from quizgen.errors import QuizgenError, unknown
from quizgen.exam import record
from quizgen.exam.code import exam_code
from quizgen.exam.plan import Plan
from quizgen.export.output import Staging, file_stem, staging
from quizgen.export.papers import view
from quizgen.export.papers.folder import RECORD, Issued
from quizgen.export.papers.response_sheets import blank_rows
from quizgen.export.progress import with_progress
from quizgen.parallel import ordered_map

_PARALLEL_FROM = {"pdf": 250, "html": 1500, "json": 2500}  # questions that repay the start of a worker


class _Job(NamedTuple):
    plan: Plan
    head: record.Head
    look: view.Look
    formats: Collection[str]
    student: tuple[str, str]


class _Made(NamedTuple):
    id: str
    encoded: bytes  # as in the record
    files: dict[str, bytes]
    labels: list[str]


def numbered(copies: int) -> list[tuple[str, str]]:
    """In place of a class list."""
    if not 0 < copies <= limits.PAPERS:
        raise QuizgenError(f"An exam has 1 to {limits.PAPERS:,} papers, not {copies:,}.")
    return [(str(number), "") for number in range(1, copies + 1)]


def write_exam(
    plan: Plan,
    seed: str,
    folder: Path,
    students: Sequence[tuple[str, str]],
    formats: Collection[str],
    *,
    id_column: str = "",
    layouts: Path | None = None,
    force: bool = False,
    parallel: bool = True,
) -> list[Path]:
    """A paper for each (id, name). Returns the files written."""
    if strangers := set(formats) - _PARALLEL_FROM.keys():
        raise QuizgenError(unknown("format", min(strangers), _PARALLEL_FROM))
    size = len(students) * len(plan.slots)
    if size > limits.QUESTIONS_AN_EXAM:
        raise QuizgenError(
            f"That is {size:,} questions over all papers; the limit is {limits.QUESTIONS_AN_EXAM:,}."
        )
    head, logo = _head(plan, seed, id_column), plan.blueprint.logo
    look = view.Look(
        plan.blueprint, logo and view.read_logo(logo), layouts, len(students) > 1 or bool(id_column)
    )
    jobs = (_Job(plan, head, look, formats, student) for student in students)
    large = len(students) > 1 and any(size >= _PARALLEL_FROM[each] for each in formats)
    made = ordered_map(_make, jobs, worth_it=parallel and large)
    with staging(folder) as stage:
        issued = Issued(folder, head, force)
        labels = _stage(stage, head, with_progress(made, len(students), "Papers", long=size >= 100), issued)
        if "pdf" in formats and len(students) > 1:
            _stage_print_files(stage)
        blank = blank_rows(students, labels, head.code)
        with stage.locked():
            return issued.publish(stage, blank if set(formats) != {"json"} else [])


def _head(plan: Plan, seed: str, id_column: str) -> record.Head:
    design, sizes = plan.blueprint, Counter(slot.section for slot in plan.slots)
    sections = tuple(
        record.RecordedSection(sizes[index], section.title, section.instructions, f"{section.negative:f}")
        for index, section in enumerate(design.section)
    )
    fields = (design.title, design.course, design.date, plan.minutes, design.instructions)
    code = exam_code(plan, seed, (*fields, sections))
    return record.Head(record.FORMAT, seed, *fields, sections, id_column, code)


def _make(job: _Job) -> _Made:
    paper_id, name = job.student
    paper = record.Paper(paper_id, tuple(job.plan.questions(job.head.seed, paper_id)), name)
    files: dict[str, bytes] = {}
    if shown := [each for each in job.formats if each != "json"]:
        from quizgen.export.papers.render import render_html, render_pdf

        context, stem = view.context(job.head, paper, job.look), file_stem(paper_id)
        for kind in ("paper", "key"):
            for each in shown:
                path = f"{kind}s/{kind}-{stem}.{each}" if job.look.numbered else f"{kind}.{each}"
                files[path] = (render_pdf if each == "pdf" else render_html)(kind, context, job.look.layouts)
        for number, question in enumerate(paper.questions, 1):
            for file in question.files:
                path = "papers/" * job.look.numbered + view.data_name(paper, number, file.name)
                files[path] = file.text.encode()
    return _Made(paper_id, msgspec.json.encode(paper), files, [label for label, _ in paper.labelled_parts()])


def _stage(stage: Staging, head: record.Head, papers: Iterator[_Made], issued: Issued) -> list[str]:
    """Returns the labels of the parts."""
    labels: list[str] = []
    with stage.path(RECORD).open("wb") as file:
        file.write(record.opening(head))
        for index, paper in enumerate(papers):
            issued.compare(paper.id, paper.encoded)
            file.write((record.BETWEEN if index else b"") + paper.encoded)
            labels = paper.labels
            for name, content in paper.files.items():
                stage.write(name, content)
        file.write(record.CLOSING)
    return labels


def _stage_print_files(stage: Staging) -> None:
    from quizgen.export.papers.print_file import MOST_PAPERS, join_papers

    papers = [
        path
        for name, path in stage.files.items()
        if name.startswith("papers/paper-") and name.endswith(".pdf")
    ]
    for start in range(0, len(papers), MOST_PAPERS):
        name = "print.pdf" if len(papers) <= MOST_PAPERS else f"print-{start // MOST_PAPERS + 1}.pdf"
        join_papers(papers[start : start + MOST_PAPERS], stage.path(name))
