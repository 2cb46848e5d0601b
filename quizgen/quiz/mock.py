"""A mock exam: against the clock, with no hints and with all feedback held to the end."""

import time
from collections.abc import Sequence
from contextlib import suppress

from quizgen.messages import wording
from quizgen.messages.wording import counted, plain
from quizgen.quiz.attempt import Attempt
from quizgen.quiz.dialogue import STOPS, Dialogue, Quit
from quizgen.quiz.display import Display, label
from quizgen.quiz.keyboard import TimeUp
from quizgen.quiz.sittings import MockExam
from quizgen.quiz.summary import show_summary


class Mock:
    def __init__(self, display: Display, exam: MockExam) -> None:
        self._display, self._store, self._plan, self._seed = display, exam.store, exam.plan, exam.seed
        self._attempts, self._minutes = exam.attempts, exam.minutes
        self._dialogue = Dialogue(display, exam=True)
        self._reached = 0

    def sit(self) -> None:
        display, keyboard, minutes = self._display, self._dialogue.keyboard, self._minutes
        display.line(f"Mock exam: {self._plan.title}", "bold")
        length = f"{minutes:g} minute{'' if minutes == 1 else 's'}"
        display.line(f"{counted(len(self._attempts), 'question')} in {length}, seed {self._seed}.")
        display.line("Feedback comes at the end. At any prompt: :skip  :next  :table  :quit  :help", "dim")
        keyboard.deadline = time.time() + minutes * 60
        try:
            self._ask(range(len(self._attempts)))
            left = [n for n, each in enumerate(self._attempts) if len(each.typed) < len(each.question.parts)]
            if left and keyboard.live:
                display.heading("Once more, the parts that you left. :quit hands in.")
                self._ask(left)
        except TimeUp:
            display.line()
            display.line("Time is up.", "bold red")
        except Quit:
            pass
        except (EOFError, KeyboardInterrupt):
            keyboard.live = False  # the student wants out, so the feedback asks nothing more
        keyboard.deadline = None
        with suppress(*STOPS):
            for number, attempt in enumerate(self._attempts[: self._reached], 1):
                self._dialogue.pause(f"Enter for the feedback on question {number}, :quit for the summary.")
                self._review(attempt, number)
        show_summary(display, self._store, self._attempts, exam=True)

    def _ask(self, indices: Sequence[int]) -> None:
        slots, section = self._plan.slots, None
        for index in indices:
            attempt = self._attempts[index]
            if slots[index].section != section:
                section = slots[index].section
                self._introduce(section)
            self._reached = max(self._reached, index + 1)
            self._display.heading(f"Question {index + 1} of {len(slots)}")
            self._display.stem(attempt.question)
            for part in attempt.question.parts:
                if part.id not in attempt.typed and self._dialogue.ask(attempt, part) == "next":
                    break

    def _introduce(self, index: int) -> None:
        section = self._plan.blueprint.section[index]
        if section.title or section.negative:
            self._display.line()
        if section.title:
            self._display.line(section.title, "bold")
        if section.negative:
            share = plain(section.negative * 100)
            self._display.line(f"A wrong choice costs {share}% of its points. :skip costs nothing.")

    def _review(self, attempt: Attempt, number: int) -> None:
        display, question = self._display, attempt.question
        display.heading(f"Feedback on question {number}")
        display.line(question.title, "dim")
        display.stem(question)
        for part in question.parts:
            display.part(part, label(question, part))
            display.line()
            typed, mark = attempt.typed.get(part.id), attempt.marks.get(part.id)
            display.line("Not answered." if typed is None else f"Your answer: {typed or '(on paper)'}")
            if mark:
                display.mark(part, mark)
            if penalty := attempt.penalty(part):
                display.line(f"This costs {wording.points(penalty)}.", indent=2)
            display.solution(part, mark)
            if part.kind == "open" and typed is not None:
                self._dialogue.tick(attempt, part)
