"""An exam's code, such as KXT-RMW. It stands on the papers and response sheets, to tie answers to their exam."""

from hashlib import sha256

import msgspec

from quizgen.catalog.files import read_text
from quizgen.exam.plan import Plan
from quizgen.exam.record import Head

# Without digits, no spreadsheet takes a code for a number or a date. Without vowels, it spells no word.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"


def exam_code(plan: Plan, head: Head) -> str:
    """A hash of all that decides the questions, and of the cover's texts. It does not depend on the class.

    The templates' own text shows an author's edit. A specimen paper shows a change in what they build on,
    as after an upgrade.
    """
    sources = [slot.entry.source for slot in plan.slots]
    scripts = [slot.entry.path.with_suffix(".py") for slot in plan.slots]
    sources += [read_text(path) for path in scripts if path.is_file()]
    shared = msgspec.structs.replace(head, id_column="", look=None)
    digest = sha256(msgspec.json.encode([shared, sources, plan.questions(head.seed)])).digest()
    letters = "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:6])
    return f"{letters[:3]}-{letters[3:]}"
