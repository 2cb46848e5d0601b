"""Reads the points that a lecturer types into a cell, alone or beside the student's answer."""

import re

from quizgen.numbers.rational import Ratio, ratio

_AWARD = r"award(?:ed)?(?![a-z])[\s:=]*"
_AWARD_SPELLINGS = tuple(
    re.compile(spelling, re.IGNORECASE | re.DOTALL)
    for spelling in (
        rf"{_AWARD}(?P<points>[^;]*);(?P<answer>.*)",  # award 1; 0.47
        rf"(?P<answer>.*)[(\[] ?{_AWARD}(?P<points>.*)[)\]]",  # 0.47 (award 1)
        rf"(?P<answer>|.*[\s;,]){_AWARD}(?P<points>.*)",  # 0.47; award 1
    )
)
_NUMBER = r"\d{0,4}[.,]?\d{1,4}"
_POINTS_WORDS = r"(?:marks?|points?|pts?|p|punkte?|pkt|punt(?:en|os?|i)?|pontos?)\.?"
_POINTS_WORD = rf"(?: ?{_POINTS_WORDS})?"
_ENDS_IN_POINTS = re.compile(rf"[\d.,/\s¼½¾]+{_POINTS_WORDS}", re.IGNORECASE)
_POINTS = re.compile(
    rf"({_NUMBER}){_POINTS_WORD}(?: ?(?:/|out of|of) ?({_NUMBER}){_POINTS_WORD})?", re.IGNORECASE | re.ASCII
)
_FRACTIONS = {"¼": ".25", "½": ".5", "¾": ".75"}


def split_award(text: str) -> tuple[str, str | None]:
    """The student's answer, and the text of the award if there is one."""
    if "award" not in text.lower():
        return text, None
    if len(re.findall(_AWARD, text, re.IGNORECASE)) > 1:
        return "", text  # which is no number of points
    for spelling in _AWARD_SPELLINGS:
        if found := spelling.fullmatch(text):
            return found["answer"].strip().rstrip(";,").strip(), found["points"].strip()
    return text, None


def looks_like_points(text: str) -> bool:
    """As `2 marks` and `1/2 pt` do."""
    return bool(_ENDS_IN_POINTS.fullmatch(text))


def read_points(text: str, most: Ratio) -> Ratio | None:
    """1.5 from `1,5`, `1½`, `1.5 marks` or `1.5/3`. None if it is not from 0 to `most`, the part's points."""
    text = re.sub(" ?([¼½¾])", lambda found: _FRACTIONS[found[1]], " ".join(text.split()))
    if not (found := _POINTS.fullmatch(text)):
        return None
    points, out_of = (ratio(each.replace(",", ".")) if each else most for each in found.groups())
    if most == 1 and out_of:
        points /= out_of  # 1/2 is half a point, whether it means a half or one out of two
    elif out_of != most:
        return None
    return points if points <= most else None
