from quizgen.engine import Draft, Givens, Number, Random, printed
from quizgen.engine.study import Regression, output, regression, story_sample


def draw(r: Random) -> Givens:
    names = [x["name"] for x in r.story.x]
    # The third t statistic falls equally often in each range of p-values.
    third = r.uniform(*r.choice([(0.6, 1.55), (1.74, 1.9), (2.1, 2.5), (2.75, 3.1)]))
    data = story_sample(
        r, r.choice([65, 85, 105, 125]), [r.uniform(5, 8), r.uniform(1, 3), third, r.uniform(0.9, 2.2)]
    )
    m = regression(data, r.story.y, *names)
    distance = r.sign() * r.choice([r.uniform(0.9, 1.7), r.uniform(2.3, 3.2)])
    claim = printed(float(m.b[names[0]]) + distance * float(m.se[names[0]]), 2)
    return {"m": m, "side": r.choice(["above", "below"]), "claim": claim}


def solve(q: Draft, m: Regression, side: str, claim: Number) -> None:
    first, _, tested, last = m.regressors
    out = output(q, m, need=["intervals"])
    q.show(
        output=out.text,
        main=q.story.x[0],
        size=abs(out[first]).round(2),
        way="rise" if out[first] > 0 else "fall",
    )

    main_t = abs(out[f"t:{first}"]).round(2)
    q.prefer(abs(main_t - abs(out[first])) > 0.2, "the slope is nearly its own t statistic")
    q.show(main_t=main_t)

    p = out[f"p:{tested}"]
    q.choose("level", one=p < 0.01, five=0.01 < p < 0.05, ten=0.05 < p < 0.1, none=p > 0.1)
    q.show(tested=tested, p=p)

    both_tails, agrees = out[f"p:{last}"], (out[last] > 0) == (side == "above")
    one_sided = both_tails / 2 if agrees else 1 - both_tails / 2
    q.ask(
        "one-sided",
        one_sided,
        places=5 if abs(one_sided - one_sided.round(4)) == 0.00005 else 4,  # a tie would be redrawn
        bounds=(0, 1),
        two_sided=both_tails,
        doubled=2 * both_tails,
        other_tail=1 - one_sided,
        complement=1 - both_tails,
        level_halved=0.025,
    )
    q.show(last=last, last_b=out[last], last_p=both_tails, agrees=agrees)

    lower, upper = out[f"lower:{first}"], out[f"upper:{first}"]
    q.require(claim not in (lower, upper), "the claim equals a printed limit")
    q.choose("claim", "inside" if lower < claim < upper else "outside")
    q.show(lower=lower, upper=upper)
