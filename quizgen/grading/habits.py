"""Works out from a whole response sheet how its numbers were typed, and whether a spreadsheet changed them."""

import re
from collections.abc import Iterable, Sequence

from quizgen.exam.record import Paper, reading_paper
from quizgen.grading.awards import split_award
from quizgen.grading.cells import Answers, typed_answers
from quizgen.grading.readings import Habits
from quizgen.grading.trials import Trials, Typed, digit_count, evidently_lost
from quizgen.model.question import Part
from quizgen.numbers.rational import ratio

# A number whose point or comma can only be a decimal sign. The comma in 1,721 could also separate thousands.
_DECIMAL = re.compile(r"[-+−]?(?:0?([.,])\d+|\d+([.,])(?:\d\d?|\d{4,}))\s?%?")
_THREE_DECIMALS = re.compile(r"[-+−]?\d*[.,]\d{3}\s?%?")
_LAST_ZERO = re.compile(r"-?\d+([.,])\d*0")
_PROOF = 3  # from this many lost separators, the spreadsheet is to blame and not a student


def find_habits(
    rows: Iterable[Answers], sample: Sequence[tuple[Paper, Answers]], delimiter: str, percent_hidden: bool
) -> Habits:
    """`sample` has some of the rows, with their papers. `delimiter` is that of a CSV file."""
    whole_cells = [
        Typed(text, row.stored.get(label, "text")) for row in rows for label, text in row.texts.items()
    ]
    cells = [Typed(split_award(text)[0], stored) for text, stored in whole_cells]
    # A trailing zero, as in 1.60, shows that the spreadsheet keeps such zeros. Cells with an award do not
    # count, as they are text and so always keep theirs.
    last_zeros = (_LAST_ZERO.fullmatch(text) for text, stored in whole_cells if stored == "csv")
    # A workbook's numbers are all read with a point, whatever was typed.
    written = (_DECIMAL.fullmatch(cell.text) for cell in cells if cell.stored in ("text", "csv"))
    signs = [found[1] or found[2] for found in written if found]
    decimal_sign = next((sign for sign in ".," if signs and signs.count(sign) >= 0.9 * len(signs)), "")

    lost, oversized = _count_lost(sample)
    kept = sum(bool(_THREE_DECIMALS.fullmatch(text)) for _, row in sample for text in row.texts.values())
    # A decimal is at risk if it was typed with a point in a spreadsheet that uses commas, or the reverse. In
    # a workbook such a decimal is stored as text. In a CSV file the delimiter tells: a spreadsheet that
    # writes semicolons uses decimal commas.
    other_sign = {";": "." in signs, ",": "," in signs, "\t": False}.get(delimiter, bool(signs))
    return Habits(
        decimal_sign,
        other_sign,
        may_lose_separators=bool(lost or (not kept and (other_sign or oversized))),
        loses_separators=lost >= _PROOF and lost > kept,
        percent_hidden=percent_hidden,
        zeros_kept_after="".join(sorted({found[1] for found in last_zeros if found})),
    )


def _count_lost(sample: Sequence[tuple[Paper, Answers]]) -> tuple[int, int]:
    """Counts the whole numbers that have evidently lost a separator, and those that only have the size for it.

    For a key of 2.624, the answer 2624 has evidently lost it, while 3100 only has the size.
    """
    lost = oversized = 0
    for paper, row in sample:
        with reading_paper(paper.id):
            for number, question in enumerate(paper.questions, 1):
                typed = typed_answers(question, number, row)
                trials = Trials(question, typed, {name: each.text for name, each in typed.items()})
                # With fewer than three digits, a match could be chance: 1 is near a key of 0.00.
                lost += sum(digit_count(typed[part.id].text) >= 3 for part in evidently_lost(trials))
                oversized += sum(
                    _fits(part, trials.restored[part.id])
                    for part in question.parts
                    if part.id in trials.restored
                )
    return lost, oversized


def _fits(part: Part, restored: str) -> bool:
    """Whether three decimals were asked for, and the number would then be within a factor of ten of the key."""
    size, key = abs(ratio(restored.removesuffix("%"))), abs(ratio(part.key))
    return part.places >= 3 and bool(key / 10 <= size <= key * 10)
