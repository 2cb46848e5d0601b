"""Picks wrong options that are words or formulas, so that their look does not give the key away."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from quizgen.pipeline.cues import likenesses, tone
from quizgen.pipeline.random import Random

T = TypeVar("T")

_LISTS_TRIED = 12


def fair_options(
    key: str,
    candidates: Sequence[T],
    text: Callable[[T], str],
    count: int,
    r: Random,
    *,
    key_is_false: bool = False,
) -> list[T]:
    """`count` of the candidates, which come shuffled.

    The key is equally likely to have each rank by length. Of the lists with the rank that was drawn, one is
    taken in which the key's tone, and its likeness to the others, stand out no more often than by chance.
    """
    shorter = [each for each in candidates if len(text(each)) < len(key)]
    longer = [each for each in candidates if len(text(each)) >= len(key)]
    # If one side has too few, the other makes up the number.
    rank = max(min(int(r.integer(0, count)), len(shorter)), count - len(longer))
    if len(candidates) <= count:
        return shorter + longer
    # A stream of its own, so that rewording an option does not change what later parts draw.
    own = Random(rank, key, *map(text, candidates))
    lists = [own.sample(shorter, rank) + own.sample(longer, count - rank) for _ in range(_LISTS_TRIED)]
    shown = [[key, *map(text, chosen)] for chosen in lists]
    sign = -1 if key_is_false else 1
    by_tone = _misses([[sign * tone(each) for each in texts] for texts in shown], own)
    by_likeness = _misses([likenesses(texts) for texts in shown], own)
    return lists[min(range(_LISTS_TRIED), key=lambda index: by_tone[index] + by_likeness[index])]


def _misses(scores: Sequence[Sequence[float]], r: Random) -> list[float]:
    """For each list, how far a guesser's success is from the one aimed at. The key's score comes first.

    The guesser picks the highest score. The aim is the best or the worst that these lists offer, drawn so
    that the guesser does as well as chance on average.
    """
    hits = [(own[0] == max(own)) / own.count(max(own)) for own in scores]
    least, most, chance = min(hits), max(hits), 1 / len(scores[0])
    aim = most if r.uniform(least, most) < chance else least
    return [abs(hit - aim) for hit in hits]
