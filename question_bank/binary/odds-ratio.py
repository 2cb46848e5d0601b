from quizgen.engine import Draft, Givens, Number, Random, Share, Whole, draw_index, exp, ln


def draw(r: Random) -> Givens:
    index = draw_index(r, "logit")
    return {"b1": index["b1"], "b2": index["b2"], "start": r.decimal(0.2, 0.7), "gap": r.integer(2, 4)}


def _from_odds(odds: Number) -> Number:
    return odds / (1 + odds)


def solve(q: Draft, b1: Number, b2: Number, start: Share, gap: Whole) -> None:
    q.require(gap >= 2, "gap is at least 2")
    q.require(0 < abs(b1 * gap) <= 5, "b1 times gap must be above 0 and at most 5 in size")
    q.require(0.05 <= abs(b2) <= 3, "b2 must be from 0.05 to 3 in size")
    q.require(abs(exp(b2) - abs(b2)) > 0.05, "the size of b2 is too like its odds ratio to tell them apart")
    odds = q.step("odds", start / (1 - start), places=3)
    factor = q.step("factor", exp(b1 * gap), places=3)
    new_odds = q.step("new_odds", odds * factor, places=3)
    q.ask(
        "p",
        _from_odds(new_odds),
        places=3,
        bounds=(0, 1),
        also=[1 / (1 + exp(-ln(odds) - b1 * gap)), _from_odds(odds * exp(b1) ** gap)],
        factor_on_probability=start * factor,
        odds_reported=new_odds,
        one_unit=_from_odds(odds * exp(b1)),
        factor_times_gap=_from_odds(odds * exp(b1) * gap),
        coefficient_as_factor=_from_odds(odds * abs(b1) * gap),
        wrong_direction=_from_odds(odds / factor),
        probability_as_odds=_from_odds(start * factor),
        complement=1 / (1 + new_odds),
    )
    q.show(ratio=exp(b2).round(2), inverse=exp(-b2).round(2), percent=(100 * abs(exp(b2) - 1)).round(0))
