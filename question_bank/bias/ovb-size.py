from quizgen.engine import Draft, Givens, Number, Random


def draw(r: Random) -> Givens:
    known = r.choice(["long", "short"])
    long, b2 = r.decimal(*r.story.b1), r.decimal(*r.story.b2)
    delta = r.decimal(*r.story.delta, places=1)
    return {
        "known": known,
        "b1": long if known == "long" else (long + b2 * delta).round(2),
        "b2": b2,
        "delta": delta,
        # The two slopes multiply to the squared correlation of x and z.
        "reverse": (r.decimal(0.25, 0.50) / delta).round(2),
        "z_first": r.chance(),
    }


def solve(q: Draft, known: str, b1: Number, b2: Number, delta: Number, reverse: Number) -> None:
    q.require(
        0 < delta * reverse < 1 or delta == reverse == 0,
        "delta × reverse is the squared correlation of x and z, so it lies between 0 and 1, or both are 0",
    )
    way = 1 if known == "long" else -1
    gap = q.step("gap", b2 * delta, places=2)
    q.ask(
        "slope",
        b1 + way * gap,
        gap_only=gap,
        wrong_way=b1 - way * gap,
        x_on_z=b1 + way * b2 * reverse,
        unchanged=b1,
        whole_effect=b1 + way * b2,
        slope_only=b1 + way * delta,
        divided=b1 + way * b2 / delta,
        own_coefficient=b1 + way * b1 * delta,
        inverse_slope=b1 + way * b2 / reverse,
    )
