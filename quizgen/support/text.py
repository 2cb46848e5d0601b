"""Makes a user's text safe to print."""

import re

# U+E000 is among them because markup/source.py uses it to hold the place of a formula.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ue000\ufffe\uffff]")


def printable(text: str) -> str:
    """Without the control characters that steer a terminal or break XML."""
    return _UNPRINTABLE.sub("", text)
