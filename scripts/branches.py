"""Show every branch of the templates' prose beside its key, so that a reader can look for contradictions.

    python scripts/branches.py FOLDER [TOPIC_OR_ID...]         # writes FOLDER/TOPIC.txt; default: the whole bank
    python scripts/branches.py FOLDER ID --set x=1 --set y=2   # adds a variant with these givens: FOLDER/ID.txt

A branch is an arm of an `if` (block or inline, the absent else too) or of a lookup such as `{"a": …}[side]`.
So is each value of a word-valued given, each key of a computed choice, each sign of a number key, each set of
parts that is asked, and each short text that Python or a story hands to the prose. A solution's branches are
shown with every key that they were drawn with, because a contradiction may need a particular pair.
A template with a written form is traced in that style too.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import click
from jinja2 import nodes

from quizgen.catalog.bank import Bank
from quizgen.catalog.entry import Entry
from quizgen.catalog.outline import Item, PartOutline, Passage
from quizgen.cli.options import pairs
from quizgen.engine.make import Settings, make_question
from quizgen.messages import wording
from quizgen.model.question import Part, Question
from quizgen.pipeline.prose import _JINJA, Filler  # conditions must be evaluated just as the engine does it
from quizgen.pipeline.template import load
from quizgen.support.errors import QuizgenError
from quizgen.support.paths import BANK

QUIET_SEEDS = 150  # once every arm is reached, the search ends after this many seeds with nothing new
LONGEST_TEXT = 400  # characters; anything longer is a table or a data file, not a choice of words
LONGEST_GIVEN = 120  # characters; the stem prints longer ones
STEM = ""  # stands where a part's id would

LEGEND = """\
Read each passage against the givens and the KEY of its part. A * marks a passage with a branch not shown before.
A part or a passage is left out where it would show nothing new. [x] marks a right option, and > its feedback.
To see a whole variant, put the words after its --- between "quizgen show" and "--solution".
"""


class Branch(NamedTuple):
    """One value of something that can vary, such as the key of a part."""

    kind: str  # arm, text, story, given, parts, key, or pair (a solution's branch together with the key)
    subject: object
    value: object


class Arm(NamedTuple):
    passage: Passage
    line: int  # within the passage, from 1
    name: str


# Tracing one passage


class Tracer:
    """A copy of a passage that reports the arms that it takes and the values that it prints."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.arms: list[Arm] = []
        tree = _JINJA.parse(passage.text)
        self._literals = [node.value for node in tree.find_all(nodes.Const) if isinstance(node.value, str)]
        blocks = list(tree.find_all(nodes.If))
        elifs = {id(arm) for block in blocks for arm in block.elif_}
        for block in blocks:
            if id(block) not in elifs:
                self._trace_block(block)
        for inline in list(tree.find_all(nodes.CondExpr)):
            inline.expr1 = _call("_reach", self._add(inline, "inline if"), inline.expr1)
            inline.expr2 = _call("_reach", self._add(inline, "inline else"), inline.expr2 or nodes.Const(""))
        for lookup in list(tree.find_all(nodes.Getitem)):
            if isinstance(lookup.node, nodes.Dict):
                self._trace_lookup(lookup, lookup.node)
        places = count()
        for output in list(tree.find_all(nodes.Output)):
            output.nodes = [
                node
                if isinstance(node, nodes.TemplateData)
                else _call("_print", nodes.Const(next(places)), node)
                for node in output.nodes
            ]
        tree.set_environment(_JINJA)
        self._template = _JINJA.from_string(tree)

    def _add(self, node: nodes.Node, name: str) -> nodes.Const:
        self.arms.append(Arm(self.passage, node.lineno, name))
        return nodes.Const(len(self.arms) - 1)

    def _trace_block(self, block: nodes.If) -> None:
        arms = [(block, block.body, "if"), *((arm, arm.body, "elif") for arm in block.elif_)]
        arms.append((block, block.else_, "else of the if" if block.else_ else "absent else of the if"))
        for node, body, name in arms:
            body.insert(0, nodes.ExprStmt(_call("_reach", self._add(node, name), nodes.Const(""))))

    def _trace_lookup(self, lookup: nodes.Getitem, table: nodes.Dict) -> None:
        keys = [pair.key for pair in table.items if isinstance(pair.key, nodes.Const)]
        arms = nodes.Dict([nodes.Pair(key, self._add(key, f"entry {key.value!r}")) for key in keys])
        lookup.arg = _call("_look_up", arms, lookup.arg)

    def branches(self, values: Mapping[str, Any]) -> set[Branch]:
        found: set[Branch] = set()
        story = _texts(vars(values["story"])) if values.get("story") else []

        def reach(arm: int, value: Any) -> Any:
            found.add(Branch("arm", self.passage, arm))
            return value

        def look_up(arms: dict[Any, int], key: Any) -> Any:
            return reach(arms[key], key) if key in arms else key

        def record(place: int, value: Any) -> str:
            for text in _texts(value):
                if text not in self._literals:  # an arm already stands for those
                    found.update(_wordings(text, (self.passage, place), story))
            return ""

        self._template.render(values, _reach=reach, _look_up=look_up, _print=record)
        return found


