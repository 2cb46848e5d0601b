"""Prints a student's progress."""

from collections.abc import Sequence
from datetime import datetime

from rich.text import Text

from quizgen.messages import mastery as messages
from quizgen.messages.mastery import LINES
from quizgen.quiz.mastery import Progress, SkillProgress
from quizgen.quiz.screen import Screen
from quizgen.quiz.store import MistakeMade
from quizgen.support.text import printable

_MISTAKES_SHOWN = 5
_COLOURS = {"due": "yellow", "weak": "red", "unseen": "dim", "fine": ""}


def _bar(mastery: float) -> str:
    return f"{('█' * round(mastery * 10)).ljust(10, '░')} {mastery:4.0%}"


def _when(skill: SkillProgress, now: datetime) -> str:
    if skill.due is None or skill.status == "due":
        return LINES["due-now" if skill.due else "not-tried"]
    days = (skill.due.astimezone().date() - now.astimezone().date()).days
    return messages.next_review(days, is_weak=skill.status == "weak")


def show_mistakes(screen: Screen, mistakes: Sequence[MistakeMade]) -> None:
    if mistakes:
        screen.line()
        screen.line(LINES["mistakes"], "bold")
    for mistake in mistakes[:_MISTAKES_SHOWN]:
        screen.line(messages.times_made(mistake.times, mistake.template), indent=2)
        screen.line(mistake.feedback, indent=4)
    if len(mistakes) > _MISTAKES_SHOWN:
        screen.line(messages.more_mistakes(len(mistakes) - _MISTAKES_SHOWN), indent=2)


def show_progress(screen: Screen, progress: Progress, now: datetime, *, unseen: bool) -> None:
    """`unseen` also lists the skills that were never tried."""
    screen.line(messages.answers_so_far(progress.answers), "bold")
    for line in progress.preferences.described():
        screen.line(line)
    screen.line()
    rows: list[list[str | Text]] = []
    for topic in progress.topics:
        state = messages.topic_state(topic.tried, topic.skills, topic.due)
        rows.append([Text(printable(cell), "bold") for cell in (topic.title, _bar(topic.mastery), state)])
        rows += [
            [f"  {skill.id}", _bar(skill.mastery), Text(_when(skill, now), _COLOURS[skill.status])]
            for skill in progress.skills
            if skill.topic == topic.id and (unseen or skill.questions)
        ]
    screen.columns(rows)
    show_mistakes(screen, progress.mistakes)
    screen.line()
    screen.line(LINES["advice"], "bold")
    for advice in progress.next:
        screen.line(advice.text, indent=2)
        screen.unbroken(f"    {advice.command}", "cyan")
