"""How a class list differs from the class that an exam was issued to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizgen.exam.names import Names, bare_id


class ClassChanges(NamedTuple):
    """Students go by the id that their paper has."""

    issued: Mapping[str, str]  # names by id, as in the record
    listed: dict[str, str]  # the same, as on the list

    @property
    def late(self) -> list[str]:
        return [student for student in self.listed if student not in self.issued]

    @property
    def dropped(self) -> list[str]:
        return [student for student in self.issued if student not in self.listed]

    @property
    def renamed(self) -> list[str]:
        return [student for student in self._staying if self.listed[student] != self.issued[student]]

    @property
    def everyone(self) -> dict[str, str]:
        """Those who have a paper afterwards. A dropped student keeps theirs."""
        if not self.late:
            return {**self.issued, **self.listed}
        return self.listed | {student: self.issued[student] for student in self.dropped}

    @property
    def shares_students(self) -> bool:
        """Two classes may both be numbered from 1, so at least half of the shared ids must keep their name."""
        names = Names(self.issued)
        strangers = sum(names.clashes(student, self.listed[student]) for student in self.renamed)
        return bool(self._staying) and 2 * strangers <= len(self._staying)

    @property
    def is_same_class(self) -> bool:
        """Nobody has left, or more have stayed than have come and gone. Five of a class of thirty are not it."""
        changed = len(self.late) + len(self.dropped)
        return self.shares_students and (not self.dropped or len(self._staying) >= changed)

    @property
    def _staying(self) -> list[str]:
        return [student for student in self.listed if student in self.issued]


def class_changes(issued: Mapping[str, str], students: Sequence[tuple[str, str]] | None) -> ClassChanges:
    """Without `students`, nothing changes. A list without names leaves the issued ones."""
    if students is None:
        return ClassChanges(issued, dict(issued))
    # A list that went through a spreadsheet has 12345 for 0012345. That is no late student.
    lookalikes = Counter(bare_id(student) for student in issued)
    on_list = Counter(bare_id(student) for student, _ in students)
    sure = {
        bare_id(each): each for each in issued if lookalikes[bare_id(each)] == on_list[bare_id(each)] == 1
    }
    listed = {}
    for typed, name in students:
        student = sure.get(bare_id(typed), typed)
        listed[student] = name or issued.get(student, "")
    return ClassChanges(issued, listed)
