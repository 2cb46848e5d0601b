from quizgen.engine import Draft, Givens, Level, Random, decide_t, symbol, t_critical, t_mistakes
from quizgen.engine.study import Regression, output, regression, story_sample

DF = 120


def draw(r: Random) -> Givens:
    names, level = [x["name"] for x in r.story.x], r.choice([0.05, 0.05, 0.01])
    t = float(t_critical(DF, level)) + r.sign() * r.uniform(0.15, 0.55)
    others = [r.uniform(0.8, 3.5), r.uniform(0.8, 3.5)]
    data = story_sample(r, DF + 5, [r.uniform(5, 8), t, *others], fanning=names[1])
    return {
        "usual": regression(data, r.story.y, *names),
        "robust": regression(data, r.story.y, *names, robust=True),
        "level": level,
    }


def solve(q: Draft, usual: Regression, robust: Regression, level: Level) -> None:
    name = usual.regressors[1]
    q.prefer(robust.se[name] > 1.15 * usual.se[name], "the two standard errors hardly differ")
    first = output(q, usual, need=["df"], name="model1", brief=True)
    blank = [name, *(f"{column}:{name}" for column in ("t", "p", "lower", "upper"))]
    second = output(q, robust, blank=blank, name="model2", brief=True)
    b, usual_se, se = first[name], first[f"se:{name}"], second[f"se:{name}"]
    mistakes = {"alternative": "b2 != 0", "one": "b2 = 1", "positive": "b2 > 0"}
    q.hypothesis("null", "b2 = 0", symbols=[symbol("b2")], against="b2 != 0", **mistakes)
    t = q.ask("t", b / se, t_mistakes(b, se), usual_t=b / usual_se, ratio_of_errors=se / usual_se)
    reject = decide_t(q, "decision", t, first["df"], level)
    q.show(usual_output=first.text, robust_output=second.text)
    q.show(name=name, b=b, se=se, usual_se=usual_se, reject=reject)
