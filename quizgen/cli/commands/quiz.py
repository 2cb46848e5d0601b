from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import options
from quizgen.support import limits
from quizgen.support.errors import QuizgenError
from quizgen.support.seeds import short_seed

if TYPE_CHECKING:
    from quizgen.catalog.bank import Bank

USUAL_COUNT = 10
LONGEST_MOCK = 1440  # minutes


@click.command("quiz")
@options.templates
@options.topics
@click.option("--without", multiple=True, metavar="TAG", help="Leave out a tag, such as calculus or proof.")
@click.option(
    "--count",
    type=click.IntRange(1, limits.QUESTIONS_A_PAPER),
    metavar="N",
    help=f"How many questions. Default: {USUAL_COUNT}, or each named template once.",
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
def command(**given: Any) -> None:
    """Practise what is due, weak or unseen, with feedback and worked solutions.

    Topics, left-out tags, notation and exam date are remembered. Undo them with --topic all, --without none
    and --exam-date none. Piped input gives one answer a line.

    \b
    Examples:
      quizgen quiz
      quizgen quiz --topic ols --topic inference --without proof
      quizgen quiz --template inference.t-test --count 3
      quizgen quiz --mock --minutes 30
    """
    with suppress(KeyboardInterrupt):  # a normal way out, also while the quiz is still loading
        _quiz(**given)


def _quiz(
    templates: tuple[str, ...],
    topics: tuple[str, ...],
    without: tuple[str, ...],
    count: int | None,
    exam_date: str | None,
    mock: str | None,
    minutes: float | None,
    seed: str | None,
    style: str | None,
    bank: "Bank",
    notation: str | None,
) -> None:
    from quizgen.quiz.store import Store

    if minutes is not None and (mock is None or not 0 < minutes <= LONGEST_MOCK):
        raise QuizgenError(f"--minutes goes with --mock, and is above 0 and at most {LONGEST_MOCK}.")
    named = [bank.get(name) for name in templates]
    fixed, seed = seed is not None, seed or short_seed()
    with closing(Store()) as store:
        chosen = store.preferences().updated(bank, topics, without, notation, exam_date)
        # To name templates or a blueprint is to ask for just those, whatever is remembered.
        named_only = bool(templates or mock)
        picks = bool(topics) or not named_only
        pool = chosen.pool(bank) if picks else []
        if picks and not pool:
            raise QuizgenError(f"No template is left to ask. {'. '.join(chosen.described())}.")

        from quizgen.catalog.course import DEFAULT_NOTATION
        from quizgen.engine.make import Settings
        from quizgen.quiz.display import Display

        display = Display()

        def begin() -> None:
            store.remember(chosen)
            for line in chosen.described() if picks else ():
                display.line(line, "dim")

        if mock is None:
            from quizgen.quiz.picker import Picker
            from quizgen.quiz.practice import Supply, practise

            settings = Settings(chosen.notation or DEFAULT_NOTATION, mc=style == "mc")
            picker = Picker(pool, seed, chosen.exam) if picks else None
            supply = Supply(store, named, picker, seed, settings, fixed=fixed)
            begin()
            practise(display, store, supply, count or max(len(named), USUAL_COUNT if picks else 0))
        else:
            from quizgen.exam.plan import make_plan
            from quizgen.quiz.mock import BankWithout, Mock

            if chosen.without and (picks or without):
                bank = BankWithout(bank, chosen.without)
            own = chosen.topics if picks else ()
            plan = make_plan(bank, seed, mock or None, templates, own, count, style, chosen.notation)
            exam = Mock(display, store, plan, seed)
            begin()
            exam.sit(minutes or plan.minutes)
