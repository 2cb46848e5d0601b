from quizgen.engine import Draft, Givens, Link, NonZero, Number, Random, draw_index, number


def draw(r: Random) -> Givens:
    link = r.choice(["logit", "probit"])
    return {"link": link, **draw_index(r, link), "x": r.integer(*r.story.xs)}


def solve(q: Draft, link: str, b0: Number, b1: NonZero, b2: NonZero, x: Number) -> None:
    model = Link(link)
    z = q.step("z", b0 + b1 * x, places=2)
    q.prefer(abs(z) >= 0.3, "the effect is too like that at the centre of the curve")
    z1 = q.step("z1", z + b2, places=2)
    p0 = q.step("p0", model.probability(q, "looked-up-0", z), places=3)
    p1 = q.step("p1", model.probability(q, "looked-up-1", z1), places=3)
    density = q.step("density", p0 * (1 - p0) if link == "logit" else model.density(z), places=3)
    q.ask(
        "slope",
        100 * q.step("effect", b1 * density, places=3),
        places=1,
        unit="percentage points",
        coefficient=100 * b1,
        height_for_slope=100 * b1 * p0,
        at_the_centre=100 * b1 * model.density(number(0)),
        other_link=100 * b1 * model.other.density(z),
        proportion=b1 * density if abs(b1 * density) > 0.05 else None,
        density_only=100 * density,
        dummy_on=100 * b1 * model.density(z1) if abs(abs(z1) - abs(z)) > 0.3 else None,
        no_intercept=100 * b1 * model.density(z - b0),
    )
    q.ask(
        "gap",
        100 * (p1 - p0),
        places=1,
        unit="percentage points",
        bounds=(-100, 100),
        coefficient=100 * b2,
        derivative=100 * b2 * density,
        reversed=100 * (p0 - p1),
        level=100 * p1,
        relative=100 * (p1 / p0 - 1),
        other_link=100 * (model.other.cdf(z1) - model.other.cdf(z)),
        proportion=p1 - p0,
        coefficient_transformed=100 * model.cdf(b2),
    )
