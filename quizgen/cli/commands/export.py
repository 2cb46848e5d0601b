from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import options
from quizgen.support import limits
from quizgen.support.errors import QuizgenError
from quizgen.support.seeds import fresh_seed

if TYPE_CHECKING:
    from quizgen.catalog.bank import Bank

SUFFIXES = {"moodle": ".xml", "brightspace": ".zip", "canvas": ".zip", "qti21": ".zip", "practice": ".html"}
DEFAULT_VARIANTS = 20


@click.command("export")
@click.argument("target", metavar="FORMAT", type=click.Choice(list(SUFFIXES)))
@click.argument("blueprint", required=False, shell_complete=options.complete_blueprint)
@options.templates
@options.topics
@options.style
@click.option(
    "--variants",
    type=click.IntRange(1, limits.VARIANTS),
    metavar="N",
    help=f"Different versions of each template. Default: {DEFAULT_VARIANTS}.",
)
@options.seed
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Default: a new file under output/.",
)
@click.option("--force", is_flag=True, help="Replace a different file of the same name.")
@click.option("--trial", is_flag=True, help="Export ten fixed questions that test what your platform does.")
@options.bank
@options.notation
def command(
    target: str,
    blueprint: str | None,
    templates: tuple[str, ...],
    topics: tuple[str, ...],
    style: str | None,
    variants: int | None,
    seed: str | None,
    out: Path | None,
    force: bool,
    trial: bool,
    bank: "Bank",
    notation: str | None,
) -> None:
    """Export questions for a learning platform, or as a page that marks itself.

    FORMAT is moodle, brightspace, canvas, qti21 or practice. Without a BLUEPRINT, every template that
    matches is exported.

    \b
    Examples:
      quizgen export moodle --topic ols --variants 50
      quizgen export brightspace --trial
      quizgen export practice --out practice.html
    """
    if trial and target == "practice":
        raise QuizgenError("--trial tests a learning platform. Choose moodle, brightspace, canvas or qti21.")
    if trial and (blueprint or templates or topics or style or variants or seed or notation):
        raise QuizgenError("--trial exports ten fixed questions. It takes only --out and --force.")
    if out and not out.name:
        raise QuizgenError("--out needs a file name.")

    from quizgen.exam.plan import make_plan
    from quizgen.export.lms import sources
    from quizgen.markup.source import printable

    if trial:
        from quizgen.export.lms.export import write_export

        out = out or Path("output", f"{target}-trial{SUFFIXES[target]}")
        lines = write_export(target, sources.TRIAL_TITLE, sources.trial_sources(), 1, out, force=force)
    else:
        seed, wanted = seed or fresh_seed(), variants or DEFAULT_VARIANTS
        plan = make_plan(bank, seed, blueprint, templates, topics, None, style, notation, everything=True)
        if (total := wanted * len(plan.slots)) > limits.QUESTIONS_AN_EXPORT:
            raise QuizgenError(
                f"An export has at most {limits.QUESTIONS_AN_EXPORT:,} questions, not {total:,}. "
                "Ask for fewer variants or topics."
            )
        run = sources.digest(seed, wanted, plan.title, [(s.entry.id, s.settings) for s in plan.slots])
        out = out or Path("output", f"{target}-{run[:8]}{SUFFIXES[target]}")
        if target == "practice":
            from quizgen.export.practice.page import write_practice

            lines = write_practice(plan, seed, wanted, out, force)
        else:
            from quizgen.export.lms.export import write_export

            found = list(sources.plan_sources(plan, seed))
            lines = write_export(target, plan.title, found, wanted, out, force=force)
            if any(slot.negative for slot in plan.slots):
                lines.append(
                    "The blueprint's negative marking is not exported: a wrong choice earns nothing."
                )
        lines.append(f"Seed: {seed}")
    click.echo(printable("\n".join(lines)))
