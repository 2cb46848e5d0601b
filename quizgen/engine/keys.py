"""A number part's accepted range, and the mistakes that can be told from it."""

from typing import NamedTuple

from quizgen.engine.draft import Draft, NumberAnswer
from quizgen.exact import Condition
from quizgen.rational import Ratio, rounded
from quizgen.working import Working

_LARGEST = 10**15


class Key(NamedTuple):
    low: Ratio
    high: Ratio
    mistakes: dict[str, Ratio]  # each rounded as it is shown


def settle_keys(draft: Draft) -> dict[str, Key]:
    """Also asks for a redraw if rounding could hide a mistake or turn a verdict."""
    working = Working(draft.steps.values())
    for part, verdicts in draft.verdicts.items():
        for holds in verdicts.values():
            if isinstance(holds, Condition):
                outcomes = set(working.outcomes(holds.formula))
                draft.prefer(outcomes == {bool(holds)}, f"rounding can change the verdict of {part}")
    return {part: _key(draft, working, part, answer) for part, answer in draft.numbers.items()}


def _key(draft: Draft, working: Working, part: str, answer: NumberAnswer) -> Key:
    value, places = answer.value.value, answer.places
    key, unit = rounded(value, places), Ratio(1, 10**places)
    draft.require(abs(value) < _LARGEST, f"{part} is too large to print")
    draft.prefer(key or not value, f"{part} rounds to zero")
    # R, Python and some courses round a tie the other way, and their answer would be marked wrong.
    draft.prefer(2 * abs(value - key) != unit, f"{part} is a rounding tie")
    low, high = working.accepted(part, value) or (key - unit / 2, key + unit / 2)
    # The step may be finer than the part, as `Draft.step` explains. Each rounding in between is right too.
    roundings = [rounded(value, finer) for finer in range(places, draft.steps[part].places + 1)]
    low, high = min(low, *roundings), max(high, *roundings)
    draft.prefer(high - low <= max(20 * unit, abs(key) / 10), f"rounding the steps moves {part} too far")

    mistakes: dict[str, Ratio] = {}
    for name, slip in answer.mistakes.items():
        if not slip.defined:
            continue
        wrong = slip.value
        if abs(wrong.numerator) >= _LARGEST * wrong.denominator:
            continue
        shown = rounded(wrong, places)
        if answer.may_coincide and shown == key:
            continue
        if low <= shown <= high or low <= wrong <= high:
            draft.prefer(False, f"the mistake {name} lands on the key of {part}")
            if shown == key or abs(wrong - key) <= unit / 2:
                continue
            # Only set givens get here. The range gives way, so that it never accepts a named mistake.
            if shown > key:
                high = min(high, max(key + unit / 2, shown - unit * Ratio(51, 100)))
            else:
                low = max(low, min(key - unit / 2, shown + unit * Ratio(51, 100)))
        # One that rounds away to nothing would be blamed for every answer of 0.
        if shown not in mistakes.values() and (shown or not wrong):
            mistakes[name] = shown
    return Key(low, high, mistakes)
