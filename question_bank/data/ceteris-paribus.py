from quizgen.engine import Draft, Givens, NonZero, Number, Random


def draw(r: Random) -> Givens:
    slope, dx = r.decimal(*r.story.slope, places=1), r.integer(*r.story.dx)
    du = r.sign() * abs(slope * dx) * r.decimal(0.2, 1.6)
    return {"slope": slope, "dx": dx, "dy": (slope * dx + du).round(1)}


def solve(q: Draft, slope: NonZero, dx: Number, dy: Number) -> None:
    effect = slope * dx
    q.require(dx > 0, "dx must be positive, as P is the unit with the larger x")
    q.require(dy != effect, "dy must differ from slope × dx, so that the other causes differ")
    q.ask(
        "others",
        dy - effect,
        places=1,
        unit=q.story.unit,
        effect_of_x=effect,
        whole_gap=dy,
        effect_added=dy + effect,
        reversed=effect - dy,
        one_unit=dy - slope,
        per_unit=dy / dx - slope,
    )
