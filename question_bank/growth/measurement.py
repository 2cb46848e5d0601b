from quizgen.engine import Draft, Givens, Random, Share, coefficients


def draw(r: Random) -> Givens:
    return {"labour": r.decimal(0.56, 0.72), "claim": r.choice(["capital", "both", "sum"])}


def solve(q: Draft, labour: Share, claim: str) -> None:
    capital = 1 - labour
    both = f"b1 = {capital}, b2 = {labour}"
    if claim == "capital":
        key = f"b1 = {capital}"
        mistakes = {
            "labour_share": f"b1 = {labour}",
            "zero": "b1 = 0",
            "sum_alone": "b1 + b2 = 1",
            "percent": f"b1 = {100 * capital}",
            "labour_percent": f"b1 = {100 * labour}",
        }
    elif claim == "both":
        key = both
        mistakes = {
            "labour_share": f"b1 = {labour}, b2 = {capital}",
            "zero": "b1 = 0, b2 = 0",
            "sum_alone": "b1 + b2 = 1",
            "percent": f"b1 = {100 * capital}, b2 = {100 * labour}",
            "labour_percent": f"b1 = {100 * labour}, b2 = {100 * capital}",
        }
    else:
        key = "b1 + b2 = 1"
        mistakes = {
            "equal": "b1 = b2",
            "each_one": "b1 = 1, b2 = 1",
            "values_fixed": both,
            "zero": "b1 = 0, b2 = 0",
        }
    # The intercept is left out, as one notation prints it as α, which is an exponent here.
    q.hypothesis("null", key, symbols=coefficients(2)[1:], **mistakes)
