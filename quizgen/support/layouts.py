"""The jinja2 layouts under templates/, one folder an output format."""

from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

import jinja2
from jinja2 import BytecodeCache, Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from quizgen.support.paths import LAYOUTS


class CompiledCache(BytecodeCache):
    """Keeps compiled templates between runs, in jinja2's private folder for temporary files.

    It only saves time, so a full or read-only disk is no error.
    """

    @cached_property
    def _files(self) -> FileSystemBytecodeCache:
        # The stamp changes with each install, and so with any change in how we set jinja2 up.
        stamp = f"{jinja2.__version__}-{Path(__file__).stat().st_mtime_ns}"
        return FileSystemBytecodeCache(pattern=f"quizgen-{stamp}-%s")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            self._files.load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            self._files.dump_bytecode(bucket)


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
        bytecode_cache=CompiledCache(),
    )
