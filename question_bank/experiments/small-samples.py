from quizgen.engine import Draft, Givens, Number, Positive, Random, Whole, printed, t_critical


def draw(r: Random) -> Givens:
    each = r.integer(5, 10)
    se = float(r.story.sd) * (2 / int(each)) ** 0.5 * r.uniform(0.7, 1.1)
    return {"each": each, "estimate": r.decimal(*r.story.effect, places=1), "se": printed(se, 1)}


def solve(q: Draft, each: Whole, estimate: Number, se: Positive) -> None:
    q.require(2 <= each <= 15, "each is the size of a group in a small trial, from 2 to 15")
    q.require(0 < abs(estimate) < 1.9 * se, "the statements need an estimate within 1.9 se of 0, but not 0")
    df = 2 * int(each) - 2
    c = t_critical(df, 0.05).round(3)
    q.show(df=df, c=c, low=(estimate - c * se).round(1), high=(estimate + c * se).round(1))
