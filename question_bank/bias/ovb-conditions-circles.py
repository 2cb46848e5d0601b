from quizgen.engine import Draft, Givens, Random

VERDICTS = {
    "valid": "she can use it: the variation that IV uses is free of the error, and IV is consistent",
    "weak": "she should be wary of it: IV has little variation to use, and is imprecise and unreliable",
    "irrelevant": "she cannot use it: it picks out none of the regressor's variation",
    "endogenous": "she should not use it: it shares variation with the error, and IV is inconsistent",
}


def draw(r: Random) -> Givens:
    return {
        "link": r.choice(["correlated", "correlated", "uncorrelated"]),
        "instrument": r.choice(list(VERDICTS)),
    }


def solve(q: Draft, instrument: str) -> None:
    q.show(verdict=VERDICTS[instrument])
