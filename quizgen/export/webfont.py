"""The maths font that every web page carries inside it. hatch_build.py makes the file."""

from base64 import b64encode
from functools import cache

from markupsafe import Markup

from quizgen.support.paths import LAYOUTS


@cache
def font_face() -> Markup:
    """A CSS rule that defines the family which html/prose.css uses."""
    font = b64encode((LAYOUTS / "html" / "maths.woff2").read_bytes()).decode()
    return Markup(f'@font-face{{font-family:"Quizgen Maths";src:url(data:font/woff2;base64,{font})}}')
