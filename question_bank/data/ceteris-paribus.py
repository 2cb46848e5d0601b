from quizgen.engine import Draft, Givens, NonZero, Number, Random


def draw(r: Random) -> Givens:
    slope, dx = r.decimal(*r.story.slope, places=1), r.integer(*r.story.dx)
    du = r.sign() * abs(slope * dx) * r.decimal(0.2, 0.8)
    return {"slope": slope, "dx": dx, "dy": (slope * dx + du).round(1)}


def solve(q: Draft, slope: NonZero, dx: Number, dy: Number) -> None:
    effect = slope * dx
    du = dy - effect
    q.require(dx > 0, "dx must be positive, as P is the unit with the larger x")
    # Otherwise a statement that is marked false would be true.
    q.require(du != 0, "dy must differ from slope × dx, so that the other factors differ")
    ratio = (dy / dx).round(2)
    q.require(ratio != slope, "dy / dx must differ from slope to two decimals")
    q.prefer(abs(du) != abs(effect) and abs(du) != abs(dy), "two quantities have the same size")
    q.show(effect=effect, du=du, ratio=ratio)