tracer = cache(Tracer)


def _call(name: str, *arguments: nodes.Expr) -> nodes.Call:
    return nodes.Call(nodes.Name(name, "load"), list(arguments), [], None, None)


def _texts(value: Any) -> list[str]:
    """The short texts in a value, which may be a list or a table."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    return [value] if isinstance(value, str) and len(value) <= LONGEST_TEXT and "\n" not in value else []


def _wordings(text: str, place: object, story: list[str]) -> Iterator[Branch]:
    """The story's own texts within a printed text, and then the clauses that Python put round them.

    Clauses count one by one, or a list of three out of ten would be hundreds of branches.
    """
    text = text.lower()
    for own in sorted(story, key=len, reverse=True):
        if own and own.lower() in text:
            text, matches = re.subn(rf"(?<!\w){re.escape(own.lower())}(?!\w)", "#", text)
            if matches:
                yield Branch("story", None, own)
    for clause in re.split(r"[.,;] | and ", text):
        if words := re.findall(r"\\?[^\W\d_]+|[<>]", clause):
            yield Branch("text", place, " ".join(words))


# Tracing one variant


class Place(NamedTuple):
    part: str
    role: str  # stem, prompt, option, feedback, hint, mistake, rubric or solution


def passages(entry: Entry) -> dict[Passage, Place]:
    """Every passage in a template's own file."""

    def listed(items: tuple[Item, ...], text: str, note: str) -> Iterator[tuple[Passage, str]]:
        for item in items:
            yield from [(item.text, text), (item.note, note)]
            yield from listed(item.children, "option", "feedback")
            if item.task:
                yield from [(item.task.prompt, "prompt"), (item.task.model_answer, "solution")]
                yield from listed(item.task.rubric, "rubric", "rubric")

    template = load(entry)
    found = {template.stem: Place(STEM, "stem")}
    for part in template.parts:
        own = [
            (part.prompt, "prompt"),
            (part.solution, "solution"),
            (part.written, "prompt"),
            (part.model_answer, "solution"),
            *listed(part.items("cases"), "prompt", "solution"),
            *listed(part.items("options") + part.items("statements"), "option", "feedback"),
            *listed(part.items("hints"), "hint", "hint"),
            *listed(part.items("mistakes"), "mistake", "mistake"),
            *listed(part.items("rubric"), "rubric", "rubric"),
        ]
        found |= {passage: Place(part.heading.id, role) for passage, role in own if passage and passage.text}
    return found


@dataclass
class Line:
    """A text of a finished question, or a fact about it, and the branches that it shows."""

    role: str
    label: str
    text: str
    branches: set[Branch]
    wording: object = None  # equal for lines that come from the same passages
    right: bool = False


@dataclass
class Variant:
    name: str  # the arguments of `quizgen show` that give it
    question: Question
    lines: dict[str, list[Line]]  # by part
    has_set_givens: bool

    def branches(self) -> set[Branch]:
        return {branch for lines in self.lines.values() for line in lines for branch in line.branches}


class Filled(NamedTuple):
    passage: Passage
    text: str
    branches: set[Branch]


