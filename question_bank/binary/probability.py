from quizgen.engine import (
    CDF,
    DENSITY,
    OTHER_LINK,
    Draft,
    Givens,
    Number,
    Random,
    Whole,
    draw_index,
    predicted_probability,
)


def draw(r: Random) -> Givens:
    link = r.choice(list(CDF))
    return {"link": link, **draw_index(r, link), "x": r.integer(*r.story.xs), "d": r.integer(0, 1)}


def solve(q: Draft, link: str, b0: Number, b1: Number, b2: Number, x: Number, d: Whole) -> None:
    q.require(d in (0, 1), "d is 0 or 1")
    q.require(b1, "b1 must not be zero")
    z = q.step("z", b0 + b1 * x + b2 * d, places=2)
    q.prefer(abs(z) >= 0.2, "the probability is too near one half")
    q.ask(
        "p",
        predicted_probability(q, "looked-up", link, z),
        places=3,
        bounds=(0, 1),
        index=z,
        sign_of_index=CDF[link](-z),
        other_link=CDF[OTHER_LINK[link]](z),
        no_intercept=CDF[link](z - b0),
        other_group=CDF[link](z + b2 * (1 - 2 * d)),
        density=DENSITY[link](z),
        x_of_one=CDF[link](b0 + b1 + b2 * d),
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
