"""A student's progress."""

from contextlib import closing
from datetime import UTC, datetime

from quizgen.api import inputs
from quizgen.api.inputs import Folders, Names
from quizgen.quiz.mastery import Progress as Progress
from quizgen.quiz.mastery import measure
from quizgen.quiz.store import Store
from quizgen.support.errors import os_errors_as_bad_input


@os_errors_as_bad_input()
def progress(*, topics: Names = (), bank: Folders = None) -> Progress:
    """As `quizgen progress`. It creates and changes nothing."""
    offered = inputs.bank(bank)
    with closing(Store(create=False)) as store:
        return measure(store, offered, inputs.names(topics), datetime.now(UTC))
