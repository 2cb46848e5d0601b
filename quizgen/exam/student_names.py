"""Whether the id and name in a row of a sheet are those of a student who has a paper."""

import re
from collections import defaultdict
from collections.abc import Mapping
from difflib import SequenceMatcher

from quizgen.exam.headings import simplified

# Letters whose accent Unicode does not take apart, as people type them without it.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_ALIKE = 0.75  # Müller and Mueller are 0.92 alike, Ann and Anna 0.86, Smith and Jones 0.2


def bare_id(student: str) -> str:
    """An id without its case and leading zeros, which a spreadsheet may change."""
    return student.casefold().lstrip("0") or "0"


def words_of(name: str) -> frozenset[str]:
    """A name without its order, case and accents."""
    words = (simplified(word).translate(_PLAIN_LETTERS) for word in re.split(r"[\s,.-]+", name))
    return frozenset(filter(None, words))


def _is_alike(one: str, other: str) -> bool:
    if one.isdigit() or other.isdigit():
        return one == other
    return (
        one.startswith(other) or other.startswith(one) or SequenceMatcher(None, one, other).ratio() >= _ALIKE
    )


class Names:
    """The names on the papers, by id."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._words = {student: words_of(name) for student, name in names.items()}
        self._bearers: defaultdict[str, set[str]] = defaultdict(set)
        for student, words in self._words.items():
            for word in words:
                self._bearers[word].add(student)

    def clashes(self, student: str, name: str) -> bool:
        """Whether `name` is someone else's than that on this student's paper.

        Order, case and accents do not matter. Nor do a typo, an initial or a missing middle name, unless the
        name is then a classmate's.
        """
        typed, own = words_of(name[:200]), self._words[student]
        if not typed or not own or typed <= own:
            return False
        if set.intersection(*(self._bearers[word] for word in typed)):
            return True
        fewer, more = sorted((typed, own), key=len)
        return not all(any(_is_alike(word, other) for other in more) for word in fewer)
