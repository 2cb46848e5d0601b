"""The jinja2 layouts under templates/, one folder an output format."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from quizgen.support.paths import LAYOUTS


@cache
def xml_layouts() -> Environment:
    """For HTML, SVG and XML: every value is escaped unless it is `Markup`."""
    return Environment(
        loader=FileSystemLoader(LAYOUTS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
