from quizgen.engine import Draft, Givens, Random, ask_t, decide_t
from quizgen.engine.study import Model, fit, results

LABELS = {"rent": "Rent (euros)", "size": "Size (m²)", "distance": "Distance (km)"}


def draw(r: Random) -> Givens:
    """Simulate a sample and fit it. The rounded results are the givens."""
    g, n = r.numpy, r.choice([83, 103, 123])
    data = {"size": g.uniform(30, 110, n), "distance": g.uniform(1, 12, n)}
    data["rent"] = 400 + 9 * data["size"] - 10 * data["distance"] + g.normal(0, 160, n)
    return {"short": fit(data, "rent", "size"), "long": fit(data, "rent", "size", "distance")}


def solve(q: Draft, short: Model, long: Model) -> None:
    decide_t(q, "verdict", ask_t(q, "t", long, "distance"), long.df)
    q.show(table=results([short, long], LABELS, stars=False))
