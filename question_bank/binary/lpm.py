from quizgen.engine import Count, Draft, Dummy, Givens, Number, Random


def draw(r: Random) -> Givens:
    b1 = r.story.x_sign * r.decimal(0.015, 0.045, places=3)
    b2 = r.story.dummy_sign * r.decimal(0.06, 0.22, places=3)
    middle = sum(r.story.xs) / 2
    return {
        "b0": (r.decimal(0.4, 0.6) - b1 * middle - b2 / 2).round(3),
        "b1": b1,
        "b2": b2,
        "about": r.choice(["x", "x", "dummy"]),
        "gap": r.integer(1, 4),
        "x": r.integer(*r.story.xs),
        "d": r.integer(0, 1),
    }


def solve(q: Draft, b0: Number, b1: Number, b2: Number, about: str, gap: Count, x: Number, d: Dummy) -> None:
    p, change = b0 + b1 * x + b2 * d, b2 if about == "dummy" else b1 * gap
    q.require(0 < abs(change) < 1, "the difference in probability must be above 0 and below 1 in size")
    q.require(0 < p < 1 and p != 0.5, "the fitted value must lie between 0 and 1, and not be one half")
    q.prefer(abs(p - 0.5) > 0.04, "the chances of 0 and 1 are too alike")
    way, other_way = ("higher", "lower") if change > 0 else ("lower", "higher")
    points, percent = (100 * abs(change)).round(1), (100 * p).round(1)
    q.show(p=p, percent=percent, change=change, points=points, way=way, other_way=other_way)
