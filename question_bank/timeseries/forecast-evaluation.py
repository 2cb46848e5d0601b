from quizgen.engine import Column, Draft, Givens, Positive, Random, dot, mean, printed, sqrt, table


def draw(r: Random) -> Givens:
    forecasts = [tenths / 10 for tenths in r.integers(18, 36, size=4)]
    sizes = [r.integer(1, 5), r.integer(4, 12), r.integer(10, 18), r.integer(18, 28)]
    errors = [sign * size / 10 for sign, size in zip(r.shuffled([1, 1, -1, -1]), sizes, strict=True)]
    rmsfe = float(sqrt(dot(errors, errors) / 4))
    return {
        "outcomes": [each + error for each, error in zip(forecasts, r.shuffled(errors), strict=True)],
        "forecasts": forecasts,
        "rival": printed(rmsfe * r.choice([r.uniform(0.85, 0.93), r.uniform(1.05, 1.13)]), 2),
    }


def solve(q: Draft, outcomes: Column, forecasts: Column, rival: Positive) -> None:
    q.require(len(outcomes) == len(forecasts) == 4, "there must be four outcomes and four forecasts")
    errors = [outcome - forecast for outcome, forecast in zip(outcomes, forecasts, strict=True)]
    squares = dot(errors, errors)
    rmsfe = q.ask(
        "rmsfe",
        sqrt(squares / 4),
        unit="percentage points",
        no_root=squares / 4,
        absolute=mean([abs(error) for error in errors]),
        not_averaged=sqrt(squares),
        root_first=sqrt(squares) / 4,
        three=sqrt(squares / 3),
        mean_error=abs(mean(errors)),
    )
    q.choose("choice", model_a=rmsfe < rival, model_b=rmsfe >= rival)
    results = table({"Quarter": [1, 2, 3, 4], "Outcome": outcomes, "Forecast": forecasts}, across=True)
    q.show(errors=errors, squares=squares, results=results)
