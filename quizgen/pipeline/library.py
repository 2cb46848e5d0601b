"""What the pipeline needs from a subject's library. `quizgen.engine` is the one for econometrics."""

from collections.abc import Mapping
from typing import NamedTuple

from quizgen.pipeline.draft import BaseDraft


class Library(NamedTuple):
    draft: type[BaseDraft]  # the class of a template's `q`
    feedback: Mapping[str, str]  # on the mistakes that any template may name, by id
