"""Marks a choice among options."""

from quizgen.marking.algebra import note_picked
from quizgen.marking.follow_through import FollowThrough
from quizgen.marking.mark import Mark, full_mark, mark_points, wrong_mark
from quizgen.marking.typed_choices import read_choice
from quizgen.messages.marks import FEEDBACK, misjudged_option
from quizgen.model.question import LETTERS, Option, Part
from quizgen.numbers.rational import Ratio, ratio


def mark_choice(part: Part, text: str, earlier: FollowThrough) -> Mark:
    """Also notes a picked number or formula in `earlier`, for later parts to follow. Raises Unreadable."""
    picked = read_choice(text, part)
    return (
        _mark_several(part, picked, earlier) if part.kind == "multi" else _mark_one(part, picked[0], earlier)
    )


def _mark_one(part: Part, picked: Option, earlier: FollowThrough) -> Mark:
    if picked.correct:
        if picked.value:
            earlier.note_right(part, ratio(picked.value))
        return full_mark(part, "right", picked.feedback)
    if picked.value:
        followed = earlier.follows(part, ratio(picked.value))
        earlier.note_wrong(part, ratio(picked.value))
    elif algebra := option_algebra(part, picked):
        followed = note_picked(part, algebra, earlier)
    else:
        followed = earlier.verdict_follows([picked], [picked])
    return (
        full_mark(part, "followed")
        if followed
        else wrong_mark(picked.id, picked.feedback or FEEDBACK["wrong"])
    )


def _mark_several(part: Part, picked: list[Option], earlier: FollowThrough) -> Mark:
    misjudged = [option for option in part.options if option.correct != (option in picked)]
    if not misjudged:
        return full_mark(part, "right")
    if earlier.verdict_follows(part.options, picked):
        return full_mark(part, "followed")
    # The share of right options ticked, less the share of wrong ones, so that ticking everything earns
    # nothing. Both of 2 right options and 1 of 3 wrong ones earn 1 - 1/3 of the points.
    rights = sum(option.correct for option in part.options)
    wrongs = len(part.options) - rights
    share = sum(Ratio(1, rights) if option.correct else Ratio(-1, wrongs) for option in picked)
    lines = [
        misjudged_option(letter, option)
        for letter, option in zip(LETTERS, part.options, strict=False)
        if option in misjudged
    ]
    mark = mark_points(part, max(Ratio(0), share) * ratio(part.points))
    return Mark(mark.status, mark.points, "\n".join(lines), tuple(option.id for option in misjudged))


def option_algebra(part: Part, option: Option) -> str:
    """The algebra behind a wrong option of a part that became a choice; otherwise nothing."""
    return next((each.shown for each in part.mistakes if each.id == option.id and each.latex), "")
