"""A test of whether some regressors can be left out: its two hypotheses and its restricted model."""

from collections.abc import Iterable, Sequence

from quizgen.engine.draft import Draft
from quizgen.messages import N_, _
from quizgen.numbers.exact import Numeric
from quizgen.pipeline.algebra import coefficients
from quizgen.pipeline.arguments import BadArgument, check_names, several
from quizgen.pipeline.hypothesis_keys import HypothesisKey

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
    "zero-estimate": N_("A hypothesis is about the population coefficient. The estimate is known."),
    "every-slope-nonzero": N_(
        "This says that every tested coefficient differs from zero. "
        "The null hypothesis is false as soon as one of them does."
    ),
    "sum-nonzero": N_("The null hypothesis is also false when the coefficients differ from zero but cancel."),
    "null-repeated": N_("This is the null hypothesis. The alternative says what holds if it is false."),
    "nothing-restricted": N_(
        "This is the unrestricted model. The restricted model has the null hypothesis imposed on it."
    ),
    "tested-kept": N_("This keeps the regressors that are tested. They are the ones to leave out."),
    "intercept-alone": N_(
        "This is the restricted model of the overall $F$ test. Only some slopes are tested."
    ),
    "tested-summed": N_("This makes the tested coefficients equal to each other, but not zero."),
    "one-left-out": N_("This leaves out only one of the tested regressors. All of them must go."),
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


def _regressors(k: Numeric, count: Numeric) -> tuple[list[str], list[str]]:
    """Those that stay in the model, and those that are tested."""
    names = [f"x{j}" for j in range(1, int(k) + 1)]
    return names[: -int(count)], names[-int(count) :]


def ask_last_slopes(q: Draft, k: Numeric, count: Numeric) -> None:
    """The parts `null` and `alternative`, for the hypothesis that the last `count` of `k` slopes are zero."""
    kept, tested = _regressors(k, count)
    slopes, betas = [name.replace("x", "b") for name in tested], coefficients(int(k))
    if len(tested) > 1:
        ask_zero_slopes(q, "null", kept + tested, tested)
    else:
        estimate = f"{slopes[0]}hat = 0"
        q.hypothesis(
            "null", _zeros(slopes), symbols=betas, zero_estimate=estimate, zero_other_slopes="b1 = 0"
        )
    nonzero = [f"{slope} != 0" for slope in slopes]
    q.hypothesis(
        "alternative",
        " or ".join(nonzero),
        symbols=betas,
        every_slope_nonzero=", ".join(nonzero),
        sum_nonzero=f"{' + '.join(slopes)} != 0",
        null_repeated=_zeros(slopes),
    )


def model_text(left: str, *terms: str) -> str:
    """A regression as a student types it: `left` on an intercept and these terms, with the slopes b1, b2, …"""
    slopes = [f"b{place}*{term}" for place, term in enumerate(terms, 1)]
    return f"{left} = {' + '.join(['b0', *slopes, 'u'])}"


def ask_restricted_model(q: Draft, part: str, k: Numeric, count: Numeric) -> None:
    """A model part: the regression of y that is left when the last `count` of `k` slopes are zero."""
    kept, tested = _regressors(k, count)

    def on(terms: list[str]) -> str:
        return model_text("y", *terms)

    several = len(tested) > 1
    q.model(
        part,
        on(kept),
        variables=["y", *kept, *tested],
        nothing_restricted=on(kept + tested),
        intercept_alone=on([]),
        tested_kept=on(tested),
        tested_summed=on([*kept, f"({' + '.join(tested)})"]) if several else None,
        one_left_out=on(kept + tested[:-1]) if several else None,
    )
