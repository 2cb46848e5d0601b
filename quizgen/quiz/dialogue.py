"""The prompts that practice and the mock exam share."""

import re
from contextlib import suppress
from typing import Literal

from quizgen.marking.algebra import answer_latex
from quizgen.marking.mark import Mark, mark_points
from quizgen.marking.spelling import Unreadable
from quizgen.marking.typed_numbers import read_as
from quizgen.messages import quiz as messages
from quizgen.messages.marks import expression_echo
from quizgen.messages.quiz import COMMANDS, LINES
from quizgen.model.question import Part
from quizgen.numbers.rational import Ratio, ratio
from quizgen.quiz.attempt import Attempt
from quizgen.quiz.display import Display, label
from quizgen.quiz.keyboard import Keyboard, TimeUp
from quizgen.quiz.lookup import look_up
from quizgen.quiz.prompt_commands import Command, read_command

Ending = Literal["answered", "skip", "next"]


class Quit(Exception):
    """The student typed :quit."""


# Each of these ends a quiz normally.
STOPS = (Quit, EOFError, KeyboardInterrupt)


class Dialogue:
    def __init__(self, display: Display, *, exam: bool = False) -> None:
        self.display, self.keyboard = display, Keyboard(display)
        self.wants_more = False
        self._exam = exam

    def ask(self, attempt: Attempt, part: Part) -> Ending:
        """Shows a part and asks until it is answered or left. It shows no mark."""
        self.display.part(part, label(attempt.question, part))
        self.display.line()
        if part.kind == "open":
            return self._ask_open(attempt, part)
        ending = self._read_mark(attempt, part, LINES["answer-prompt"])
        if not isinstance(ending, Mark):
            return ending
        # Say how the answer was read. A practice quiz says so in the mark's feedback, which a mock holds
        # back; the reading gives nothing away, so it is shown at once.
        if self._exam and part.kind == "number" and (echo := read_as(attempt.typed[part.id], part)):
            self.display.line(echo, indent=2)
        if self._exam and part.is_typed_algebra:
            with suppress(Unreadable):  # words that stand for the key, as "H0 is false" does, get no echo
                self.display.prose(expression_echo(answer_latex(part, attempt.typed[part.id])))
        return "answered"

    def try_again(self, attempt: Attempt, part: Part) -> Ending:
        """Offers the free second try, and shows its mark. The better of the two marks stands."""
        if not self.keyboard.live:  # piped input has one line a part, so asking would take the next part's
            return "answered"
        first = attempt.marks[part.id]
        self.display.line()
        self.display.line(LINES["second-try"])
        ending = self._read_mark(attempt, part, LINES["second-try-prompt"])
        if not isinstance(ending, Mark):
            return ending
        self.display.mark(part, ending)
        if ending != attempt.marks[part.id]:
            self.display.line(messages.first_try_stands(first.points, part.points), indent=2)
        return "answered"

    def _read_mark(self, attempt: Attempt, part: Part, prompt: str) -> Mark | Ending:
        """Asks until an answer can be marked, or a command leaves the part."""
        while True:
            line = self.keyboard.read(prompt)
            if not (command := read_command(line)):
                mark = attempt.answer(part, line)
                if mark.status != "unreadable":
                    return mark
                # A word without a colon, such as "skip", is a command only if it cannot be read as an answer.
                # So it never hides an option of that name.
                if not (command := read_command(line, bare=True)):
                    self.display.mark(part, mark)
                    continue
            if ending := self._obey(command, attempt, part):
                return ending

    def _ask_open(self, attempt: Attempt, part: Part) -> Ending:
        live = self.keyboard.live
        if live:
            self.display.line(LINES["open-answer"], "dim")
        lines: list[str] = []
        ending: Ending | None = None
        try:
            while not ending:
                line = self.keyboard.read("      " if lines else LINES["answer-prompt"])
                if command := read_command(line, bare=not lines and " " not in line):
                    ending = self._obey(command, attempt, part)
                else:
                    lines.append(line)
                    ending = None if live and line else "answered"
        except (*STOPS, TimeUp):
            if lines:
                attempt.write(part, "\n".join(lines))
            raise
        if lines:
            attempt.write(part, "\n".join(lines).strip())
        return ending

    def tick(self, attempt: Attempt, part: Part) -> None:
        """The student marks an open answer against the rubric, which is on the screen."""
        self.display.line()
        if not self.keyboard.live:  # piped input has one line a part, so asking would take the next part's
            self.display.line(LINES["open-not-marked"])
            return
        numbers = [str(count) for count in range(1, len(part.rubric) + 1)]
        while True:
            self.display.line(LINES["tick-rubric"])
            line = self.keyboard.read(LINES["rubric-prompt"]).lower()
            if command := read_command(line, bare=True):
                if self._obey(command):
                    return
                continue
            ticks = set(re.split(r"[\s,;]+", line.strip(",;.")))
            if line in ("all", "none", "0") or ticks <= set(numbers):
                break
        met = (each for n, each in zip(numbers, part.rubric, strict=True) if line == "all" or n in ticks)
        attempt.award(part, mark_points(part, sum((ratio(each.points) for each in met), Ratio(0))))
        self.display.mark(part, attempt.marks[part.id])

    def pause(self, offer: str) -> None:
        """Lets a person read before the screen moves on. A pipe is never paused."""
        if not self.keyboard.live:
            return
        self.display.line()
        self.display.line(offer, "dim")
        while command := read_command(self.keyboard.read(""), bare=True):
            if (command.name == "more" and not self._exam) or self._obey(command):
                self.wants_more |= command.name == "more"
                return

    def _obey(
        self, command: Command, attempt: Attempt | None = None, part: Part | None = None
    ) -> Ending | None:
        """Returns how the prompt ends, or None to ask again."""
        match command.name:
            case "quit":
                raise Quit
            case "skip":
                return "skip"
            case "next":
                return "next"
            case "table":
                self.display.prose(look_up(command.arguments), 2)
            case "hint" | "more" if self._exam:
                self.display.line(messages.not_in_a_mock(command.name), indent=2)
            case "hint":
                self._hint(attempt, part)
            case "more":
                self.wants_more = True
                self.display.line(LINES["one-more"], indent=2)
            case _:
                self.display.columns((f":{name}", meaning) for name, meaning in COMMANDS.items())
        return None

    def _hint(self, attempt: Attempt | None, part: Part | None) -> None:
        if not attempt or not part or attempt.hints[part.id] == len(part.hints):
            self.display.line(LINES["no-hint"], indent=2)
            return
        given = attempt.hints[part.id] = attempt.hints[part.id] + 1
        self.display.prose(f"**{messages.hint_heading(given, len(part.hints))}** {part.hints[given - 1]}", 2)
