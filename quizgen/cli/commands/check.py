import sys
from typing import Any

import click

from quizgen import api
from quizgen.api import names
from quizgen.cli import options
from quizgen.support import limits


@click.command("check")
@click.argument("templates", metavar="[ID]...", nargs=-1, shell_complete=options.complete_template)
@click.option(
    "--seeds",
    type=click.IntRange(1, limits.CHECK_SEEDS),
    default=names.DEFAULT_CHECK_SEEDS,
    show_default=True,
    help="Variants a template.",
)
@options.topics
@click.option("--verbose", "-v", is_flag=True, help="Print each template's figures, not only its faults.")
@options.bank
@options.notation
@options.software
def command(seeds: int, verbose: bool, **arguments: Any) -> None:
    """Verify templates over many seeds; all of them if none is named. Exit status 1 means faults.

    \b
    Examples:
      quizgen check ols.slope-by-hand --seeds 300 --verbose
      quizgen check --topic bias
    """

    def show(template: "api.CheckedTemplate") -> None:
        if verbose:
            click.echo(template.summary)
        for fault in template.faults:
            click.echo(fault)
        for advice in template.advice:
            click.echo(f"Advice: {advice}")

    checked = api.check(**arguments, seeds=seeds, parallel=True, on_checked=show)
    for fault in checked.overall_faults:
        click.echo(fault)
    if checked.best_guess:
        way, edge = checked.best_guess
        click.echo(f"The best way to guess is {way}: {edge * 100:+.1f} points against chance.")
    faults = len(checked.faults)
    click.echo(
        f"Templates checked: {len(checked.templates)}. Seeds for each: {seeds}. Faults: {faults or 'none'}."
    )
    sys.exit(1 if faults else 0)