def trace(
    entry: Entry, places: dict[Passage, Place], seed: str, givens: Mapping[str, str], *, written: bool
) -> Variant:
    filled: dict[Place, list[Filled]] = defaultdict(list)
    fill: Callable[[Filler, Passage], str] = Filler.__call__

    def watched(filler: Filler, passage: Passage) -> str:
        text = fill(filler, passage)
        if passage.text:
            branches = tracer(passage).branches(filler.values) if re.search("<[<%]", passage.text) else set()
            place = places.get(passage) or Place(_part_at(entry, passage.line), "mistake")  # from mistakes/
            filled[place].append(Filled(passage, text, branches))
        return text

    with patch.object(Filler, "__call__", watched):
        question = make_question(entry, seed, Settings(written=written), givens=givens)
    outlines = {part.heading.id: part for part in load(entry).parts}
    lines = {STEM: _stem_lines(question, filled)}
    lines |= {part.id: _part_lines(part, outlines[part.id], filled) for part in question.parts}
    words = [f"--seed {seed}", *(f"--set {name}={value}" for name, value in givens.items())]
    return Variant(" ".join(words + ["--style written"] * written), question, lines, bool(givens))


def _part_at(entry: Entry, line: int) -> str:
    return [heading.id for heading in entry.headings if heading.line <= line][-1]


def _stem_lines(question: Question, filled: dict[Place, list[Filled]]) -> list[Line]:
    facts = {Branch("parts", question.written, tuple(part.id for part in question.parts))}
    givens = []
    for name, value in question.given.items():
        if len(text := str(value).replace("'", "")) <= LONGEST_GIVEN:
            givens.append(f"{name}={text}")
        if name != "story":
            facts |= {Branch("given", name, word) for word in _texts(value) if word[:1].isalpha()}
    in_stem = {branch for each in filled[Place(STEM, "stem")] for branch in each.branches}
    return [
        Line("givens", "givens:", "; ".join(givens), facts),
        Line("stem", "stem:", question.text, in_stem),
        *(Line("figure", "figure:", figure.alt, set()) for figure in question.figures),
    ]


def _computed_keys(part: Part, outline: PartOutline) -> set[Branch]:
    """Empty where the file fixes the key, by ticks or by cases."""
    if part.kind == "number":
        sign = "zero" if float(part.key) == 0 else "negative" if part.key.startswith("-") else "positive"
        return {Branch("key", part.id, sign)}
    if part.is_typed_algebra:
        return {Branch("key", part.id, part.kind)}
    if outline.items("cases"):
        return set()
    unticked = {item.label for item in outline.items("options") if item.true is None}
    options = [option for option in part.options if option.id in unticked]
    if part.kind == "multi":
        return {Branch("key", (part.id, option.id), option.correct) for option in options}
    return {Branch("key", part.id, option.id) for option in options if option.correct}


def _part_lines(part: Part, outline: PartOutline, filled: dict[Place, list[Filled]]) -> list[Line]:
    def line(role: str, label: str, text: str, right: bool = False) -> Line:
        # The engine fills in every option and then picks a few: only what was printed counts as reached.
        sources = [
            each
            for each in filled[Place(part.id, role)]
            if each.text and (each.text == text if role == "option" else each.text in text)
        ]
        branches = {branch for each in sources for branch in each.branches}
        return Line(role, label, text, branches, (*(each.passage for each in sources), right), right)

    prompt, solution = line("prompt", "prompt:", part.prompt), line("solution", "solution:", part.solution)
    for place, fills in filled.items():
        if place.part == part.id:  # an arm that leaves its passage empty has no line of its own
            prompt.branches.update(branch for each in fills if not each.text for branch in each.branches)
    keys = _computed_keys(part, outline)
    if part.kind != "multi":
        own = [branch for branch in solution.branches if branch.kind in ("arm", "text")]
        solution.branches |= {Branch("pair", branch, key) for branch in own for key in keys}
    key = ", ".join(option.id for option in part.options if option.correct) or wording.key_of(part)
    lines = [prompt, Line("key", "KEY:", key, keys)]
    for option in part.options:
        lines.append(line("option", f"[{'x' if option.correct else ' '}]", option.text, option.correct))
        lines.append(line("feedback", "    >", option.feedback, option.correct))
    for answer in part.losing_answers:
        lines += [line("option", "loses marks:", answer.text), line("feedback", "    >", answer.reason)]
    lines += [line("hint", "hint:", hint) for hint in part.hints]
    lines += [line("mistake", f"mistake {each.id} ({each.shown}):", each.feedback) for each in part.mistakes]
    lines += [line("rubric", f"rubric ({each.points}):", each.text) for each in part.rubric]
    return [*lines, solution]


