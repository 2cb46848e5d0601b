"""Single characters in text: removes those that are unsafe to print, and spells out Greek letters."""

import re
import unicodedata

# U+E000 is among them because markup/source.py uses it to hold the place of a formula.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ue000\ufffe\uffff]")


def greek_name(character: str) -> str:
    """A Greek letter spelt as LaTeX does: "beta" for β and "Delta" for Δ. Empty for any other character."""
    words = unicodedata.name(character, "").split()
    if words[:1] != ["GREEK"]:
        return ""
    letter = words[-2 if words[-1] == "SYMBOL" else -1].lower().replace("lamda", "lambda")
    return letter.capitalize() if "CAPITAL" in words else letter


def printable(text: str) -> str:
    """Without the control characters that steer a terminal or break XML."""
    return _UNPRINTABLE.sub("", text)
