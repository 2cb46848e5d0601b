from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from quizgen import api
from quizgen.api import names
from quizgen.cli import options
from quizgen.support import limits
from quizgen.support.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.quiz.display import Display


@click.command("quiz")
@options.templates
@options.topics
@click.option("--without", multiple=True, metavar="TAG", help="Leave out a tag, such as calculus or proof.")
@click.option(
    "--count",
    type=click.IntRange(1, limits.QUESTIONS_A_PAPER),
    metavar="N",
    help=f"How many questions. Default: {names.DEFAULT_QUIZ_QUESTIONS}, or each named template once.",
)
@click.option("--exam-date", metavar="YYYY-MM-DD", help="Fit the reviews in before this day.")
@click.option(
    "--mock",
    is_flag=False,
    flag_value="",
    metavar="[BLUEPRINT]",
    shell_complete=options.complete_blueprint,
    help="Sit a timed exam, with the feedback at the end.",
)
@click.option("--minutes", type=float, metavar="N", help="The mock's time limit. Default: its own.")
@options.seed
@options.style
@options.bank
@options.notation
@options.software
def command(mock: str | None, minutes: float | None, **arguments: Any) -> None:
    """Practise what is due, weak or unseen, with feedback and worked solutions.

    Topics, left-out tags, notation, software and exam date are remembered. Undo them with --topic all,
    --without none and --exam-date none. Piped input gives one answer a line.

    \b
    Examples:
      quizgen quiz
      quizgen quiz --topic ols --topic inference --without proof
      quizgen quiz --template inference.t-test --count 3
      quizgen quiz --mock --minutes 30
    """
    if minutes is not None and mock is None:
        raise QuizgenError(f"--minutes goes with --mock, and is above 0 and at most {limits.MOCK_MINUTES}.")
    with suppress(KeyboardInterrupt):  # a normal way out, also while the quiz is still loading
        if mock is None:
            from quizgen.quiz.practice import practise

            with api.start_quiz(**arguments) as quiz:
                practise(_opened(quiz), quiz)
        else:
            from quizgen.quiz.mock import Mock

            with api.start_mock(mock, minutes=minutes, **arguments) as exam:
                Mock(_opened(exam), exam).sit()


def _opened(sitting: "api.Quiz | api.MockExam") -> "Display":
    """The terminal, once it has reminded the student of the choices that apply."""
    from quizgen.quiz.display import Display

    display = Display()
    for line in sitting.preferences.described():
        display.line(line, "dim")
    return display
