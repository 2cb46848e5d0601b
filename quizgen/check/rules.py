"""The rules by which a student can guess at a choice without knowing the subject."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from quizgen.markup.plain_text import to_text
from quizgen.model.question import LETTERS, Option, Part
from quizgen.numbers.rational import ratio
from quizgen.pipeline.cues import ABSOLUTE, HEDGE, likenesses, seeks_false, tone
from quizgen.pipeline.number_options import are_twins

_PLAINEST_ABSOLUTE = re.compile(r"\b(always|never|only)\b", re.IGNORECASE)
# Words that say nothing of the subject. Those of under four letters are left out anyway.
_COMMON_WORDS = re.compile(
    "about|also|because|been|both|does|each|from|have|into|more|most|much|only|other|same|some|than|that|their"
    "|them|then|there|these|they|this|those|were|what|when|where|which|while|will|with|would"
)
_WORD_START = 6  # letters by which two words match: "estimate" repeats "estimator"
_QUOTED_LENGTH = 70


class Guess(NamedTuple):
    rule: str
    picks: Sequence[Option]  # the guesser takes one of these at random
    cues: Sequence[str] = ()  # what in the options leads to the key
    binds_all: bool = False  # a fault in anyone's template, and not only in a built-in one


def guesses(part: Part, options: Sequence[Option], stem: str) -> Iterator[Guess]:
    """What each rule that applies would pick among these options of the part."""
    if options[0].value:
        yield from _by_size(options)
    elif part.kind == "choice":
        for letter, option in zip(LETTERS, options, strict=False):
            yield Guess(f"picking {letter}", [option], binds_all=True)
        yield from _by_echo(options, f"{stem} {part.prompt}")
    if part.kind == "choice":
        yield from _by_length(options)
    if not part.key:
        yield from _by_tone(part, options)


def _highest(options: Sequence[Option], score: Callable[[Option], Any]) -> list[Option]:
    scores = [score(option) for option in options]
    return [option for option, own in zip(options, scores, strict=True) if own == max(scores)]


def _quoted(option: Option) -> str:
    text = to_text(option.text)
    return f"“{text[:_QUOTED_LENGTH]}{'…' if len(text) > _QUOTED_LENGTH else ''}”"


def _keys(options: Sequence[Option]) -> list[str]:
    """The right options, quoted. A number differs in each variant, so it would be no help."""
    return [_quoted(option) for option in options if option.correct and not option.value]


def _by_length(options: Sequence[Option]) -> Iterator[Guess]:
    for name, sign in (("longest", 1), ("shortest", -1)):
        picks = _highest(options, lambda option: sign * len(to_text(option.text)))  # noqa: B023
        yield Guess(f"picking the {name} option", picks, _keys(picks), binds_all=not options[0].value)


def _by_size(options: Sequence[Option]) -> Iterator[Guess]:
    ranked = sorted(options, key=lambda option: ratio(option.value))
    yield Guess("picking the smallest number", ranked[:1])
    yield Guess("picking the largest number", ranked[-1:])
    yield Guess("picking the smallest or the largest number", [ranked[0], ranked[-1]])
    if len(ranked) > 2:
        yield Guess("picking a number in the middle", ranked[1:-1])
    if len(ranked) > 3:
        yield Guess("picking the second smallest number", ranked[1:2])
        yield Guess("picking the second largest number", ranked[-2:-1])
    pairs = [pair for pair in combinations(options, 2) if are_twins(pair[0].value, pair[1].value)]
    twins = [option for option in options if any(option in pair for pair in pairs)]
    cues = [one.id for pair in pairs for one, other in (pair, pair[::-1]) if other.correct]
    yield Guess("picking a number with a ±, ×2 or ×10 twin", twins or options, cues)


def _by_tone(part: Part, options: Sequence[Option]) -> Iterator[Guess]:
    """Hedged statements are taken for true, and absolute ones for false."""
    sign = -1 if seeks_false(part.prompt) else 1
    cues = []
    for option in options:
        is_true = option.correct == (sign > 0)
        if found := (HEDGE if is_true else ABSOLUTE).search(to_text(option.text)):
            cues.append(f"“{found[0]}” in the {'true' if is_true else 'false'} {_quoted(option)}")
    if len(picks := _highest(options, lambda option: sign * tone(option.text))) < len(options):
        yield Guess("taking hedges for true and absolutes for false", picks, cues)
    mild = [option for option in options if not _PLAINEST_ABSOLUTE.search(option.text)]
    if part.kind == "choice" and 0 < len(mild) < len(options):
        cues = [_quoted(option) for option in options if option not in mild and not option.correct]
        yield Guess("avoiding “always”, “never” and “only”", mild, cues, binds_all=True)


@lru_cache(maxsize=4096)
def _words(text: str) -> dict[str, str]:
    """The words that carry a text's meaning, by their starts."""
    words = re.findall(r"[^\W\d_]{4,}", re.sub(r"\\[A-Za-z]+", " ", text).lower())
    return {word.removesuffix("s")[:_WORD_START]: word for word in words if not _COMMON_WORDS.fullmatch(word)}


def _by_echo(options: Sequence[Option], question: str) -> Iterator[Guess]:
    """The key tends to repeat the question's words, and wrong options tend to be variations on the key."""

    def repeated(option: Option) -> list[str]:
        return [word for start, word in _words(option.text).items() if start in _words(question)]

    picks = _highest(options, lambda option: len(repeated(option)))
    cues = [f"{', '.join(repeated(key))} in {_quoted(key)}" for key in picks if key.correct and repeated(key)]
    yield Guess("picking the option that repeats most of the question's words", picks, cues)
    likeness = dict(zip(options, likenesses([option.text for option in options]), strict=True))
    picks = _highest(options, likeness.get)
    yield Guess("picking the option most like the others", picks, _keys(picks))
