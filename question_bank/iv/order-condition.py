from quizgen.engine import Draft, Givens, Random, Whole, table

VERDICTS = {"unidentified": "not identified", "exact": "exactly identified", "over": "overidentified"}


def draw(r: Random) -> Givens:
    return {"first": r.integer(0, 2), "second": r.integer(0, 2), "equation": r.integer(1, 2)}


def regression(outcome: str, terms: list[str]) -> str:
    return (
        f"{outcome} = b0 + " + " + ".join(f"b{place}*{term}" for place, term in enumerate(terms, 1)) + " + u"
    )


def listed(names: list[str], between: str = ", ") -> str:
    return between.join(f"`{name}`" for name in names)


def solve(q: Draft, first: Whole, second: Whole, equation: Whole) -> None:
    q.require(0 <= first <= 2 and 0 <= second <= 2, "an equation has 0 to 2 exogenous variables of its own")
    q.require(first + second > 0, "one equation must have an exogenous variable of its own")
    q.require(1 <= equation <= 2, "equation is 1 or 2")
    own = [q.story.first[: int(first)], q.story.second[: int(second)]]
    outcomes, shared = [name for name, _ in q.story.endogenous], q.story.shared[0]
    names = [[name for name, _ in variables] for variables in own]
    this, other = int(equation) - 1, 2 - int(equation)
    target, partner, included, excluded = outcomes[this], outcomes[other], names[this], names[other]
    status = list(VERDICTS)[len(excluded)]
    q.choose("status", status)
    exogenous = [shared, *names[0], *names[1]]
    q.model(
        "reduced",
        regression(partner, exogenous),
        variables=[*outcomes, *exogenous],
        structural=regression(partner, [target, shared, *excluded]),
        endogenous_kept=regression(partner, [target, *exogenous]) if included else None,
        endogenous_alone=regression(partner, [target]),
        structural_without_shared=regression(partner, [target, *excluded]) if excluded else None,
        other_structural=regression(partner, [target, shared, *included]) if included and excluded else None,
        own_equation=regression(partner, [shared, *excluded]),
        other_equation=regression(partner, [shared, *included]),
        shared_left_out=regression(partner, exogenous[1:]),
    )
    regressors = [listed([outcomes[1 - row], *sorted([shared, *names[row]])]) for row in (0, 1)]
    q.show(
        system=table({"Equation for": [listed([name]) for name in outcomes], "Regressors": regressors}),
        legend="; ".join(
            f"`{name}` is {words}" for name, words in sorted([q.story.shared, *own[0], *own[1]])
        ),
        target=target,
        partner=partner,
        excluded=listed(excluded, " and ") or "no exogenous variable",
        verdict=VERDICTS[status],
    )
