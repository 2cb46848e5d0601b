"""The lines of working that a ready-made part gives the prose, as `<part>_working`."""

from quizgen.engine.draft import Draft
from quizgen.numbers.exact import Numeric, Truth, number


def show_working(q: Draft, part: str, text: str) -> None:
    q.show(**{f"{part.replace('-', '_')}_working": text})


def degrees_of_freedom(df: Numeric | None) -> str:
    return "In a large sample" if df is None else f"With {number(df)} degrees of freedom"


def verdict_in_words(reject: Truth) -> str:
    return rf"we {'' if reject else 'do not '}reject $\Hnull$."
