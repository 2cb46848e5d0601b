from quizgen.engine import Draft, Givens, Number, Random, Whole, printed


def draw(r: Random) -> Givens:
    low, high = r.story.x_range
    mean_x = r.integer(low + 3, high - 3)
    y = r.integer(*r.story.y_range) + r.decimal(0.1, 0.9, places=1)
    return {
        "n": r.integer(20, 60),
        "mean_x": mean_x,
        "x": r.choice([r.integer(low, mean_x - 2), mean_x, r.integer(mean_x + 2, high)]),
        "y": y,
        "typed": printed(float(y) * 10, 0) if r.chance() else printed(float(y) / 10, 2),
    }


def solve(q: Draft, n: Whole, mean_x: Number, x: Number, y: Number, typed: Number) -> None:
    q.require(n >= 3, "n must be at least 3")
    q.require(typed != y, "typed must differ from y, or nothing was mistyped")
    pull = (x - mean_x) * (typed - y)
    q.choose("typo", "up" if pull > 0 else "down" if pull < 0 else "level")
    side = "to the right of" if x > mean_x else "to the left of" if x < mean_x else "exactly at"
    q.show(pull=pull, side=side, moved="raised" if typed > y else "lowered")
