"""Markdown → HTML that is also well-formed XML."""

from functools import lru_cache
from html import escape

from markdown_it.common.utils import escapeHtml
from markupsafe import Markup

from quizgen.markup.maths import mathml, sides, standard
from quizgen.markup.source import Maths, lift, parser, plain_paragraphs, put_back, tokens


def mathjax(latex: str, display: bool) -> str:
    """Maths for a platform that typesets LaTeX itself."""
    source = escape(standard(latex), quote=False)
    return rf"\[{source}\]" if display else rf"\({source}\)"


def wrapping(latex: str, display: bool) -> str:
    """For our own pages. Browsers never break MathML, so a chain of equations goes in pieces that can wrap."""
    if not display:
        return mathml(latex, False)
    first, *rest = sides(latex)
    pieces = (mathml(side, True) for side in (first, *("{}" + side for side in rest)))
    return f'<span class="formula">{"".join(pieces)}</span>'


@lru_cache(maxsize=8192)
def _render(skeleton: str) -> str:
    if paragraphs := plain_paragraphs(skeleton):
        return "\n".join(f"<p>{escapeHtml(text)}</p>" for text in paragraphs)
    markdown = parser()
    return str(markdown.renderer.render(tokens(skeleton), markdown.options, {})).strip()


@lru_cache(maxsize=4096)
def to_html(text: str, maths: Maths = mathml) -> Markup:
    skeleton, pieces = lift(text, maths)
    return Markup(put_back(_render(skeleton), pieces))


def inline(html: Markup) -> Markup:
    """Without the <p> round a lone paragraph."""
    return html[3:-4] if html.rfind("<p>") == 0 and html.endswith("</p>") else html


@lru_cache(maxsize=4096)
def to_inline_html(text: str) -> Markup:
    return inline(to_html(text))
