"""Prints a student's progress."""

from collections.abc import Sequence
from datetime import datetime

from rich.text import Text

from quizgen.markup.source import printable
from quizgen.messages.wording import counted
from quizgen.quiz.mastery import Progress, SkillProgress
from quizgen.quiz.screen import Screen
from quizgen.quiz.store import Slip

_MISTAKES_SHOWN = 5
_COLOURS = {"due": "yellow", "weak": "red", "unseen": "dim", "fine": ""}


def _bar(mastery: float) -> str:
    return f"{('█' * round(mastery * 10)).ljust(10, '░')} {mastery:4.0%}"


def _when(skill: SkillProgress, now: datetime) -> str:
    if skill.due is None or skill.status == "due":
        return "due now" if skill.due else "not tried"
    days = (skill.due.astimezone().date() - now.astimezone().date()).days
    when = "later today" if not days else "tomorrow" if days == 1 else f"in {days} days"
    return f"{'weak, ' if skill.status == 'weak' else ''}due {when}"


def show_mistakes(screen: Screen, slips: Sequence[Slip]) -> None:
    if slips:
        screen.line()
        screen.line("Mistakes that recur", "bold")
    for slip in slips[:_MISTAKES_SHOWN]:
        screen.line(f"{slip.times} times{f' in {slip.template}' if slip.template else ''}:", indent=2)
        screen.line(slip.feedback, indent=4)
    if len(slips) > _MISTAKES_SHOWN:
        screen.line(f"And {len(slips) - _MISTAKES_SHOWN} more: quizgen progress --json", indent=2)


def show_progress(screen: Screen, progress: Progress, now: datetime, *, unseen: bool) -> None:
    """`unseen` also lists the skills that were never tried."""
    screen.line(f"{counted(progress.answers, 'answer')} so far.", "bold")
    for line in progress.preferences.described():
        screen.line(line)
    screen.line()
    rows: list[list[str | Text]] = []
    for topic in progress.topics:
        state = f"{topic.tried} of {topic.skills} tried" + (f", {topic.due} due" if topic.due else "")
        rows.append([Text(printable(cell), "bold") for cell in (topic.title, _bar(topic.mastery), state)])
        rows += [
            [f"  {skill.id}", _bar(skill.mastery), Text(_when(skill, now), _COLOURS[skill.status])]
            for skill in progress.skills
            if skill.topic == topic.id and (unseen or skill.questions)
        ]
    screen.columns(rows)
    show_mistakes(screen, progress.mistakes)
    screen.line()
    screen.line("What to do next", "bold")
    for advice in progress.next:
        screen.line(advice.text, indent=2)
        screen.unbroken(f"    {advice.command}", "cyan")
