from quizgen.engine import Column, Count, Draft, Givens, Number, Random, coefficients, table

HYPOTHESES = {
    "first_gap": "b4 = 0",
    "same_gap": "b5 = 0",
    "later_gap": "b4 + b5 = 0",
    "no_gap": "b4 = 0, b5 = 0",
    "gap_equals_change": "b4 = b5",
    "same_intercept": "b1 = 0",
    "same_slopes": "b3 = 0, b5 = 0",
    "all_zero": "b1 = 0, b2 = 0, b3 = 0, b4 = 0, b5 = 0",
    "no_slopes": "b2 = 0, b3 = 0, b4 = 0, b5 = 0",
    "same_function": "b1 = 0, b3 = 0, b5 = 0",
}
CLAIMS = {"gap": "later_gap", "slopes": "same_slopes", "stable": "same_function", "unchanged": "same_gap"}


def draw(r: Random) -> Givens:
    return {
        "b1": (r.sign() * r.decimal(0.04, 0.15, places=3)).round(3),
        "b2": r.decimal(*r.story.slope, places=3),
        "b3": (r.sign() * r.decimal(0.008, 0.022, places=3)).round(3),
        "b4": r.decimal(*r.story.gap, places=3),
        "b5": (r.sign() * r.decimal(0.03, 0.08, places=3)).round(3),
        "x": r.integer(*r.story.xs),
        "claim": r.choice(list(CLAIMS)),
        "design": r.choice(["intercepts", "slopes"]),
    }


def ask_specification(q: Draft, design: str) -> None:
    y, x = q.story.y_name, q.story.x_name
    start = f"log({y}) = b0 + b1*{x}"
    shifts = f"{start} + b2*second + b3*third"
    both = f"{shifts} + b4*second*{x} + b5*third*{x}"
    key = shifts if design == "intercepts" else both
    q.model(
        "specification",
        f"{key} + u",
        variables=[y, x],
        categories=[["first", "second", "third"]],
        every_year=f"{key} + b{4 if design == 'intercepts' else 6}*first + u",
        one_slope=f"{shifts} + u",
        own_slopes=f"{both} + u",
        one_intercept=f"{start} + b2*second*{x} + b3*third*{x} + u",
        one_dummy=f"{start} + b2*third + u"
        if design == "intercepts"
        else f"{start} + b2*third + b3*third*{x} + u",
    )


def solve(
    q: Draft, b1: Number, b2: Number, b3: Number, b4: Number, b5: Number, x: Count, claim: str, design: str
) -> None:
    q.ask(
        "slope",
        100 * (b2 + b3),
        places=1,
        unit="%",
        first_year=100 * b2,
        change_only=100 * b3,
        subtracted=100 * (b2 - b3),
        year_dummy_added=100 * (b1 + b2 + b3),
        wrong_product=100 * (b2 + b5),
        not_percent=b2 + b3,
    )
    change = b1 + b3 * x + b5
    q.ask(
        "change",
        change,
        places=3,
        dummy_alone=b1,
        group_left_out=change - b5,
        slope_left_out=b1 + b5,
        not_multiplied=b1 + b3 + b5,
        whole_slope=change + b2 * x,
        whole_gap=change + b4,
    )
    q.hypothesis("null", HYPOTHESES[CLAIMS[claim]], symbols=coefficients(5), **HYPOTHESES)
    ask_specification(q, design)
    name, group = f"`{q.story.x_name}`", f"`{q.story.group_name}`"
    columns: dict[str, list[str] | Column] = {
        "Regressor": ["`later`", name, f"`later` × {name}", group, f"`later` × {group}"],
        "Coefficient": [rf"$\beta_{place}$" for place in range(1, 6)],
        "Estimate": [b1, b2, b3, b4, b5],
    }
    q.show(estimates=table(columns))
