"""Watches the options of one part over many variants: are there enough, and do they give anything away?"""

from collections import Counter
from collections.abc import Iterator

from quizgen.check.guessing import Tally
from quizgen.model.question import Part, Question
from quizgen.numbers.rational import ratio
from quizgen.pipeline.number_options import FEWEST_WRONG, objection, verdict_reader

_MOST_ONE_SIDED = 0.25  # the share of variants in which all of a statistic's options may imply one verdict
_FEWEST_TO_JUDGE = 20  # variants
_MOST_OBJECTIONS = 4


class OptionRecord:
    def __init__(self) -> None:
        self.guesses = Tally()
        self._numbers = 0  # the variants in which the options were numbers
        self._made_up = ""  # the first variant that had too few mistakes
        self._sides: Counter[str] = Counter()
        self._objections: Counter[str] = Counter()
        self._one_sided: Counter[bool] = Counter()

    def add(self, question: Question, part: Part, place: str) -> None:
        self.guesses.add(part, question.text)
        if not part.options[0].value:
            return
        self._numbers += 1
        keys = {each.key for each in question.parts}
        for mistake in (each for each in part.mistakes if not each.typed_only):
            if reason := objection(part, mistake, keys):
                self._objections[f"{mistake.id} {reason}"] += 1
            else:
                self._sides["below" if ratio(mistake.shown) < ratio(part.key) else "above"] += 1
        named = {mistake.id for mistake in part.mistakes}
        if sum(option.id in named for option in part.options) < FEWEST_WRONG:
            self._made_up = self._made_up or place
        if verdict := verdict_reader(question, part):
            self._one_sided[len({verdict(option.value) for option in part.options}) == 1] += 1

    def shortcomings(self) -> Iterator[str]:
        if self._made_up:
            yield (
                f"Fewer than {FEWEST_WRONG} of its mistakes can be options, so multiple choice makes up wrong"
                f" numbers. Name more mistakes. ({self._made_up})"
            )
        one_sided, total = self._one_sided[True], self._one_sided.total()
        if total >= _FEWEST_TO_JUDGE and one_sided > _MOST_ONE_SIDED * total:
            yield (
                f"In {one_sided} of {total} variants all its options imply the same verdict. Name a mistake that"
                " crosses the critical value, or draw the statistic nearer to it."
            )

    def lines(self) -> Iterator[str]:
        """What an author needs in order to mend the part."""
        if self._numbers:
            below, above = (self._sides[side] / self._numbers for side in ("below", "above"))
            yield f"on average {below:.1f} usable mistakes lie below the key, and {above:.1f} above"
            for reason, times in self._objections.most_common(_MOST_OBJECTIONS):
                if times > self._numbers / 10:
                    yield f"  {times}× {reason}"
        yield from self.guesses.cue_lines()
