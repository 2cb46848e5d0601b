"""Splits a template's prose into its stem, parts, sections and list items, keeping line numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from quizgen.catalog.entry import NAME, Entry, Heading
from quizgen.markup.comments import Lines
from quizgen.support.errors import TemplateError, unknown

_SECTIONS = {
    "number": ("mistakes",),
    "expression": ("mistakes",),
    "choice": ("options", "statements", "cases"),
    "multi": ("options", "statements", "cases"),
    "open": ("rubric",),
}
_ITEM = re.compile(rf"[-*] +(?:\[([ xX])\] +)?(?:`({NAME}|\d+(?:\.\d+)?)`: +)?(.*)")
# A tick after anything but a dash and a space, as when a word processor has made a bullet of the dash.
_STRAY_TICK = re.compile(r" *(?![-*] +\[[ xX]\] )(?:[-*+–—•]|\d+[.)])\s*\[[ xX]?\](?:\s|$)")
_PINNED = re.compile(r" *\{pinned\}")


class Passage(NamedTuple):
    text: str
    line: int
    lines: tuple[int, ...] = ()  # where each line of the text is in the file; comments leave gaps

    def line_of(self, row: int) -> int:
        """The file's line for a line of the text, counted from 0."""
        return self.lines[min(row, len(self.lines) - 1)] if self.lines else self.line


class Item(NamedTuple):
    """`- [x] `label`: text`, then an indented `> note` and indented items."""

    true: bool | None
    label: str
    text: Passage
    note: Passage
    children: tuple["Item", ...]
    pinned: bool = False  # marked {pinned}


@dataclass
class PartOutline:
    heading: Heading
    prompt: Passage
    solution: Passage
    lists: dict[str, tuple[Item, ...]] = field(default_factory=dict)

    def items(self, section: str) -> tuple[Item, ...]:
        return self.lists.get(section, ())

    def passages(self) -> Iterator[Passage]:
        yield from (self.prompt, self.solution)
        for items in self.lists.values():
            for item in items:
                for each in (item, *item.children):
                    yield from (each.text, each.note)


def outline(entry: Entry) -> tuple[Passage, list[PartOutline]]:
    """The stem and the parts."""
    stem: Lines = []
    parts: dict[int, Lines] = {heading.line: [] for heading in entry.headings}
    current = stem
    for number, text in entry.body():
        if number in parts:
            current = parts[number]
        else:
            current.append((number, text))
    return _passage(stem, entry.body_line), [_part(h, parts[h.line], entry.path) for h in entry.headings]


def _passage(lines: Lines, fallback: int) -> Passage:
    first = next((number for number, text in lines if text.strip()), fallback)
    numbers = tuple([number for number, _ in lines if number >= first])
    return Passage("\n".join([text.rstrip() for _, text in lines]).strip(), first, numbers)


def _part(heading: Heading, lines: Lines, path: Path) -> PartOutline:
    sections: dict[str, Lines] = {"": []}
    current, allowed = sections[""], ("hints", "solution", *_SECTIONS[heading.kind])
    for number, text in lines:
        if not text.startswith("### "):
            current.append((number, text))
            continue
        name = text[4:].strip().lower()
        if name not in allowed:
            raise TemplateError(unknown(f"section of a {heading.kind} part", name, allowed), path, number)
        if name in sections:
            raise TemplateError(f"This part has two {name} sections.", path, number)
        current = sections[name] = []
    prompt, solution = (_passage(sections.pop(name, []), heading.line) for name in ("", "solution"))
    return PartOutline(heading, prompt, solution, {name: _items(own, path) for name, own in sections.items()})


def _items(lines: Lines, path: Path) -> tuple[Item, ...]:
    groups: list[Lines] = []
    for number, text in lines:
        if "[" in text and _STRAY_TICK.match(text) and not text.rstrip().endswith("]"):
            raise TemplateError("Start an option with - [x] or - [ ], with a plain dash.", path, number)
        if _ITEM.match(text):
            groups.append([(number, text)])
        elif groups:
            groups[-1].append((number, re.sub(r"^(?:\t| {1,2})", "", text)))
        elif text.strip():
            raise TemplateError("This section is a list: start each item with a dash.", path, number)
    return tuple(_item(group, path) for group in groups)


def _item(lines: Lines, path: Path) -> Item:
    (line, first), *rest = lines
    match = _ITEM.match(first)
    assert match
    mark, label, text = match.groups()
    # Only ticked or unticked boxes are options; any other list belongs to the text.
    nested = next((i for i, (_, own) in enumerate(rest) if re.match(r" *[-*] +\[[ xX]\]", own)), len(rest))
    indent = len(rest[nested][1]) - len(rest[nested][1].lstrip()) if rest[nested:] else 0
    children = [(number, re.sub(rf"^ {{0,{indent}}}", "", own)) for number, own in rest[nested:]]
    quoted = next((i for i, (_, own) in enumerate(rest[:nested]) if own.lstrip().startswith(">")), nested)
    note = [(number, re.sub(r"^\s*> ?", "", own)) for number, own in rest[quoted:nested]]
    written = _passage([(line, text), *rest[:quoted]], line)
    unmarked, pins = _PINNED.subn("", written.text)
    return Item(
        true=None if mark is None else mark != " ",
        label=label or "",
        text=written._replace(text=unmarked.strip()) if pins else written,
        note=_passage(note, line),
        children=_items(children, path),
        pinned=bool(pins),
    )
