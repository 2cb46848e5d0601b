from quizgen.engine import LEVELS, Draft, Givens, Level, Number, Random, Side, normal_cdf


def draw(r: Random) -> Givens:
    side = r.choice(["two", "two", "above", "below"])
    sign = {"two": r.sign(), "above": 1, "below": -1}[side]
    return {"side": side, "level": r.choice(LEVELS), "t": sign * r.decimal(0.8, 3.0)}


def solve(q: Draft, side: Side, level: Level, t: Number) -> None:
    sides = 2 if side == "two" else 1
    towards_alternative = {"two": abs(t), "above": t, "below": -t}[side]
    c = q.critical_t(None, level, sides=sides)
    q.prefer(abs(towards_alternative - c) > 0.2, "the statistic is too near the critical value to draw")
    q.show(percent=int(100 * level), reject=bool(towards_alternative > c))
    q.show(p=sides * (1 - normal_cdf(towards_alternative)))
