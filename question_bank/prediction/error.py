from quizgen.engine import (
    Column,
    Count,
    Draft,
    Givens,
    Positive,
    Random,
    mean,
    number,
    printed,
    sqrt,
    table,
    total,
)


def draw(r: Random) -> Givens:
    n, sigma, predicted = r.integer(200, 600, step=50), r.integer(4, 7), r.integers(*r.story.level, size=5)
    actual = [each + printed(r.normal(0, 1.1 * float(sigma)), 0) for each in predicted]
    k = 5 * (n * r.decimal(0.08, 0.2, places=2) / 5).round(0)
    return {"n": n, "k": k, "sigma": sigma, "actual": actual, "predicted": predicted}


def solve(q: Draft, n: Count, k: Count, sigma: Positive, actual: Column, predicted: Column) -> None:
    q.require(len(actual) == len(predicted) == 5, "actual and predicted each need five values")
    q.require(k + 1 < n, "there must be more observations than coefficients")
    errors = [outcome - prediction for outcome, prediction in zip(actual, predicted, strict=True)]
    squares = [error**2 for error in errors]
    q.ask(
        "test",
        sqrt(mean(squares)),
        no_root=mean(squares),
        not_averaged=sqrt(total(squares)),
        degrees_of_freedom=sqrt(total(squares) / 4),
        absolute=mean([abs(error) for error in errors]),
        mean_error=abs(mean(errors)),
        root_then_mean=sqrt(total(squares)) / 5,
    )
    variance, share = sigma**2, k / n
    q.ask(
        "expected",
        (1 + share) * variance,
        places=1,
        also=[variance / (1 - share), (1 + (k + 1) / n) * variance],
        oracle=variance,
        in_sample=(1 - share) * variance,
        estimation_only=share * variance,
        not_squared=(1 + share) * sigma,
        ratio_inverted=(1 + 1 / share) * variance,
        factor_squared=(1 + share) ** 2 * variance,
    )
    columns = {
        "Observation": [number(place) for place in range(1, 6)],
        "Actual": actual,
        "Predicted": predicted,
    }
    q.show(data=table(columns, across=True), errors=errors, squares=squares)
