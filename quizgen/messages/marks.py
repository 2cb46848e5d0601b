"""The feedback on an answer, where the template has none of its own. All of it is Markdown."""

from collections.abc import Sequence

from quizgen.messages import N_, MessageTable, _
from quizgen.model.question import Option

# By a mark's status, or by the id of a mistake that the marker recognises in any part.
FEEDBACK = MessageTable(
    {
        "right": N_("Right."),
        "followed": N_("This follows rightly from your own earlier answer, so it earns its points."),
        "sign-flipped": N_(
            "The size is right but the sign is not. Go through the minus signs one step at a time."
        ),
        "factor-100": N_(
            "This is out by a factor of 100. Check whether a percentage or a proportion is wanted."
        ),
        "rounded-too-far": N_(
            "You are close, but this is rounded too far. Give the decimals that the question asks for."
        ),
        "rounded-early": N_(
            "This is what comes of rounding too early. Keep at least four significant digits as you work."
        ),
        "not-whole": N_("The answer is a count, so it must be a whole number."),
        "wrong": N_(
            "This is not the answer, nor one of the usual mistakes. Compare your steps with the solution."
        ),
        # On an option that is made up for a number with too few named mistakes.
        "made-up": N_("This is not the answer. Compare your steps with the solution."),
        "open": N_(
            "Prose is not marked automatically. Compare yours with the model answer, and tick the rubric."
        ),
    }
)


def says_only_right(feedback: str) -> bool:
    """Whether the feedback is just "Right.", which adds nothing to a verdict.

    The English word is checked too, as a stored question keeps the language in which it was made.
    """
    return feedback in ("Right.", FEEDBACK["right"])


def without_closing_right(feedback: str) -> str:
    """The feedback without a final "Right.", which the verdict above it already says.

    "Read as 0.5. Right." keeps only its first sentence.
    """
    return feedback.removesuffix(FEEDBACK["right"]).removesuffix("Right.")


def truth_of_statement(*, is_true: bool) -> str:
    return _("True.") if is_true else _("False.")


def misjudged_option(letter: str, option: Option) -> str:
    """One item in the feedback on a select-all part, which lists the options that were judged wrongly."""
    if option.correct:
        verdict = _("**{letter}** should be ticked.").format(letter=letter)
    else:
        verdict = _("**{letter}** should not be ticked.").format(letter=letter)
    return f"- {verdict} {' '.join(option.feedback.split())}"


def possible_misreadings(causes: Sequence[str]) -> str:
    """Names the first two of the misread table values that would explain a wrong verdict."""
    if len(causes) == 1:
        return _("You may have used {value}.").format(value=causes[0])
    return _("You may have used {value}; or {other_value}.").format(value=causes[0], other_value=causes[1])


def number_echo(number: str, *, is_exact: bool) -> str:
    """How a typed number was understood. This is also plain text."""
    if is_exact:
        return _("Read as {answer}.").format(answer=number)
    return _("Read as about {answer}.").format(answer=number)


def expression_echo(latex: str) -> str:
    return _("Read as {answer}.").format(answer=f"${latex}$")


def was_the_old_key() -> str:
    return _("This was the key before it was corrected.")
