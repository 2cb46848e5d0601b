from quizgen.engine import Draft, Givens, Level, Random, ask_joint_f, ask_zero_slopes, decide_f, draw_f
from quizgen.engine.study import Regression, output, regression, story_sample


def draw(r: Random) -> Givens:
    names = [x["name"] for x in r.story.x]
    df, level, count = r.choice([30, 40, 50, 60]), r.choice([0.1, 0.05, 0.05, 0.01]), r.choice([2, 3])
    dropped = r.sample(names[1:], count)
    # The regressors are nearly uncorrelated, so F is about the mean of the squared t statistics.
    typical = draw_f(r, count, df, level) ** 0.5
    t = [typical * r.uniform(0.75, 1.1) if name in dropped else r.uniform(3, 6) for name in names]
    data = story_sample(r, df + 5, t)
    return {
        "large": regression(data, r.story.y, *names),
        "small": regression(data, r.story.y, *(name for name in names if name not in dropped)),
        "level": level,
    }


def solve(q: Draft, large: Regression, small: Regression, level: Level) -> None:
    first = output(q, large, need=["df", "ssr"], name="model1", brief=True)
    second = output(q, small, need=["ssr"], name="model2", brief=True)
    dropped = [name for name in large.regressors if name not in small.regressors]
    ask_zero_slopes(q, "null", large.regressors, dropped)
    count, df = len(dropped), first["df"]
    difference = abs(first["f"] - second["f"])
    f = ask_joint_f(q, "f", second.model, first.model, shown=["ssr", "r2"], f_difference=difference)
    reject = decide_f(q, "decision", f, count, df, level)
    q.show(first=first.text, second=second.text, program=first.program, count=count, df=df, reject=reject)
