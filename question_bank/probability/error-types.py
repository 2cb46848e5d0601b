from quizgen.engine import Draft, Givens, Number, Positive, Random


def draw(r: Random) -> Givens:
    level, power = r.choice([1, 5, 5, 10]), r.integer(55, 85, step=5)
    return {"level": level, "power": power, "effect": r.integer(20, 60, step=10)}


def solve(q: Draft, level: Number, power: Number, effect: Positive) -> None:
    q.require(0 < level < power < 100, "level and power are percentages, and power must exceed level")
    q.require(level + power != 100, "level and power must not add up to 100, or false statements come true")
