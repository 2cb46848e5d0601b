"""What `quizgen progress` says about a student's skills, and the choices that the quiz remembers."""

from collections.abc import Sequence
from datetime import date

from quizgen.messages import N_, MessageTable, _, ngettext

# The lines and labels that have nothing to fill in.
LINES = MessageTable(
    {
        "due-now": N_("due now"),
        "not-tried": N_("not tried"),
        "mistakes": N_("Mistakes that recur"),
        "advice": N_("What to do next"),
        "sit-a-mock": N_("Nothing is due, weak or unseen. Sit a mock exam."),
    }
)


def remembered_choices(
    topics: Sequence[str],
    without: Sequence[str],
    notation: str | None,
    exam: date | None,
    software: str | None,
) -> list[str]:
    """A line for each choice, with the way to undo it."""
    lines = [
        topics and _("Topics: {topics} (undo with --topic all)").format(topics=", ".join(topics)),
        without and _("Left out: {tags} (undo with --without none)").format(tags=", ".join(without)),
        notation and _("Notation: {notation}").format(notation=notation),
        software and _("Software: {software}").format(software=software),
        exam and _("Exam: {date} (undo with --exam-date none)").format(date=exam),
    ]
    return [str(line) for line in lines if line]


def answers_so_far(count: int) -> str:
    return ngettext("{count} answer so far.", "{count} answers so far.", count).format(count=f"{count:,}")


def topic_state(tried: int, skills: int, due: int) -> str:
    if due:
        return _("{tried} of {count} tried, {due} due").format(tried=tried, count=skills, due=due)
    return _("{tried} of {count} tried").format(tried=tried, count=skills)


def next_review(days: int, *, is_weak: bool) -> str:
    if days == 0:
        return _("weak, due later today") if is_weak else _("due later today")
    if days == 1:
        return _("weak, due tomorrow") if is_weak else _("due tomorrow")
    if is_weak:
        return ngettext("weak, due in {count} day", "weak, due in {count} days", days).format(count=days)
    return ngettext("due in {count} day", "due in {count} days", days).format(count=days)


def times_made(count: int, template: str) -> str:
    """The line above a mistake's feedback. A general mistake, such as a wrong sign, has no template."""
    if template:
        return ngettext("{count} time in {template}:", "{count} times in {template}:", count).format(
            count=count, template=template
        )
    return ngettext("{count} time:", "{count} times:", count).format(count=count)


def more_mistakes(count: int) -> str:
    return ngettext(
        "And {count} more: quizgen progress --json", "And {count} more: quizgen progress --json", count
    ).format(count=count)


def review_due(count: int) -> str:
    return ngettext("Review the {count} skill now due.", "Review the {count} skills now due.", count).format(
        count=f"{count:,}"
    )


def work_on(skill: str) -> str:
    return _("Work on {skill}, your weakest.").format(skill=skill)


def try_unseen(count: int, per_day: int) -> str:
    """`per_day` is 0 where no exam date is set."""
    if per_day:
        return ngettext(
            "Try the {count} skill not yet seen: {per_day} a day covers them before the exam.",
            "Try the {count} skills not yet seen: {per_day} a day covers them before the exam.",
            count,
        ).format(count=f"{count:,}", per_day=per_day)
    return ngettext(
        "Try the {count} skill not yet seen.", "Try the {count} skills not yet seen.", count
    ).format(count=f"{count:,}")
