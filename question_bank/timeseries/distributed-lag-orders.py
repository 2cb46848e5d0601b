from collections.abc import Iterable

from quizgen.engine import Draft, Dummy, Givens, Random, Whole, model_text

Y_LAGS = ["y", "y_lag", "y_lag2", "y_lag3"]
X_LAGS = ["x", "x_lag", "x_lag2", "x_lag3"]


def draw(r: Random) -> Givens:
    p, lags = r.choice(
        [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (1, 1), (1, 2), (1, 2), (2, 1), (2, 1), (2, 2)]
    )
    return {
        "p": p,
        "lags": lags,
        "current": r.integer(0, 1) if p and lags else int(p == 0),
        "errors": r.choice(["positive", "negative", "omitted"]),
    }


def _with_lags(of_y: Iterable[int], of_x: Iterable[int]) -> str | None:
    terms = [Y_LAGS[lag] for lag in of_y] + [X_LAGS[lag] for lag in of_x]
    return model_text("y", *terms) if terms else None


def solve(q: Draft, p: Whole, lags: Whole, current: Dummy) -> None:
    q.require(0 <= p <= 2 and 0 <= lags <= 2, "p and lags must be 0, 1 or 2")
    q.require(
        (p > 0 and lags > 0) or current == int(p == 0), "only an ADL model can have either value of current"
    )
    own, other, first = int(p), int(lags), 1 - int(current)
    of_y, of_x = range(1, own + 1), range(first, other + 1)
    q.model(
        "specification",
        model_text("y", *Y_LAGS[1 : own + 1], *X_LAGS[first : other + 1]),
        variables=Y_LAGS + X_LAGS,
        swapped=_with_lags(range(1, other + 1), range(first, own + 1)),
        last_only=_with_lags(of_y[-1:], [lag for lag in of_x if lag in (0, other)]),
        current=_with_lags(of_y, range(1 - first, other + 1)),
        extra_own_lag=_with_lags(range(1, own + 2), of_x),
        extra_lag=_with_lags(of_y, range(first, other + 2)),
        too_few=_with_lags(of_y, of_x[:-1]) if other else None,
        no_own_lags=_with_lags([], of_x),
        both_extra=_with_lags(range(1, own + 2), range(first, other + 2)),
    )
