"""What the tests of the Python marker and of the practice page's script share."""

import re
import tomllib
from fractions import Fraction
from pathlib import Path

from hypothesis import strategies as st

from quizgen.messages.reasons import REASONS

_CASES = tomllib.loads((Path(__file__).parent / "number_cases.toml").read_text(encoding="utf-8"))

READ = [
    (text, group.get("unit", ""), Fraction(value), group.get("percent", False))
    for group in _CASES["read"]
    for text, value in group["as"].items()
]
REFUSED = [
    (text, group.get("unit", ""), group["why"]) for group in _CASES["refused"] for text in group["texts"]
]
ECHOES = [(each["text"], each.get("unit", ""), each["shown"]) for each in _CASES["echo"]]

# Random characters are nearly always refused at once, so most test text is built from likely pieces.
PIECES = [
    *"0123456789..,,  +-*/^()|%=€−²½'e:xβ",
    *[
        "12",
        "0.5",
        "100",
        "000",
        "99",
        "sqrt(",
        "ln(",
        "exp(",
        "e-",
        " euros",
        " per cent",
        " k",
        "t = ",
        "b1",
        "slope: ",
        " is ",
        " per ",
        " 816",
    ],
]
typing = st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


def gives_reason(message, why):
    return re.fullmatch(".+".join(map(re.escape, re.split(r"\{\w+\}", REASONS[why]))), message) is not None
