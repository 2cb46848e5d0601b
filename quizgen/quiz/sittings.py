"""A quiz and a mock exam that are ready to be sat, at the terminal or in any other front end."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Self

from quizgen.quiz.attempt import Attempt
from quizgen.quiz.preferences import Preferences
from quizgen.quiz.store import Store
from quizgen.quiz.supply import Supply

if TYPE_CHECKING:
    from quizgen.exam.plan import Plan


class Sitting:
    """Holds the student's progress open, as each answer is saved when it is given."""

    def __init__(self, store: Store, preferences: Preferences) -> None:
        self.store = store
        self.preferences = preferences  # by which the templates are picked; empty if they were all named

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class Quiz(Sitting):
    def __init__(self, store: Store, preferences: Preferences, supply: Supply, count: int) -> None:
        super().__init__(store, preferences)
        self.supply, self.count = supply, count

    def __iter__(self) -> Iterator[Attempt]:
        """Each question is picked only when it is reached, so the answers so far steer the choice."""
        return map(self.supply.fresh, islice(self.supply.entries(), self.count))


class MockExam(Sitting):
    def __init__(
        self, store: Store, preferences: Preferences, plan: "Plan", seed: str, minutes: float
    ) -> None:
        super().__init__(store, preferences)
        self.plan, self.seed, self.minutes = plan, seed, minutes
        self.attempts = [
            Attempt(store, question, seed, slot.negative)
            for question, slot in zip(plan.questions(seed), plan.slots, strict=True)
        ]
