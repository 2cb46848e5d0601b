"""Papers as web pages that need no network."""

from pathlib import Path
from typing import Any

from quizgen.export.papers.formats import PaperFormat


def _render(kind: str, context: dict[str, Any], layouts: Path | None) -> bytes:
    from quizgen.export.papers.render import render_html

    return render_html(kind, context, layouts)


FORMAT = PaperFormat(_render, parallel_from=1500)
