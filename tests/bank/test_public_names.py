"""The built-in bank uses only what an author may, and all of that is in the manual."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from quizgen.engine import Draft
from quizgen.support.paths import BANK, LAYOUTS

PUBLIC = ("quizgen.engine", "quizgen.engine.study")
DOCS = Path(__file__).parents[2] / "docs"
CODE_IN_MANUAL = " ".join(
    code
    for page in ("templates.md", "scenarios.md", "library.md")
    for code in re.findall(r"`[^`\n]+`", (DOCS / page).read_text("utf-8"))
)


def test_templates_import_only_public_names():
    for path in (*BANK.glob("*/*.py"), *LAYOUTS.glob("new/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                assert not any(alias.name.startswith("quizgen") for alias in node.names), path
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("quizgen"):
                assert node.module in PUBLIC, path
                assert {alias.name for alias in node.names} <= set(import_module(node.module).__all__), path


@pytest.mark.parametrize("module", PUBLIC)
def test_every_public_name_is_documented(module):
    assert [
        name for name in import_module(module).__all__ if not re.search(rf"\b{name}\b", CODE_IN_MANUAL)
    ] == []


def test_every_method_of_q_is_documented():
    assert [name for name in dir(Draft) if name[0] != "_" and f"q.{name}(" not in CODE_IN_MANUAL] == []
