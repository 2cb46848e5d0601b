"""The commands that may be typed at a prompt."""

from typing import NamedTuple

from quizgen.messages.quiz import COMMANDS


class Command(NamedTuple):
    name: str
    arguments: list[str]


def read_command(line: str, *, bare: bool = False) -> Command | None:
    """No answer starts with a colon. With `bare`, a command's whole name counts without one."""
    word, *arguments = line.lower().split() or [""]
    if line == "?":
        return Command("help", [])
    if word.startswith(":"):
        name = next((name for name in COMMANDS if word[1:] and name.startswith(word[1:])), "help")
        return Command(name, arguments)
    word = "quit" if word == "exit" else word
    return (
        Command(word, arguments) if bare and word in COMMANDS and (word == "table" or not arguments) else None
    )
