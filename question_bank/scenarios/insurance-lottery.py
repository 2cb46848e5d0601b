import numpy as np

from quizgen.engine import Draft, Givens, Number, Random, Side, ask_alternative, ask_null, ask_t, decide_t
from quizgen.engine.study import Data, Model, fit, results


def simulate(r: Random) -> Data:
    g, n = r.numpy, int(r.integer(450, 600, step=50))
    won, illness = np.arange(n) < int(n * r.uniform(0.4, 0.55)), g.normal(0, 1, n)
    # People who are ill try harder to get insured, and use more care anyway. That biases OLS.
    insured = 0.5 * illness + g.normal(0, 0.87, n) > np.where(won, -r.uniform(0.2, 0.6), 1.05)
    if r.story.sign > 0:
        outcome = 1.0 * g.poisson(np.exp(1 + 0.45 * illness + r.uniform(0.15, 0.35) * insured))
    else:
        outcome = g.gamma(2, np.exp(1.1 + 0.3 * illness - r.uniform(0.15, 0.4) * insured))
    return {"won": won, "insured": insured, "outcome": outcome}


def draw(r: Random) -> Givens:
    data = simulate(r)
    won, insured = data["won"] > 0, data["insured"]
    return {
        "first": fit(data, "insured", "won", robust=True),
        "offer": fit(data, "outcome", "won", robust=True),
        "naive": fit(data, "outcome", "insured", robust=True),
        "counts": {
            "winners": int(won.sum()),
            "losers": int((~won).sum()),
            "insured_winners": int(insured[won].sum()),
            "insured_losers": int(insured[~won].sum()),
        },
        "level": r.choice([0.05, 0.01]),
    }


def solve(
    q: Draft, first: Model, offer: Model, naive: Model, counts: dict[str, Number], level: Number
) -> None:
    b = offer.b["won"]
    side: Side = "above" if q.story.sign > 0 else "below"
    q.prefer(q.story.sign * b > offer.se["won"] / 2, "winning does not have the predicted effect")
    winners = q.step("winners", counts["insured_winners"] / counts["winners"], 3)
    losers = q.step("losers", counts["insured_losers"] / counts["losers"], 3)
    coverage = q.ask(
        "coverage",
        winners - losers,
        places=3,
        also=[winners - first.b["const"]],
        bounds=(-1, 1),
        winners_only=winners,
        reversed=losers - winners,
        shares_added=winners + losers,
        over_everyone=(counts["insured_winners"] - counts["insured_losers"]) / first.n,
        losers_only=losers,
    )
    ask_null(q, "null", offer, "won", 0, side)
    ask_alternative(q, "hypotheses", offer, "won", 0, side)
    decide_t(q, "verdict", ask_t(q, "t", offer, "won"), offer.df, level, side)
    q.prefer(naive.b["insured"] > b / coverage, "the sample hides the upward bias of column (3)")
    q.ask(
        "effect",
        b / coverage,
        unit=q.story.unit,
        offer_effect=b,
        multiplied=b * coverage,
        winners_share=b / winners,
        losers_share=b / losers,
        as_treated=naive.b["insured"],
    )
    labels = {"won": "Won", "insured": "Insured", "outcome": q.story.label}
    q.show(table=results([first, offer, naive], labels, stars=False, blank=[(1, "won")]), side=side)
