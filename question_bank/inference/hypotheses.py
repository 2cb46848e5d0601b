from quizgen.engine import Draft, Givens, Random

# For each relation in the alternative: the null's relation, and the two alternatives that it is not.
REST = {">": r"\le", "<": r"\ge", r"\ne": "="}
OTHERS = {">": ["<", r"\ne"], "<": [">", r"\ne"], r"\ne": [">", "<"]}


def draw(r: Random) -> Givens:
    # In a test against zero, the estimate may have either sign. Against any other value, it has that value's
    # sign.
    return {"positive": r.story.value > 0 if r.story.value else r.chance()}


def solve(q: Draft) -> None:
    side = q.story.side
    q.show(rest=REST, others=OTHERS[side], two_sided=side == r"\ne", wrong_value=0 if q.story.value else 1)
