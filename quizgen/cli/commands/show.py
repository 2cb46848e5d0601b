from typing import TYPE_CHECKING

import click

from quizgen.cli import options
from quizgen.support.errors import QuizgenError
from quizgen.support.seeds import short_seed

if TYPE_CHECKING:
    from quizgen.catalog.bank import Bank


@click.command("show")
@click.argument("template", metavar="ID", shell_complete=options.complete_template)
@options.seed
@options.style
@click.option(
    "--set", "givens", multiple=True, metavar="NAME=VALUE", help="Supply a given; a list takes commas."
)
@click.option("--answer", "answers", multiple=True, metavar="PART=TEXT", help="Mark an answer to a part.")
@click.option("--solution", is_flag=True, help="Show the key and the worked solution.")
@click.option("--watch", "watching", is_flag=True, help="Show it again each time that its files are saved.")
@options.as_json
@options.bank
@options.notation
def command(
    template: str,
    seed: str | None,
    style: str | None,
    givens: tuple[str, ...],
    answers: tuple[str, ...],
    solution: bool,
    watching: bool,
    as_json: bool,
    bank: "Bank",
    notation: str | None,
) -> None:
    """Show one question, with your own numbers if you like, and mark answers to it.

    \b
    Examples:
      quizgen show inference.t-test --seed 7 --solution
      quizgen show ols.slope-by-hand --set x=1,2,4,5 --set y=2,7,6,9 --answer slope=0.5
    """
    typed, values = options.pairs("--answer", answers), options.pairs("--set", givens)
    if typed and not seed and not givens:
        raise QuizgenError("--answer needs the question's --seed, or its givens through --set.")
    path, used_seed = bank.path(template), seed or ("0" if givens else short_seed())

    import msgspec

    from quizgen.catalog.course import DEFAULT_NOTATION
    from quizgen.catalog.entry import read_entry
    from quizgen.engine.make import Settings, make_question
    from quizgen.marking.marker import mark_question

    def show() -> None:
        settings = Settings(notation or DEFAULT_NOTATION, mc=style == "mc")
        question = make_question(read_entry(path), used_seed, settings, givens=values)
        question.check_parts(typed)
        marks = mark_question(question, typed)
        if as_json:
            data = msgspec.to_builtins(question)
            for part in data["parts"]:
                if part["id"] in marks:
                    part["mark"] = marks[part["id"]]
            click.echo(msgspec.json.format(msgspec.json.encode(data)))
        else:
            from quizgen.quiz.display import Display

            Display().question(question, used_seed, marks, solution=solution)

    if watching:
        from quizgen.cli.watch import watch

        watch(path, show)
    else:
        show()
