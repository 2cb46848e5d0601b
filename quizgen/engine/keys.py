"""A number part's accepted range, and the mistakes that can be told from it."""

from typing import NamedTuple

from msgspec.structs import replace

from quizgen.engine.draft import Draft, NumberAnswer
from quizgen.engine.tolerance import tolerance
from quizgen.exact import Condition
from quizgen.model import Step
from quizgen.rational import Ratio, half_unit, ratio, rounded, rounded_up, shortest
from quizgen.working import Span, Working

_LARGEST = 10**15
_TOLERANCE_PLACES = 3  # more than the answer has


class Key(NamedTuple):
    low: Ratio
    high: Ratio
    mistakes: dict[str, Ratio]  # not yet rounded


def settle_keys(draft: Draft) -> dict[str, Key]:
    """Also asks for a redraw if rounding could hide a mistake or turn a verdict."""
    for part, answer in draft.numbers.items():
        _check_printable(draft, part, answer)
        draft.steps[part] = _with_tolerance(draft.steps[part], answer)
    working = Working(draft.steps.values())
    keys = {
        part: _with_mistakes(draft, part, answer, _accepted(draft, working, part, answer))
        for part, answer in draft.numbers.items()
    }
    # Whoever has an accepted statistic must come to the key's verdict.
    accepted = Working(draft.steps.values(), {part: (key.low, key.high) for part, key in keys.items()})
    for part, verdicts in draft.verdicts.items():
        for holds in verdicts.values():
            if isinstance(holds, Condition):
                outcomes = set(accepted.outcomes(holds.formula))
                draft.prefer(outcomes == {bool(holds)}, f"rounding can change the verdict of {part}")
    return keys


def _check_printable(draft: Draft, part: str, answer: NumberAnswer) -> None:
    value = answer.value.value
    key = rounded(value, answer.places)
    draft.require(abs(value) < _LARGEST, f"{part} is too large to print")
    draft.prefer(key or not value, f"{part} rounds to zero")
    # R, Python and some courses round a tie the other way, and their answer would be marked wrong.
    draft.prefer(abs(value - key) != half_unit(answer.places), f"{part} is a rounding tie")


def _with_tolerance(step: Step, answer: NumberAnswer) -> Step:
    others = (tolerance(method, answer.places, stop_at_steps=True) for method in answer.other_methods)
    if not (largest := max([tolerance(answer.value, answer.places), *others])):
        return step
    places = step.places + _TOLERANCE_PLACES
    return replace(step, tolerance=shortest(rounded_up(Ratio(*largest.as_integer_ratio()), places), places))


def _accepted(draft: Draft, working: Working, part: str, answer: NumberAnswer) -> Span:
    value, places, step = answer.value.value, answer.places, draft.steps[part]
    if not places and value.denominator == 1 and not answer.unit:
        return value, value  # a count is whole, so 20.5 is not 21
    low, high = working.accepted(part, value)
    # The step may be finer than the part, as `Draft.step` explains. Each rounding in between is right too.
    roundings = [rounded(value, finer) for finer in range(places, step.places + 1)]
    low, high = min(low, *roundings), max(high, *roundings)
    widest = max(Ratio(20, 10**places), abs(value) / 10)
    # The tolerance may take as much again. Refusing more would favour large F statistics, and so one verdict.
    allowed = widest + min(widest, 2 * ratio(step.tolerance or "0"))
    draft.prefer(high - low <= allowed, f"rounding the steps moves {part} too far")
    return low, high


def _with_mistakes(draft: Draft, part: str, answer: NumberAnswer, accepted: Span) -> Key:
    (low, high), places = accepted, answer.places
    key, half = rounded(answer.value.value, places), half_unit(places)
    by_shown: dict[Ratio, tuple[str, Ratio]] = {}
    for name, mistake in answer.mistakes.items():
        if not mistake.defined:
            continue
        wrong = mistake.value
        if abs(wrong.numerator) >= _LARGEST * wrong.denominator:
            continue
        shown = rounded(wrong, places)
        if answer.may_coincide and shown == key:
            continue
        if low <= shown <= high or low <= wrong <= high:
            draft.prefer(False, f"the mistake {name} lands on the key of {part}")
            if shown == key or abs(wrong - key) <= half:
                continue
            # Only set givens get here. The range gives way, so that it never accepts a named mistake.
            clear = half * Ratio(102, 100)
            if shown > key:
                high = min(high, max(key + half, shown - clear))
            else:
                low = max(low, min(key - half, shown + clear))
        # One that rounds away to nothing would be blamed for every answer of 0.
        if shown or not wrong:
            by_shown.setdefault(shown, (name, wrong))
    return Key(low, high, dict(by_shown.values()))
