from quizgen.engine import Draft, Givens, NonZero, Number, Random, table

NAMES = "ABCDEFGH"
X = [2, 2, 4, 4, 6, 6, 8, 8]
# Each pair of points lies this far above and below the line, so that OLS gives exactly that line.
DISTANCES = {"growing": [1, 3, 6, 9], "shrinking": [9, 6, 3, 1], "constant": [4, 3, 3, 4]}
SEEN = {
    "growing": "widens from left to right",
    "shrinking": "narrows from left to right",
    "constant": "is about the same throughout",
}


def draw(r: Random) -> Givens:
    return {
        "b0": r.integer(*r.story.level),
        "b1": r.story.sign * r.integer(3, 5),
        "spread": r.choice(list(DISTANCES)),
        "name": r.choice(list(NAMES)),
    }


def solve(q: Draft, b0: Number, b1: NonZero, spread: str, name: str) -> None:
    residuals = [side * distance for distance in DISTANCES[spread] for side in (-1, 1)]
    y = [b0 + b1 * x + residual for x, residual in zip(X, residuals, strict=True)]
    i = NAMES.index(name)
    q.show(data=table({"Observation": NAMES, r"$\x$": X, r"$\y$": y}, across=True))
    q.show(gaps=[2 * distance for distance in DISTANCES[spread]], seen=SEEN[spread])
    q.show(own_x=X[i], fitted=b0 + b1 * X[i], residual=residuals[i])