# Covering one template


class Coverage(NamedTuple):
    variants: list[Variant]  # few, but between them they show all that was reached
    reached: set[Branch]
    unreached: list[Arm]
    seeds: int


def cover(entry: Entry, most_seeds: int, givens: Mapping[str, str]) -> Coverage:
    places = passages(entry)
    arms = _arms(list(places))
    pool: list[Variant] = []
    seen: set[Branch] = set()
    styles = (False, True) if entry.has_written_form else (False,)
    seed = quiet = 0
    while seed < most_seeds and (quiet < QUIET_SEEDS or not seen.issuperset(arms)):
        variants = [trace(entry, places, str(seed), {}, written=written) for written in styles]
        new = {branch for variant in variants for branch in variant.branches()} - seen
        # Feedback from mistakes/ becomes known only when a variant uses it.
        arms |= _arms([b.subject for b in new if b.kind == "arm" and isinstance(b.subject, Passage)])
        pool += variants
        seen |= new
        seed, quiet = seed + 1, 0 if new else quiet + 1
    by_givens = [trace(entry, places, "0", givens, written=written) for written in styles if givens]
    reached = _varying(seen.union(*(variant.branches() for variant in by_givens)))
    unreached = [arm for branch, arm in arms.items() if branch not in reached]
    return Coverage(_fewest(pool, reached & seen) + by_givens, reached, unreached, seed)


def _arms(sources: list[Passage]) -> dict[Branch, Arm]:
    return {
        Branch("arm", passage, index): arm
        for passage in sources
        if re.search("<[<%]", passage.text)
        for index, arm in enumerate(tracer(passage).arms)
    }


def _varying(seen: set[Branch]) -> set[Branch]:
    """Leave out what turned out to be the same in every variant, and so is no branch."""
    values: dict[object, set[object]] = defaultdict(set)
    for branch in seen:
        values[branch.kind, branch.subject].add(branch.value)
    kept = {b for b in seen if b.kind in ("arm", "key") or len(values[b.kind, b.subject]) > 1}
    return {branch for branch in kept if branch.kind != "pair" or branch.subject in kept}


def _fewest(pool: list[Variant], wanted: set[Branch]) -> list[Variant]:
    """Take the variant that adds the most branches, until none is missing."""
    covers = [variant.branches() for variant in pool]
    chosen, missing = [], set(wanted)
    while missing:
        best = max(range(len(pool)), key=lambda index: len(covers[index] & missing))
        chosen.append(pool[best])
        missing -= covers[best]
    return chosen


# Writing for the reader


class Report:
    """The variants of one template, without what an earlier one has shown."""

    def __init__(self, reached: set[Branch]) -> None:
        self._reached, self._unseen = reached, set(reached)
        self._wordings: set[object] = set()

    def variant(self, variant: Variant, *, whole: bool) -> str:
        stem = variant.lines[STEM]
        new_situation = whole or self._changes_meaning(stem)
        out = [f"--- {variant.question.template} {variant.name}", *map(self._print, stem)]
        for part in variant.question.parts:
            lines = variant.lines[part.id]
            varies = any(line.branches & self._reached for line in lines)
            if any(map(self._is_new, lines)) or (varies and new_situation):
                in_full = new_situation or self._changes_meaning(lines)
                out += [f"## {part.id} ({part.kind})", *map(self._print, self._needed(lines, in_full, whole))]
            elif varies:  # a later part may rest on this key
                out += [f"## {part.id}: {line.text}" for line in lines if line.role == "key" and line.text]
        return "\n".join(filter(None, out))

    def _is_new(self, line: Line) -> bool:
        return not self._unseen.isdisjoint(line.branches)

    def _changes_meaning(self, lines: list[Line]) -> bool:
        """Whether there is more that is new than a story's words."""
        return any(branch.kind != "story" for line in lines for branch in line.branches & self._unseen)

    def _needed(self, lines: list[Line], with_solution: bool, whole: bool) -> Iterator[Line]:
        def is_wanted(line: Line) -> bool:
            is_first = line.wording not in self._wordings and line.role != "hint"
            return whole or is_first or self._is_new(line)

        for line, following in zip(lines, [*lines[1:], lines[-1]], strict=True):
            if (
                is_wanted(line)
                or line.role in ("prompt", "key")
                or (line.role == "option" and (line.right or is_wanted(following)))  # its feedback follows
                or (line.role == "solution" and with_solution)
            ):
                yield line

    def _print(self, line: Line) -> str:
        star = "*" if self._is_new(line) else ""
        self._unseen -= line.branches
        self._wordings.add(line.wording)
        if line.text in ("", "Right."):
            return ""
        # Rows of tables and lists keep their own lines; all else runs on.
        text = re.sub(r"\s*\n\s*(?![\s|]|- )", " ", line.text).replace("\n\n", "\n")
        return f"{star}{line.label} {text}"


