"""How a class list differs from the class that an exam was issued to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from quizgen.exam.student_names import Names, bare_id, words_of


@dataclass(frozen=True)
class ClassChanges:
    """The differences between the two. A student is named by their paper's id, after any correction of it."""

    issued: Mapping[str, str]  # names by id, as in the record
    listed: dict[str, str]  # the same, as on the list

    @cached_property
    def moved(self) -> list[tuple[str, str]]:
        """The old and the new id of each name that has left one id and come to another."""
        left = defaultdict(list)
        for student, name in self.issued.items():
            if (words := words_of(name)) and words != words_of(self.listed.get(student, "")):
                left[words].append(student)
        return [
            (old, new)
            for new, name in self.listed.items()
            if (words := words_of(name)) in left and words != words_of(self.issued.get(new, ""))
            for old in left[words]
        ]

    @cached_property
    def corrected(self) -> dict[str, str]:
        """The new id by the old, for the moves that leave no doubt: no other student has either id or that name."""
        uses = Counter(student for move in self.moved for student in move)
        return {
            old: new
            for old, new in self.moved
            if uses[old] == uses[new] == 1 and old not in self.listed and new not in self.issued
        }

    @cached_property
    def issued_by_new_id(self) -> dict[str, str]:
        return {self.corrected.get(student, student): name for student, name in self.issued.items()}

    @property
    def late(self) -> list[str]:
        return [student for student in self.listed if student not in self.issued_by_new_id]

    @property
    def dropped(self) -> list[str]:
        return [student for student in self.issued_by_new_id if student not in self.listed]

    @property
    def renamed(self) -> list[str]:
        return [
            student for student in self._staying if self.listed[student] != self.issued_by_new_id[student]
        ]

    @property
    def everyone(self) -> dict[str, str]:
        """Those who have a paper afterwards. A dropped student keeps theirs."""
        if not self.late:
            return {**self.issued_by_new_id, **self.listed}
        return self.listed | {student: self.issued[student] for student in self.dropped}

    @property
    def shares_students(self) -> bool:
        """Whether the list has students of the issued exam.

        Shared ids are not enough, as two classes may both be numbered from 1. So at least half of those ids
        must still have the same name, or have a name that is on the list under another id.
        """
        names, still_listed = Names(self.issued_by_new_id), {old for old, _ in self.moved}
        strangers = sum(
            names.clashes(student, self.listed[student])
            for student in self.renamed
            if student not in still_listed
        )
        return bool(self._staying) and 2 * strangers <= len(self._staying)

    @property
    def is_same_class(self) -> bool:
        """Whether the list is the issued class, give or take a few students.

        Either nobody has left, or at least as many have stayed as have come and gone. So a list with 5 of 30
        students, as for a resit, is another class.
        """
        changed = len(self.late) + len(self.dropped)
        return self.shares_students and (not self.dropped or len(self._staying) >= changed)

    @property
    def _staying(self) -> list[str]:
        return [student for student in self.listed if student in self.issued_by_new_id]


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
