"""The null hypothesis that several regressors can be left out of a model."""

from collections.abc import Iterable, Sequence

from quizgen.engine.draft import Draft
from quizgen.messages import N_, _
from quizgen.pipeline.algebra import coefficients
from quizgen.pipeline.arguments import BadArgument, check_names, several
from quizgen.pipeline.equations import HypothesisKey

FEEDBACK = {
    "zero-all-slopes": N_(
        "This sets every slope to zero, as the overall $F$ test does. Only some are tested here."
    ),
    "zero-other-slopes": N_(
        "This restricts the slopes that stay in the model, and not those that are tested."
    ),
    "zero-sum": N_("A sum can be zero while its terms are not. Each tested coefficient is zero by itself."),
    "equal-not-zero": N_(
        "Equal coefficients need not be zero. The null hypothesis is that each of them is zero."
    ),
}


def _zeros(names: Iterable[str]) -> str:
    return ", ".join(f"{name} = 0" for name in names)


def ask_zero_slopes(q: Draft, part: str, regressors: Sequence[str], tested: Sequence[str]) -> HypothesisKey:
    """A hypothesis part: the slopes of `tested` are all zero. They are b1, b2, … in the order of `regressors`.

    The prose gets the tested names, listed in words, as `<part>_names`.
    """
    check_names("regressor to test", several("tested", tested), several("regressors", regressors))
    slopes = {name: f"b{place}" for place, name in enumerate(regressors, 1)}
    zero = [slope for name, slope in slopes.items() if name in tested]
    kept = [slope for slope in slopes.values() if slope not in zero]
    if len(zero) < 2:
        raise BadArgument("ask_zero_slopes is for two regressors or more. For one, use q.hypothesis.")
    *others, last = (f"`{name}`" for name in regressors if name in tested)
    listed = _("{first} and {second}").format(first=", ".join(others), second=last)
    q.show(**{f"{part.replace('-', '_')}_names": listed})
    return q.hypothesis(
        part,
        _zeros(zero),
        symbols=coefficients(len(regressors)),
        zero_all_slopes=_zeros(slopes.values()) if kept else None,
        zero_other_slopes=_zeros(kept) if kept else None,
        zero_sum=f"{' + '.join(zero)} = 0",
        equal_not_zero=", ".join(f"{zero[0]} = {other}" for other in zero[1:]),
    )
