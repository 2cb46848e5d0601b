from quizgen.engine import Draft, Givens, Random, Whole, table


def draw(r: Random) -> Givens:
    return {"instruments": r.integer(1, 3), "controls": r.integer(1, 2)}


def regression(outcome: str, terms: list[str]) -> str:
    slopes = " + ".join(f"b{place}*{term}" for place, term in enumerate(terms, 1))
    return f"{outcome} = b0 + {slopes} + u"


def solve(q: Draft, instruments: Whole, controls: Whole) -> None:
    q.require(1 <= instruments <= 3, "the stories have from 1 to 3 instruments")
    q.require(1 <= controls <= 2, "the stories have 1 or 2 controls")
    story = q.story
    y, x = story.y_name, story.x_name
    z, w = list(story.instrument_names[: int(instruments)]), list(story.control_names[: int(controls)])
    q.model(
        "first-stage",
        regression(x, z + w),
        variables=[y, x],
        dummies=w + z,
        controls_omitted=regression(x, z),
        reduced_form=regression(y, z + w),
        reduced_without_controls=regression(y, z),
        outcome_included=regression(x, [*z, *w, y]),
        instruments_as_controls=regression(y, [x, *z, *w]),
    )
    columns = {
        "Dummy": [f"`{name}`" for name in w + z],
        "Meaning": [*story.controls[: len(w)], *story.instruments[: len(z)]],
        "Role": ["Control"] * len(w) + ["Instrument"] * len(z),
    }
    q.show(dummies=table(columns))
