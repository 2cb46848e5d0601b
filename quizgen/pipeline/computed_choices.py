"""Turns a number or expression part into a choice, in which neither size nor length gives the key away."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, TypeVar
from zlib import crc32

from msgspec.structs import replace

from quizgen.messages.marks import FEEDBACK, MADE_UP_MISTAKES, SECOND_MISTAKES
from quizgen.model.question import Mistake, Option, Part
from quizgen.numbers.printing import pretty
from quizgen.numbers.rational import Ratio, fixed, ratio
from quizgen.pipeline.random import Random

T = TypeVar("T")

# A mistake above this many times the key tempts nobody. The limit lets through a percentage given for a
# proportion, which is 100 times the key.
_ABSURD = 120
_FACTORS = {  # what each made-up mistake multiplies an answer by
    "sign-flipped": Ratio(-1),
    "point-moved-right": Ratio(10),
    "point-moved-left": Ratio(1, 10),
    "stray-two": Ratio(2),
    "stray-half": Ratio(1, 2),
}


def unguessable_id(text: str) -> str:
    """An id for an option that has none. A choice can be answered by id, so it must not be a word like `key`."""
    return f"option-{crc32(text.encode()):08x}"


def around(key: Any, candidates: Sequence[T], size: Callable[[T], Any], count: int, r: Random) -> list[T]:
    """Picks `count` wrong options, so that the key is equally likely to have each rank by size.

    It draws how many lie below the key, from 0 to `count`, and takes the first candidates on each side. If
    one side has too few, the other makes up the number.
    """
    wanted = int(r.integer(0, count))
    below = [each for each in candidates if size(each) < key]
    above = [each for each in candidates if size(each) >= key]
    wanted = max(min(wanted, len(below)), count - len(above))
    return below[:wanted] + above[: count - min(wanted, len(below))]


def as_choice(part: Part, r: Random, options: int = 4, avoid: Collection[str] = ()) -> Part:
    """A number or expression part as a choice among its key and its named mistakes.

    `avoid` has the keys of the question's other parts, which a wrong option would give away, even with
    its sign or its decimal point changed.
    """
    if part.kind == "expression":
        right = Option(unguessable_id(part.key), f"${part.latex}$", True, FEEDBACK["right"])
        chosen = around(
            len(part.key), r.shuffled(part.mistakes), lambda each: len(each.shown), options - 1, r
        )
        wrong = [Option(each.id, f"${each.latex}$", False, each.feedback) for each in chosen]
    else:
        offered = tuple(mistake for mistake in part.mistakes if not mistake.typed_only)
        sign = "%" if part.unit == "%" else ""
        right = Option(unguessable_id(part.key), pretty(part.key) + sign, True, FEEDBACK["right"], part.key)
        chosen = around(
            ratio(part.key),
            _distractors(replace(part, mistakes=offered), r, options - 1, avoid),
            lambda each: ratio(each.shown),
            options - 1,
            r,
        )
        wrong = [
            Option(each.id, pretty(each.shown) + sign, False, each.feedback, each.shown) for each in chosen
        ]
    return replace(part, kind="choice", options=tuple(r.shuffled([right, *wrong])))


def _digits(shown: str) -> str:
    """What the eye matches, whatever the sign or the scale: 434 in both 0.434 and -43.41."""
    return shown.replace(".", "").lstrip("-0")[:3].rstrip("0")


def _distractors(part: Part, r: Random, count: int, avoid: Collection[str]) -> list[Mistake]:
    """The candidates for wrong options: the template's own mistakes, then made-up ones.

    Made-up ones are added until there are `count` on each side of the key, where that is possible.
    """
    # Wrong options stay twice as far from the key as the ends of its range, so that any accepted result is
    # nearest to the key. For a key of 1.30 that accepts 1.29 to 1.31, none lies between 1.28 and 1.32.
    key = ratio(part.key)
    low, high = (2 * ratio(end) - key for end in (part.low, part.high))
    least, most = (ratio(bound) if bound else None for bound in part.bounds)
    candidates: dict[str, Mistake] = {}
    sides = [0, 0]  # how many candidates lie below the key, and how many above
    echoes = set(map(_digits, avoid)) - {_digits(part.key)}

    def offer(mistake: Mistake) -> None:
        if mistake.shown in candidates or mistake.shown in avoid or _digits(mistake.shown) in echoes:
            return
        value = ratio(mistake.shown)
        possible = (least is None or value >= least) and (most is None or value <= most)
        if possible and not low < value < high:
            candidates[mistake.shown] = mistake
            sides[value > key] += 1

    # Those no longer than the key come first, or a small positive key would often be the shortest option.
    for mistake in sorted(r.shuffled(part.mistakes), key=lambda each: len(each.shown) > len(part.key)):
        if not key or abs(ratio(mistake.shown)) <= _ABSURD * abs(key):
            offer(mistake)
    for name, value, feedback in _made_up_mistakes(part, r, count) if min(sides) < count else ():
        if min(sides) >= count:
            break
        if sides[value > key] < count and (ratio(shown := fixed(value, part.places)) or not part.places):
            offer(Mistake(name, shown, feedback))
    return list(candidates.values())


def _made_up_mistakes(part: Part, r: Random, count: int) -> Iterator[tuple[str, Ratio, str]]:
    """Yields (id, value, feedback): a wrong sign, decimal point or factor of 2, and then plain near misses."""
    key, unit = ratio(part.key), Ratio(1, 10**part.places)
    if part.places or abs(key) >= 1000:
        # Named mistakes are also doubled, halved and so on. If only the key were, then of the options 1.30,
        # 2.60 and 0.47, a student could tell that the key is one of the first two.
        pool = [(name, key * factor, MADE_UP_MISTAKES[name]) for name, factor in _FACTORS.items()]
        for mistake in r.sample(part.mistakes, min(3, len(part.mistakes))):
            value = ratio(mistake.shown)
            pool += [
                (f"{mistake.id}-and-{name}", value * factor, f"{mistake.feedback} {SECOND_MISTAKES[name]}")
                for name, factor in _FACTORS.items()
            ]
        # Those of about the key's size come first, as nobody would pick an absurd one.
        yield from sorted(r.shuffled(pool), key=lambda each: not abs(key) / 4 <= abs(each[1]) <= 4 * abs(key))
        unit = max(abs(key) * Ratio(int(r.integer(8, 20)), 100), 2 * (ratio(part.high) - ratio(part.low)))
    for times in range(1, 2 * count + 1):
        yield f"miscalculated-above-{times}", key + times * unit, MADE_UP_MISTAKES["miscalculated"]
        yield f"miscalculated-below-{times}", key - times * unit, MADE_UP_MISTAKES["miscalculated"]
