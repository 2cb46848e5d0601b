from quizgen.engine.study import Model, ask_interval, ask_t, decide_t, fit, results

LABELS = {"y": "Μισθός", "x": "Πείρα"}


def draw(r):
    x = r.numpy.uniform(0, 10, 28)
    return {"model": fit({"x": x, "y": 5 + 2 * x + r.numpy.normal(0, 6, 28)}, "y", "x")}


def solve(q, model: Model):
    decide_t(q, "verdict", ask_t(q, "t", model, "x"), model.df)
    ask_interval(q, "limit", model.b["x"], model.se["x"], model.df, "upper", unit="%")
    q.show(table=results([model], LABELS, rows=["n", "adjusted", "ssr"], blank=[(1, "stars:x")]))
