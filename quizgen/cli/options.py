"""Options that several commands share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from quizgen.catalog.bank import Bank

LONGEST_SEED = 100


def _open_bank(ctx: click.Context, param: click.Parameter, folders: tuple[Path, ...]) -> "Bank":
    from quizgen.catalog.bank import Bank

    return Bank(folders)


def _check_notation(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    if name is not None:
        from quizgen.catalog.course import notation

        notation(name)
    return name


def _check_seed(ctx: click.Context, param: click.Parameter, seed: str | None) -> str | None:
    if seed is not None and not (0 < len(seed) <= LONGEST_SEED and seed.isprintable()):
        raise click.BadParameter(f"a seed is a number or a word of 1 to {LONGEST_SEED} characters.")
    return seed


def _check_encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    if name is not None:
        try:
            "id".encode(name)
        except (LookupError, ValueError):
            raise click.BadParameter(f"{name!r} is not an encoding, as utf-8 and windows-1250 are.") from None
    return name


def _completing(names: Callable[["Bank"], Iterable[str]]) -> Callable[..., list[str]]:
    """The shell's completion from the bank, with any --bank that has been typed."""

    def complete(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
        bank = ctx.params.get("bank") or _open_bank(ctx, param, ())
        return [name for name in names(bank) if name.startswith(start)]

    return complete


complete_template = _completing(lambda bank: bank.ids)


def _complete_notation(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    from quizgen.catalog.course import notations

    return [name for name in notations() if name.startswith(start)]


def complete_blueprint(ctx: click.Context, param: click.Parameter, start: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    from quizgen.exam.blueprint import built_in

    names = [CompletionItem(name) for name in built_in() if name.startswith(start)]
    return names or [CompletionItem(start, type="file")]


def pairs(option: str, typed: tuple[str, ...]) -> dict[str, str]:
    """The NAME=VALUE arguments of a repeated option."""
    found: dict[str, str] = {}
    for each in typed:
        name, equals, value = each.partition("=")
        if not equals or name.strip() in found:
            raise click.BadParameter(
                f"give each name once, as NAME=VALUE; not {each[:40]!r}.", param_hint=option
            )
        found[name.strip()] = value
    return found


bank = click.option(
    "--bank",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    callback=_open_bank,
    help="A folder of extra templates. Their Python is run, so name only folders that you trust.",
)
notation = click.option(
    "--notation",
    metavar="NAME",
    callback=_check_notation,
    shell_complete=_complete_notation,
    help="wooldridge (the default), stock-watson, studenmund or uk.",
)
seed = click.option(
    "--seed",
    metavar="N",
    callback=_check_seed,
    help="The same seed gives the same questions. Default: a new one.",
)
style = click.option(
    "--style",
    type=click.Choice(["mixed", "mc", "open"]),
    help="mc makes every number a choice, open leaves it to be worked out. Default: mixed.",
)
templates = click.option(
    "--template",
    "templates",
    multiple=True,
    metavar="ID",
    shell_complete=complete_template,
    help="Use this template. Repeat for more.",
)
topics = click.option(
    "--topic",
    "topics",
    multiple=True,
    metavar="T",
    shell_complete=_completing(lambda bank: bank.topics),
    help="Only this topic. Repeat for more.",
)
encoding = click.option(
    "--encoding",
    metavar="NAME",
    callback=_check_encoding,
    help="The CSV file's encoding, such as windows-1250. Default: detected.",
)
id_column = click.option(
    "--id-column",
    metavar="HEADING",
    help="The column that has the students' ids. Default: found by its heading.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