def where(entry: Entry, arm: Arm) -> str:
    """An arm's file and line, and that line's text."""
    source = arm.passage.text.split("\n")[arm.line - 1].strip()
    path, line = entry.path, arm.passage.line + arm.line - 1
    if arm.passage not in passages(entry):
        path, line = _shared_feedback(entry, arm.passage) or (path, line)
    return f"{path.parent.name}/{path.name}:{line}: {arm.name}: {source[:200]}"


def _shared_feedback(entry: Entry, passage: Passage) -> tuple[Path, int] | None:
    for root in (entry.path.parent.parent, BANK):
        for path in (root / "mistakes" / f"{name}.toml" for name in (entry.topic, "common")):
            source = path.read_text(encoding="utf-8") if path.is_file() else ""
            for name, text in tomllib.loads(source).items():
                if text == passage.text and (found := re.search(rf"^\W?{name}\W? *=", source, re.MULTILINE)):
                    return path, source.count("\n", 0, found.start()) + 1
    return None


def write(path: Path, entries: list[Entry], most_seeds: int, givens: Mapping[str, str]) -> None:
    sections, unreached = [LEGEND], []
    arms = others = variants = 0
    for entry in entries:
        coverage = cover(entry, most_seeds, givens)
        report = Report(coverage.reached)
        about = f"{len(coverage.variants)} variants out of {coverage.seeds} seeds"
        sections.append(f"===== {entry.id}: {entry.title} ({about if coverage.variants else 'no branch'})")
        for variant in coverage.variants:
            sections.append(report.variant(variant, whole=variant.has_set_givens))
        unreached += [where(entry, arm) for arm in coverage.unreached]
        arms += sum(branch.kind == "arm" for branch in coverage.reached)
        others += sum(branch.kind != "arm" for branch in coverage.reached)
        variants += len(coverage.variants)
    heading = "===== Not reached: dead, very rare, or reachable only through --set"
    text = "\n\n".join([*sections, "\n".join([heading, *(unreached or ["None."])])]) + "\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    print(
        f"{path.name}: {arms} arms reached, {len(unreached)} not reached, {others} other branches,"
        f" {variants} variants, {len(text)} characters"
    )


@click.command(help=__doc__.replace("\n\n    python", "\n\n\b\n    python"))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("names", nargs=-1, metavar="[TOPIC_OR_ID]...")
@click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="A given of the added variant.")
@click.option("--seeds", type=click.IntRange(1), default=500, show_default=True, help="The most a template.")
@click.option("--bank", "folders", multiple=True, type=click.Path(path_type=Path), help="More templates.")
def main(
    folder: Path, names: tuple[str, ...], settings: tuple[str, ...], seeds: int, folders: tuple[Path, ...]
) -> None:
    try:
        bank, givens = Bank(folders), pairs("--set", settings)
        if givens and (len(names) != 1 or "." not in names[0]):
            raise QuizgenError("--set needs exactly one template's id.")
        # A template that is named by its id gets a file of its own, and so never replaces its topic's.
        files = {n: [bank.get(n)] if "." in n else bank.entries([n]) for n in names or bank.topics}
        for name, entries in files.items():
            write(folder / f"{name}.txt", entries, seeds, givens)
    except QuizgenError as error:
        raise click.UsageError(str(error)) from None


if __name__ == "__main__":
    main()
