"""Measures how far the rules of guessing beat chance."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt

from quizgen.check.rules import guesses
from quizgen.model.question import Part

BANK_LIMIT = 0.05
PART_LIMIT = 0.15
_MOST_CUES = 5  # shown for each rule


def noise(chance: float, count: float) -> float:
    """How far luck alone can move a hit rate: 3.5 standard errors, which a fair part hardly ever exceeds."""
    return 3.5 * sqrt(chance * (1 - chance) / count)


@dataclass
class Score:
    """How one rule has fared."""

    count: int = 0  # the times that it applied
    hits: float = 0
    chance: float = 0  # the hits that picking at random would give
    binds_all: bool = True
    cues: Counter[str] = field(default_factory=Counter)

    @property
    def edge(self) -> float:
        return (self.hits - self.chance) / self.count

    def is_beyond(self, limit: float) -> bool:
        return self.edge > limit + noise(self.chance / self.count, self.count)

    def __str__(self) -> str:
        hits, chance = self.hits / self.count, self.chance / self.count
        return f"finds the key {hits:.0%} of the time, against {chance:.0%} by chance"


class Tally:
    """Each rule's score, over the variants of one part or over many parts."""

    def __init__(self) -> None:
        self.scores: dict[str, Score] = defaultdict(Score)

    def add(self, part: Part, stem: str) -> None:
        """Pinned options are left out: their places are the author's choice."""
        options = [option for option in part.options if not option.pinned]
        chance = sum(option.correct for option in options) / (len(options) or 1)
        for guess in guesses(part, options, stem) if 0 < chance < 1 else ():
            hits = sum(option.correct for option in guess.picks) / len(guess.picks)
            self._count(guess.rule, Score(1, hits, chance, guess.binds_all))
            if hits > chance:
                self.scores[guess.rule].cues.update(guess.cues)

    def update(self, other: "Tally") -> None:
        """Adds the other's scores, without their cues."""
        for rule, score in other.scores.items():
            self._count(rule, score)

    def _count(self, rule: str, more: Score) -> None:
        score = self.scores[rule]
        score.count += more.count
        score.hits += more.hits
        score.chance += more.chance
        score.binds_all &= more.binds_all

    def best(self) -> tuple[str, float] | None:
        """The best rule, and how far it beats chance where it applies."""
        edges = ((rule, score.edge) for rule, score in self.scores.items())
        return max(edges, key=lambda item: item[1], default=None)

    def beyond(self, limit: float) -> dict[str, Score]:
        return {rule: score for rule, score in self.scores.items() if score.is_beyond(limit)}

    def cue_lines(self) -> Iterator[str]:
        """For an author: each rule that does well, and the words, options or mistakes that lead it to the key."""
        for rule, score in self.scores.items():
            if score.cues and score.edge > BANK_LIMIT + noise(score.chance / score.count, score.count) / 2:
                yield f"{rule} {score}"
                yield from (f"  {times}× {cue}" for cue, times in score.cues.most_common(_MOST_CUES))
