from quizgen.engine import Draft, Givens, NonZero, Number, Random, normal_cdf


def draw(r: Random) -> Givens:
    return {"estimate": (r.decimal(*r.story.size) * r.story.sign).round(2), "t_size": r.decimal(1.30, 2.65)}


def solve(q: Draft, estimate: NonZero, t_size: Number) -> None:
    q.require(0.5 <= t_size <= 2.8, "t_size is |t|, from 0.5 to 2.8, so that three decimals show the p-value")
    p = (2 * normal_cdf(-t_size)).round(3)
    t = t_size if estimate > 0 else -t_size
    q.show(t=t, p=p, percent=100 * p, smaller=(p / 4).round(3), larger=(p + 0.2).round(2))
