from quizgen.engine import Draft, Givens, Number, Random


def draw(r: Random) -> Givens:
    change = r.choice([2, 3, 4, 5, 6, 8]) * r.sign()
    return {"slope": r.decimal(*r.story.slopes), "change": change, "constant": r.decimal(1.2, 5.8, places=1)}


def solve(q: Draft, slope: Number, change: Number, constant: Number) -> None:
    q.require(change > -100, "a variable in logs cannot fall by 100% or more")
    q.prefer_within("slope", slope, q.story.slopes)
    effect = slope * change
    q.ask(
        "effect",
        effect,
        unit="%",
        times_100=effect * 100,
        over_100=effect / 100,
        sign_reversed=-effect,
        not_scaled=slope,
        divided=change / slope,
        intercept_added=constant + effect,
    )
    way, other_way = ("higher", "lower") if slope > 0 else ("lower", "higher")
    # A slope of 0 would make every reading true, so the wrong ones then claim an effect.
    q.show(size=abs(slope) or 1, way=way, other_way=other_way)
    # A rise of |slope|% goes with slope²%, so the swapped reading is about right for a slope near 1 in size.
    q.show(swap_is_wrong=slope != 0 and abs(slope**2 - 1) > 0.5)
    # The slope in units is slope * y/x. It is constant only if it is 0, or if y is proportional to x.
    constant_slope = slope in (0, 1)
    q.show(unit_slope="is constant" if constant_slope else "varies")
    q.show(wrong_unit_slope="varies" if constant_slope else "is constant")
    responses = {
        "more than proportional (elastic)": abs(slope) > 1,
        "less than proportional (inelastic)": abs(slope) < 1,
    }
    q.show(response=next((words for words, holds in responses.items() if holds), "exactly proportional"))
