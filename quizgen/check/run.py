"""Runs a template over many seeds and gathers its faults, each with file, line and seed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from quizgen.catalog.course import notations
from quizgen.catalog.entry import Entry
from quizgen.check.guessing import PART_LIMIT, Tally, noise
from quizgen.check.repeating import Digests, Plan, digest, made_elsewhere, unrepeatable
from quizgen.check.variant import marking_faults, passages, prose_fault
from quizgen.engine.make import Settings, as_multiple_choice, make_question
from quizgen.markup.figure import to_svg
from quizgen.markup.terminal import plot_in_terminal, to_terminal
from quizgen.markup.typeset import to_pdf
from quizgen.markup.typst import literal, to_typst
from quizgen.model.question import Question
from quizgen.pipeline.template import load
from quizgen.support.errors import MarkupError, TemplateError
from quizgen.support.parallel import ordered_map

FEWEST_VARIANTS = 10
_MOST_DRAWS_A_VARIANT = 15
_MOST_FAULTS = 8
_MOST_REPEATED = 300  # seeds that are made a second time
_VERDICT_LIMIT = 0.10
_QUOTED_COMMAND = re.compile(r'"(\\[A-Za-z]+)"')


class Report(NamedTuple):
    faults: list[str]
    summary: str
    guesses: Tally


def check_templates(
    entries: Sequence[Entry], seeds: int, notation: str | None = None, *, parallel: bool = True
) -> Iterator[Report]:
    """Without a notation, the seeds take all of them in turn."""
    names = [notation] if notation else list(notations())
    plan = [(str(seed), names[seed % len(names)]) for seed in range(1, seeds + 1)]
    return ordered_map(
        partial(_check_template, plan),
        zip(entries, made_elsewhere(entries, plan[:_MOST_REPEATED]), strict=True),
        worth_it=parallel and len(entries) * seeds > 1000,
    )


def _check_template(plan: Plan, template: tuple[Entry, Digests]) -> Report:
    run, seeds = _Run(*template), len(plan)
    try:
        for seed, notation in plan:
            run.variant(seed, notation)
        run.overall(seeds)
    except TemplateError as error:
        run.faults["stopped"] = str(error)
    total = Tally()
    for tally in run.guesses.values():
        total.update(tally)
    return Report(list(islice(run.faults.values(), _MOST_FAULTS)), run.summary(seeds), total)


class _Run:
    def __init__(self, entry: Entry, elsewhere: Digests) -> None:
        self.entry, self._elsewhere = entry, elsewhere
        self.faults: dict[object, str] = {}
        self.guesses: dict[str, Tally] = defaultdict(Tally)
        self._verdicts: dict[str, Counter[str]] = defaultdict(Counter)
        self._redraws: Counter[str] = Counter()
        self._notation = ""
        self._contents: set[int] = set()
        self._shapes: set[tuple[str, ...]] = set()
        self._typst: dict[str, tuple[str, str, str]] = {}
        self._named: Counter[bool] = Counter()

    def _fault(self, part: str, problem: str, place: str = "", text: str = "") -> None:
        """Each kind of fault is reported once a part, at the line where its text starts if that can be found."""
        entry = self.entry
        line = next((heading.line for heading in entry.headings if heading.id == part), entry.body_line)
        clues = [*_QUOTED_COMMAND.findall(problem), *([text[:20]] if len(text) >= 20 else [])]
        if found := [clue for clue in clues if clue in entry.source]:
            line = entry.source.count("\n", 0, entry.source.index(found[0])) + 1
        where = f" ({place})" if place else ""
        self.faults.setdefault((line, problem[:24]), f"{entry.path}:{line}: {problem}{where}")

    def variant(self, seed: str, notation: str) -> None:
        question = make_question(self.entry, seed, Settings(notation), redraws=self._redraws)
        place, forms = f"{self.entry.id}, seed {seed}, notation {notation}", [question]
        if seed in self._elsewhere and self._elsewhere[seed] != digest(question):
            self.faults["unrepeatable"] = unrepeatable(self.entry, place)
            self._elsewhere = {}  # it is reported once
        if any(part.key for part in question.parts):
            forms.append(as_multiple_choice(question, seed, Settings().options))
        for form in forms:
            for part_id, text in passages(form):
                if problem := prose_fault(text):
                    self._fault(part_id, problem, place, text)
                elif (shape := re.sub(r"\d+", "0", text)) not in self._typst and len(self._typst) < 400:
                    to_terminal(text)
                    self._typst[shape] = (to_typst(text), part_id, place)
            for part_id, problem in marking_faults(form):
                self._fault(part_id, problem, place)
        self._figures(question, place)
        self._count(forms[-1])
        self._shapes.add(tuple(f"{part.kind} {part.points}" for part in question.parts))
        # Variants are compared in one notation, or a mere change of symbols would count as new content.
        self._notation = self._notation or notation
        plain = (
            question
            if notation == self._notation
            else make_question(self.entry, seed, Settings(self._notation))
        )
        self._contents.add(plain.fingerprint())

    def _figures(self, question: Question, place: str) -> None:
        for index, figure in enumerate(question.figures):
            svg = to_svg(figure)
            if f"figure {index}" not in self._typst:
                plot_in_terminal(figure)
                self._typst[f"figure {index}"] = (f"#image(bytes({literal(svg)}))", "", place)

    def _count(self, question: Question) -> None:
        for part in question.parts:
            if part.kind == "choice":
                self.guesses[part.id].add(part.options)
                self._verdicts[part.id].update(option.id for option in part.options if option.correct)
                named = {mistake.id for mistake in part.mistakes}
                self._named.update(o.id in named for o in part.options if o.value and not o.correct)

    def overall(self, seeds: int) -> None:
        entry = self.entry
        self._typeset()
        if len(self._shapes) > 1:
            self._fault("", "Variants differ in their parts' kinds or points, so papers would not be equal.")
        fewest = min(FEWEST_VARIANTS, seeds // 5)
        if len(self._contents) < fewest and not set(entry.kinds) <= {"open", "expression"}:
            self._fault(
                "", f"Only {len(self._contents)} of {seeds} variants differ; there should be {fewest}."
            )
        if self._redraws.total() > _MOST_DRAWS_A_VARIANT * max(seeds, 20):
            self._fault(
                "", f"Nearly all draws are refused, mostly because {self._redraws.most_common(1)[0][0]}."
            )
        for name, tally in self.guesses.items():
            for cue in tally.beyond(PART_LIMIT):
                self._fault(name, f"{cue[0].upper()}{cue[1:]}.")
        for name, verdicts in self._computed_verdicts().items():
            (verdict, count), fair = verdicts.most_common(1)[0], 1 / max(2, len(verdicts))
            if count / verdicts.total() > fair + _VERDICT_LIMIT + noise(fair, verdicts.total()):
                self._fault(
                    name, f"The key is unbalanced: {verdict} in {count} of {verdicts.total()} variants."
                )

    def _computed_verdicts(self) -> dict[str, Counter[str]]:
        """How often each option was the key, for the parts whose key is set by the template's Python."""
        return {
            part.heading.id: self._verdicts[part.heading.id]
            for part in load(self.entry).parts
            if part.items("options") and all(item.true is None for item in part.items("options"))
            if self._verdicts[part.heading.id]
        }

    def _typeset(self) -> None:
        """Checks that Typst can set the prose. It tries one document first, and single passages only if that
        fails.
        """
        prelude = '#import "/pdf/prose.typ": *\n'
        try:
            to_pdf(prelude + "\n\n".join(source for source, _, _ in self._typst.values()))
        except MarkupError:
            for source, part_id, place in self._typst.values():
                try:
                    to_pdf(prelude + source)
                except MarkupError as error:
                    self._fault(part_id, f"{error} In: {source[:120]}", place)

    def summary(self, seeds: int) -> str:
        figures = [f"{len(self._contents)} of {seeds} variants differ"]
        if self._redraws:
            reason = self._redraws.most_common(1)[0][0]
            figures.append(f"{1 + self._redraws.total() / seeds:.1f} draws each (most often, {reason})")
        if self._named:
            figures.append(
                f"{self._named[True] / self._named.total():.0%} of wrong numbers are its own mistakes"
            )
        for name, tally in self.guesses.items():
            if best := tally.best():
                figures.append(f"{name}: {best[0]} {best[1] * 100:+.0f}")
        if "stopped" not in self.faults:
            figures += [f"{name}: {dict(counts)}" for name, counts in self._computed_verdicts().items()]
        return f"{self.entry.id}: " + "; ".join(figures)
