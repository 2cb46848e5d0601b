"""Mutation testing: put one fault at a time into a copy of the bank, and see whether a test notices.

    python scripts/mutate.py --seed 1 --count 20 [--kind key|tick|case|step] [TEMPLATE...]

    key    an operator, constant or comparison in the Python that a key is calculated from,
           or a sign in the text of a hypothesis
    tick   a tick that is added, removed, or exchanged with a neighbour's
    case   the id that names a case's right option
    step   a coefficient, sign or symbol in a formula of a proof

Each mutation runs its template's tests from the files in TESTS. Read the missed ones:
a mutation may leave the mathematics true, as when Σû = 0 becomes 2Σû = 0.
"""

import ast
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import click

ROOT = Path(__file__).parents[1]
COPIED = ("quizgen", "question_bank", "templates", "tests", "scripts")
# The checks of keys, quickest first. The other tests of the bank are about marking and style.
TESTS = [
    f"tests/bank/test_{name}.py"
    for name in ("ticks", "identities", "oracles", "identities_arithmetic", "reach", "thresholds")
]

OPERATORS: dict[type[ast.operator], ast.operator] = {
    ast.Add: ast.Sub(),
    ast.Sub: ast.Add(),
    ast.Mult: ast.Div(),
    ast.Div: ast.Mult(),
    ast.Pow: ast.Mult(),
}
COMPARISONS: dict[type[ast.cmpop], ast.cmpop] = {
    ast.Lt: ast.Gt(),
    ast.Gt: ast.Lt(),
    ast.LtE: ast.Gt(),
    ast.GtE: ast.Lt(),
}
HYPOTHESIS_SIGNS = {" != ": " > ", " = ": " = 1 + ", " < ": " > ", " > ": " < "}
SYMBOLS = {
    r"\x": r"\y",
    r"\y": r"\x",
    r"\err": r"\res",
    r"\res": r"\err",
    r"\slope": r"\intercept",
    r"\intercept": r"\slope",
    r"\hat": "",
    r"\n": "",
    r"\sum": r"2\sum",
    "+": "-",
    "-": "+",
}


class Mutation(NamedTuple):
    path: Path
    start: int  # in the file's text
    end: int
    new: str

    @property
    def template(self) -> str:
        return f"{self.path.parent.name}.{self.path.stem}"

    def applied(self) -> str:
        text = self.path.read_text("utf-8")
        return text[: self.start] + self.new + text[self.end :]

    def __str__(self) -> str:
        text = self.path.read_text("utf-8")
        line = text.count("\n", 0, self.start) + 1
        before = text[: self.start].rpartition("\n")[2][-40:]
        after = text[self.end :].partition("\n")[0][:40]
        old, new = (
            re.sub(r"\n.*\n", " … ", each, flags=re.DOTALL)
            for each in (text[self.start : self.end], self.new)
        )
        change = " ".join(f"{before}⟦{old} → {new}⟧{after}".split())
        return f"{self.path.parent.name}/{self.path.name}:{line}  {change}"


def key_mutations(prose: Path) -> Iterator[Mutation]:
    path = prose.with_suffix(".py")
    if not path.exists():
        return
    text = path.read_text("utf-8")
    lines = text.splitlines(keepends=True)

    def offset(line: int | None, column: int | None) -> int:
        assert line is not None
        return len("".join(lines[: line - 1])) + len(lines[line - 1].encode()[:column].decode())

    def mutation(node: ast.expr, new: str) -> Mutation:
        start, end = offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
        return Mutation(path, start, end, f"({new})")

    module = ast.parse(text)
    for node in ast.walk(module):
        match node:
            case ast.Call(
                func=ast.Attribute(attr="hypothesis"), args=[_, ast.Constant() | ast.JoinedStr() as key]
            ):
                typed = ast.unparse(key)
                for sign, other in HYPOTHESIS_SIGNS.items():
                    before, found, _ = typed.partition(sign)
                    if found and before.count("{") == before.count("}"):  # not inside an f-string's field
                        yield mutation(key, typed.replace(sign, other, 1))
    for node in _behind_keys(module):
        changed = deepcopy(node)
        match changed:
            case ast.BinOp(op=operator) if type(operator) in OPERATORS:
                changed.op = OPERATORS[type(operator)]
            case ast.Compare(ops=[comparison]) if type(comparison) in COMPARISONS:
                changed.ops = [COMPARISONS[type(comparison)]]
            case ast.Constant(value=int() | float() as value) if not isinstance(value, bool):
                changed = ast.Constant(value + 1)
            case _:
                continue
        yield mutation(node, ast.unparse(changed))


def _behind_keys(module: ast.Module) -> list[ast.expr]:
    """The expressions that `solve` passes as keys, and those that it assigns to the names in them."""
    solve = [node for node in module.body if isinstance(node, ast.FunctionDef) and node.name == "solve"]
    assigned: dict[str, list[ast.expr]] = {}
    waiting: list[ast.expr] = []
    for node in (node for function in solve for node in ast.walk(function)):
        match node:
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                for target, value in zip(targets, values, strict=False):
                    assigned.setdefault(ast.unparse(target), []).append(value)
            case ast.Assign(targets=[ast.Name(id=name)]):
                assigned.setdefault(name, []).append(node.value)
            case ast.Call(func=ast.Attribute(attr="ask" | "algebra" | "hypothesis" | "model")):
                waiting += node.args[1:2]
            case ast.Call(func=ast.Attribute(attr="choose")):
                waiting += [*node.args[1:], *(keyword.value for keyword in node.keywords)]
    found: list[ast.expr] = []
    while waiting:
        if (expression := waiting.pop()) in found:
            continue
        found.append(expression)
        match expression:
            case ast.Name(id=name):
                waiting += assigned.get(name, [])
            # Their other arguments are mistakes and rounding, which are no part of a key's formula.
            case ast.Call(
                func=ast.Attribute(attr="ask" | "algebra" | "hypothesis" | "model" | "step" | "follow")
            ):
                waiting += expression.args[1:2]
            case _:
                waiting += [each for each in ast.iter_child_nodes(expression) if isinstance(each, ast.expr)]
    return found


