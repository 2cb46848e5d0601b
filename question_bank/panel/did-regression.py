import numpy as np

from quizgen.engine import Draft, Givens, Random, coefficients
from quizgen.engine.study import Model, equation, fit

# Which of the group, the period and their interaction each sum includes.
SUMS = {
    "treated-before": (1, 0, 0),
    "control-after": (0, 1, 0),
    "treated-after": (1, 1, 1),
    "without": (1, 1, 0),
    "control-before": (0, 0, 0),
    "interaction-only": (0, 0, 1),
    "period-missed": (1, 0, 1),
    "group-missed": (0, 1, 1),
}
ASKED = list(SUMS)[:4]
# Claims about the four means. The first five are asked, and each is a mistake for the others.
CLAIMS = {
    "no-effect": "b3 = 0",
    "equal-after": "b1 + b3 = 0",
    "treated-steady": "b2 + b3 = 0",
    "always-equal": "b1 = 0, b3 = 0",
    "both-steady": "b2 = 0, b3 = 0",
    "equal-before": "b1 = 0",
    "control-steady": "b2 = 0",
    "all-equal": "b1 = 0, b2 = 0, b3 = 0",
}


def draw(r: Random) -> Givens:
    size = int(r.choice([30, 40, 50]))
    treat, post = np.repeat([0.0, 0, 1, 1], size), np.repeat([0.0, 1, 0, 1], size)
    gap, trend = int(r.sign()) * r.uniform(2, 9), int(r.sign()) * r.uniform(2, 7)
    effect = int(r.story.sign) * r.uniform(3, 7)
    y = r.numpy.normal(r.uniform(38, 55) + gap * treat + trend * post + effect * treat * post, 8.5)
    data = {"y": y, "treat": treat, "post": post, "both": treat * post}
    model = fit(data, "y", "treat", "post", "both")
    return {"model": model, "asked": r.choice(ASKED), "claim": r.choice(list(CLAIMS)[:5])}


def solve(q: Draft, model: Model, asked: str, claim: str) -> None:
    b0, b1, b2, b3 = model.b.values()
    q.require(len({b1, b2, b3, b2 + b3}) == 4 and b1 and b2 and b3, "two readings would have the same number")
    sums = {name: b0 + t * b1 + p * b2 + both * b3 for name, (t, p, both) in SUMS.items()}
    key = sums.pop(asked)
    q.ask(
        "mean",
        key,
        sums,
        unit=q.story.unit,
        bounds=(0.6 * key, 1.6 * key),  # an option far from the intercept tempts nobody
        no_intercept=key - b0,
        interaction_subtracted=b0 + b1 + b2 - b3 if asked in ("treated-after", "without") else None,
    )
    q.hypothesis("null", CLAIMS[claim], symbols=coefficients(3), **CLAIMS)
    fitted = equation(model, {"y": r"\y", "treat": "T", "post": "P", "both": r"(T \times P)"})
    q.show(fitted=fitted, b0=b0, b1=b1, b2=b2, b3=b3, on=SUMS[asked])
