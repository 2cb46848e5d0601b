"""What the practice page's script says. It gets these messages as data, and fills in the placeholders."""

from collections.abc import Callable

from quizgen.messages import N_, MessageTable, ngettext

MESSAGES = MessageTable(
    {
        # The first view.
        "home": N_("What shall we practise?"),
        "start": N_("Start practising"),
        "continue-mock": N_("Continue the mock"),
        "topics": N_("Topics"),
        "all-topics": N_("All"),
        "no-topics": N_("None"),
        "choose-topic": N_("Choose at least one topic."),
        "answering": N_("Questions in words"),
        "answering-grow": N_("Choose at first, then write"),
        "answering-write": N_("Always write the answer"),
        "answering-choose": N_("Always choose from a list"),
        "mock": N_("Timed mock"),
        "about-mock": N_("A paper on your chosen topics, with no hints, and no feedback until you hand in."),
        "length": N_("Length"),
        "start-mock": N_("Start a mock"),
        "last-mock": N_("See the last mock"),
        # A question and its mark.
        "right": N_("Right"),
        "followed": N_("Followed through"),
        "partial": N_("Partly right"),
        "wrong": N_("Not right"),
        "skipped": N_("Not answered"),
        "question": N_("Question"),
        "own-answer": N_("Your answer"),
        "type-here": N_("Type here, or work on paper."),
        "symbol-keys": N_("Symbols to insert"),
        "follows": N_("Follows from your earlier answer"),
        "solution": N_("Worked solution"),
        "other-options": N_("Why not the others"),
        "model-answer": N_("Model answer"),
        "losing-answers": N_("Answers that lose marks"),
        "save-marks": N_("Save my marks"),
        "tick-rubric": N_("Tick what your answer had"),
        "download": N_("Download {file}"),
        "part": N_("Part {letter}"),
        "right-answer": N_("Right answer"),
        "right-not-ticked": N_("Right answer, not ticked"),
        "key": N_("Answer:"),
        "read-as": N_("Read as {answer}."),
        "read-as-about": N_("Read as about {answer}."),
        # Practice.
        "skip": N_("Skip this question"),
        "next-question": N_("Next question"),
        "one-more": N_("One more like this"),
        "hint": N_("Hint"),
        "show-solution": N_("Show solution"),
        "show-model-answer": N_("Show model answer"),
        "write-first": N_("Write your answer first. If it is on paper, press the button again."),
        "check": N_("Check"),
        "second-try": N_(
            "Have a free second try: change your answer and check it again. The better mark stands."
        ),
        "same-answer": N_(
            "That is your first answer. Change it, or choose Show solution to keep its points."
        ),
        "hint-number": N_("Hint {number}"),
        "first-try-stands": N_("Your second try, {answer}, is not right, so your first stands."),
        # The mock.
        "time-left": N_("Time left"),
        "previous": N_("Previous"),
        "next": N_("Next"),
        "hand-in": N_("Hand in"),
        "confirm-hand-in": N_("Yes, hand in"),
        "no-changes": N_("You cannot change your answers afterwards."),
        "mock-results": N_("Your mock"),
        "open-a-question": N_("Open a question for its feedback and solution."),
        "back": N_("Back to topics"),
        "question-number": N_("Question {number} of {count}"),
        "score": N_("{earned} of {points}"),
        # Progress.
        "progress": N_("Your progress"),
        "about-progress": N_(
            "Your latest attempt at each kind of question, out of the whole question's points."
        ),
        "no-progress": N_("Answer a question, and it will appear here."),
        "mistakes": N_("Mistakes that recur"),
        "practise": N_("Practise"),
        "forget": N_("Forget my progress"),
        "confirm-forget": N_("Yes, forget my progress"),
        "about-forgetting": N_("This clears your results and your mock in this browser."),
        "not-saving": N_("This browser is not saving progress, so it lasts only until you close the page."),
        "tried": N_("{tried} of {count} tried"),
        "practise-title": N_("Practise: {title}"),
        "cancel": N_("Cancel"),
    }
)

PLURALS: dict[str, Callable[[int], str]] = {
    "points": lambda count: ngettext("{points} point", "{points} points", count),
    "points-of": lambda count: ngettext("{earned} of {points} point", "{earned} of {points} points", count),
    "times": lambda count: ngettext("{count} time", "{count} times", count),
    "up-to-minutes": lambda count: ngettext("Up to {count} minute", "Up to {count} minutes", count),
    "welcome": lambda count: ngettext(
        "{count} question with hints and worked solutions. Your answers stay on this device.",
        "{count} questions with hints and worked solutions. Your answers stay on this device.",
        count,
    ),
    "answers-missing": lambda count: ngettext(
        "An answer is missing or cannot be read in question {numbers}.",
        "An answer is missing or cannot be read in questions {numbers}.",
        count,
    ),
    "mark-your-own": lambda count: ngettext(
        "Written answers count once you have marked them yourself: see question {numbers}.",
        "Written answers count once you have marked them yourself: see question {numbers}.",
        count,
    ),
}


def plural_forms() -> dict[str, dict[str, list[str] | list[int]]]:
    """For each plural message, its forms, and the index of the form for each count from 0 to 199.

    That spares the script a language's plural rule. Larger counts go by their last two digits: 321 as 121.
    """
    found: dict[str, dict[str, list[str] | list[int]]] = {}
    for name, message in PLURALS.items():
        by_count = [message(count) for count in range(200)]
        forms = list(dict.fromkeys(by_count))
        found[name] = {"forms": forms, "byCount": [forms.index(form) for form in by_count]}
    return found