def tick_mutations(path: Path) -> Iterator[Mutation]:
    text = path.read_text("utf-8")
    boxes = list(re.finditer(r"^( *)- \[([ x])\]", text, re.MULTILINE))
    for box in boxes:
        yield Mutation(path, box.start(2), box.end(2), "x" if box[2] == " " else " ")
    for first, second in pairwise(boxes):
        between = text[first.end(2) : second.start(2)]
        in_one_list = not re.search(r"\n(#|- )" if first[1] else r"\n#", between)
        if in_one_list and first[2] != second[2]:
            yield Mutation(path, first.start(2), second.end(2), second[2] + between + first[2])


def case_mutations(path: Path) -> Iterator[Mutation]:
    text = path.read_text("utf-8")
    for section in re.finditer(r"^### cases\n.*?(?=^#|\Z)", text, re.MULTILINE | re.DOTALL):
        cases = re.compile(r"^- `([\w-]+)`: .*?(?=^- |\Z)", re.MULTILINE | re.DOTALL)
        # The id of a case that has options of its own names no key.
        labelled = [case for case in cases.finditer(text, *section.span()) if "- [x]" not in case[0]]
        answers = list(dict.fromkeys(case[1] for case in labelled))
        for case in labelled:
            yield from (Mutation(path, *case.span(1), other) for other in answers if other != case[1])


def step_mutations(path: Path) -> Iterator[Mutation]:
    text = path.read_text("utf-8")
    if not re.search(r'^tags = .*"proof"', text, re.MULTILINE):
        return
    for maths in re.finditer(r"(\$\$?)(.+?)\1", text, re.DOTALL):
        line = text[: maths.start()].rpartition("\n")[2].lstrip()
        is_step = re.search(r"=|\\sum|\\E\b", maths[2]) or line == "- [x] "
        if not is_step or line.startswith("- [ ]"):  # a wrong option that is changed is still wrong
            continue
        # A line's number, as in "(2) \quad", is matched whole, so that it is left alone.
        for token in re.compile(r"\(\d\) \\quad|\\[A-Za-z]+|[-+]|\d+(?![\d.]\d)").finditer(
            text, *maths.span(2)
        ):
            if token[0].isdigit():
                yield Mutation(path, *token.span(), "0" if token[0] == "1" else str(int(token[0]) + 1))
            elif token[0] in SYMBOLS:
                yield Mutation(path, *token.span(), SYMBOLS[token[0]] or " ")


KINDS = {"key": key_mutations, "tick": tick_mutations, "case": case_mutations, "step": step_mutations}


def failing_test(copy: Path, templates: set[str]) -> str:
    """The name of the first test of these templates that fails, if any does."""
    names = " or ".join(f"[{template}]" for template in sorted(templates))
    run = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-xq",
            "--tb=no",
            "-rf",
            "-p",
            "no:cacheprovider",
            "-k",
            names,
            *TESTS,
        ],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": str(copy)},
        capture_output=True,
        text=True,
    )
    failed = re.search(r"^FAILED \S+::(\w+)", run.stdout, re.MULTILINE)
    if run.returncode and not failed:
        raise click.ClickException(f"pytest could not run the tests:\n{run.stdout}{run.stderr}")
    return failed[1] if failed else ""


def try_out(mutation: Mutation, copy: Path) -> str:
    target = copy / mutation.path.relative_to(ROOT)
    target.write_text(mutation.applied(), "utf-8")
    failed = failing_test(copy, {mutation.template})
    shutil.copy(mutation.path, target)
    return failed


@click.command(help=__doc__.replace("\n\n", "\n\n\b\n"))
@click.option("--seed", default="1", show_default=True)
@click.option("--count", default=20, show_default=True, type=click.IntRange(1), help="Of each kind.")
@click.option("--kind", "kinds", multiple=True, default=list(KINDS), type=click.Choice(list(KINDS)))
@click.argument("templates", nargs=-1)
def main(seed: str, count: int, kinds: tuple[str, ...], templates: tuple[str, ...]) -> None:
    paths = {f"{path.parent.name}.{path.stem}": path for path in sorted(ROOT.glob("question_bank/*/*.md"))}
    if strangers := set(templates) - set(paths):
        raise click.UsageError(f"There is no template {min(strangers)}.")
    samples = {}
    for kind in kinds:
        possible = [each for name in templates or paths for each in KINDS[kind](paths[name])]
        samples[kind] = random.Random(f"{seed} {kind}").sample(possible, min(count, len(possible)))
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in COPIED:
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        concerned = {mutation.template for sample in samples.values() for mutation in sample}
        if concerned and (failed := failing_test(copy, concerned)):
            raise click.ClickException(f"{failed} fails before anything is mutated.")
        for kind, sample in samples.items():
            caught = 0
            for mutation in sample:
                failed = try_out(mutation, copy)
                caught += bool(failed)
                click.echo(f"caught  {mutation}\n        by {failed}" if failed else f"MISSED  {mutation}")
            click.echo(f"{kind}: {caught} of {len(sample)} caught\n")


if __name__ == "__main__":
    main()
