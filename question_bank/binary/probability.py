from quizgen.engine import Draft, Dummy, Givens, Link, NonZero, Number, Random, draw_index


def draw(r: Random) -> Givens:
    link = r.choice(["logit", "probit"])
    return {"link": link, **draw_index(r, link), "x": r.integer(*r.story.xs), "d": r.integer(0, 1)}


def solve(q: Draft, link: str, b0: Number, b1: NonZero, b2: Number, x: Number, d: Dummy) -> None:
    model = Link(link)
    z = q.step("z", b0 + b1 * x + b2 * d, places=2)
    q.prefer(abs(z) >= 0.2, "the probability is too near one half")
    q.ask(
        "p",
        model.probability(q, "looked-up", z),
        places=3,
        bounds=(0, 1),
        index=z,
        sign_of_index=model.cdf(-z),
        other_link=model.other.cdf(z),
        no_intercept=model.cdf(z - b0),
        other_group=model.cdf(z + b2 * (1 - 2 * d)),
        density=model.density(z),
        x_of_one=model.cdf(b0 + b1 + b2 * d),
    )
    even = q.ask(
        "even",
        -(b0 + b2) / b1,
        index_of_half=(0.5 - b0 - b2) / b1,
        index_of_one=(1 - b0 - b2) / b1,
        dummy_omitted=-b0 / b1,
        dummy_subtracted=(b2 - b0) / b1,
        sign_lost=(b0 + b2) / b1,
        inverted=-b1 / (b0 + b2),
        intercept_omitted=-b2 / b1,
    )
    q.prefer(q.story.xs[0] <= even <= q.story.xs[1], "the value of x does not suit the story")
