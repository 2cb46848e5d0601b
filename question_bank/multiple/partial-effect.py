from quizgen.engine import Draft, Givens, Number, Random
from quizgen.engine.study import Model, fit, results


def draw(r: Random) -> Givens:
    story, n = r.story, int(r.integer(200, 400, step=50))
    rho = int(story.link) * r.uniform(0.35, 0.55)
    first, second, error = r.numpy.normal(size=(3, n))
    scores = {"x1": first, "x2": rho * first + (1 - rho**2) ** 0.5 * second}
    data = {
        name: float(low + high) / 2 + float(high - low) / 5 * scores[name]
        for name, (low, high) in (("x1", story.x1_values), ("x2", story.x2_values))
    }
    b0, b1, b2 = (r.uniform(*each) for each in (story.b0, story.b1, story.b2))
    data["y"] = b0 + b1 * data["x1"] + b2 * data["x2"] + float(story.sigma) * error
    return {"short": fit(data, "y", "x1"), "long": fit(data, "y", "x1", "x2"), "gap": r.integer(2, 4)}


def solve(q: Draft, short: Model, long: Model, gap: Number) -> None:
    raw, partial = short.b["x1"], long.b["x1"]
    q.require(gap > 1, "gap must exceed 1, or there is nothing to scale")
    q.require(raw * partial > 0 and long.b["x2"] > 0, "the estimates' signs do not suit the story")
    q.require(abs(raw / partial - 1) > 0.1, "the two columns are too alike")
    labels = {"y": q.story.y, "x1": q.story.x1.capitalize(), "x2": q.story.x2.capitalize()}
    way, other_way = ("higher", "lower") if partial > 0 else ("lower", "higher")
    q.show(table=results([short, long], labels, stars=False), way=way, other_way=other_way)
    q.show(raw=abs(raw), size=abs(partial), second=long.b["x2"], rises=raw > partial)
