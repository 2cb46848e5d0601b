from quizgen.engine import Draft, Givens, NonZero, Number, Random, coefficients

# Each claim is a mistake for the others.
CLAIMS = {"intercepts": "b2 = 0", "parallel": "b3 = 0", "flat": "b1 + b3 = 0", "same": "b2 = 0, b3 = 0"}
X_END = 20


def draw(r: Random) -> Givens:
    return {
        "b0": r.integer(*r.story.level),
        "b1": r.story.sign * r.decimal(0.8, 1.4, places=1),
        "b2": r.sign() * r.integer(3, 9),
        "b3": r.sign() * r.decimal(0.2, 0.6, places=1),
        "claim": r.choice(["intercepts", *CLAIMS]),
    }


def solve(q: Draft, b0: Number, b1: Number, b2: NonZero, b3: NonZero, claim: str) -> None:
    crossing = -b2 / b3
    q.prefer(abs(crossing - X_END) > 3, "the lines cross too near the edge to draw")
    if crossing < 0:
        pattern = "moving further apart from left to right"
    elif crossing <= X_END:
        pattern = f"crossing where the regressor is about {float(crossing):.0f}"
    else:
        pattern = "drawing closer from left to right, without crossing in this range"
    q.show(pattern=pattern)
    q.hypothesis(
        "null",
        CLAIMS[claim],
        symbols=coefficients(3),
        intercepts_equated="b0 = b2",
        slopes_equated="b1 = b3",
        both_equated="b0 = b2, b1 = b3",
        **CLAIMS,
    )
