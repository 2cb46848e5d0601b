"""What ready-made parts give the prose: the degrees of freedom, and lines of working as `<part>_working`."""

from quizgen.engine.draft import Draft
from quizgen.numbers.exact import Number, Numeric, Truth, number
from quizgen.solvers.regression import residual_df


def require_df(q: Draft, n: Numeric, k: Numeric) -> Number:
    """n − k − 1, for k slopes and an intercept. It must be positive, and the prose gets it as `df`."""
    df = residual_df(n, k)
    q.require(df > 0, "n must exceed k + 1, or no degrees of freedom are left")
    q.show(df=df)
    return df


def show_working(q: Draft, part: str, text: str) -> None:
    q.show(**{f"{part.replace('-', '_')}_working": text})


def degrees_of_freedom(df: Numeric | None) -> str:
    return "In a large sample" if df is None else f"With {number(df)} degrees of freedom"


def verdict_in_words(reject: Truth) -> str:
    return rf"we {'' if reject else 'do not '}reject $\Hnull$."
