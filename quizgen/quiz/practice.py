"""A practice quiz: feedback and the worked solution follow each answer."""

from contextlib import suppress
from itertools import islice

from quizgen.messages import quiz as messages
from quizgen.messages.quiz import LINES
from quizgen.quiz.attempt import Attempt
from quizgen.quiz.dialogue import STOPS, Dialogue
from quizgen.quiz.display import Display
from quizgen.quiz.sittings import Quiz
from quizgen.quiz.summary import show_summary


def practise(display: Display, quiz: Quiz) -> None:
    store, supply, count = quiz.store, quiz.supply, quiz.count
    dialogue = Dialogue(display)
    attempts: list[Attempt] = []
    display.line(LINES["practice-commands"], "dim")
    with suppress(*STOPS):
        planned = ((entry, supply.fresh(entry)) for entry in islice(supply.entries(), count))
        coming = next(planned, None)
        while coming:
            (entry, attempt), coming = coming, None
            while True:
                attempts.append(attempt)
                display.heading(messages.question_heading(len(attempts), count))
                if supply.moved_to_writing(attempt):
                    display.line(LINES["now-in-writing"], "dim")
                _work_through(dialogue, attempt)
                display.line()
                display.line(messages.title_afterwards(attempt.question.title), "dim")
                display.unbroken(supply.show_command(attempt), "dim")
                # The next question is made while the student reads this one's solution.
                coming = coming or next(planned, None)
                if not dialogue.wants_more:
                    dialogue.pause(LINES["before-question" if coming else "before-summary"])
                if not dialogue.wants_more:
                    break
                dialogue.wants_more, attempt, count = False, supply.fresh(entry), count + 1
    show_summary(display, store, attempts)


def _work_through(dialogue: Dialogue, attempt: Attempt) -> None:
    display = dialogue.display
    display.stem(attempt.question)
    for part in attempt.question.parts:
        ending = dialogue.ask(attempt, part)
        if ending == "next":
            return
        if mark := attempt.marks.get(part.id):
            display.mark(part, mark)
            # A number is partly right only if it was rounded too early or too far.
            if (
                part.kind == "number"
                and mark.status == "partial"
                and dialogue.try_again(attempt, part) == "next"
            ):
                return
        display.solution(part, mark)  # also after a skip, as later parts may need the answer
        if part.kind == "open" and ending == "answered":
            dialogue.tick(attempt, part)
