"""Papers as PDF, set by Typst, with one file of the whole class for the printer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from quizgen.export.papers.formats import PaperFormat


def _render(kind: str, context: dict[str, Any], layouts: Path | None) -> bytes:
    from quizgen.export.papers.render import render_pdf

    return render_pdf(kind, context, layouts)


def _join(papers: Sequence[Path], target: Path) -> None:
    from quizgen.export.papers.print_file import join_papers

    join_papers(papers, target)


FORMAT = PaperFormat(_render, parallel_from=250, join=_join)
