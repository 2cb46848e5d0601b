from quizgen.engine import (
    Count,
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    ask_percent,
    decide_t,
    percent_change,
    printed,
    require_df,
    sqrt,
    symbol,
    t_mistakes,
)


def draw(r: Random) -> Givens:
    shape, se = r.choice(["linear", "quadratic"]), r.decimal(0.04, 0.09, places=3)
    t = r.choice([r.uniform(0.9, 1.5), r.uniform(1.8, 2.7)]) * (1 if r.story.side == "above" else -1)
    middle = r.decimal(0.11, 0.19)
    return {
        "shape": shape,
        "n": r.choice([60, 120]) + (6 if shape == "quadratic" else 5),
        "estimate": printed(1 + t * float(se), 3),
        "se": se,
        "middle": middle,
        "high": middle + r.decimal(0.21, 0.32),
    }


def ask_model(q: Draft, shape: str) -> Number:
    """Returns the number of slopes, which follows the student's own model."""
    y, x, (first, second, base) = q.story.y, q.story.x, q.story.groups
    straight, curved = ["age"], ["age", "age^2"]
    age, other_age = (straight, curved) if shape == "linear" else (curved, straight)
    two, three = [first, second], [first, second, base]

    def model(outcome: str, cause: str, profile: list[str], groups: list[str]) -> str:
        terms = [cause, *profile, *groups]
        return f"{outcome} = b0 + {' + '.join(f'b{i}*{term}' for i, term in enumerate(terms, 1))} + u"

    return q.model(
        "specification",
        model(f"log({y})", f"log({x})", age, two),
        variables=[y, x, "age", q.story.extra],
        categories=[three],
        all_three_dummies=model(f"log({y})", f"log({x})", age, three),
        cause_in_levels=model(f"log({y})", x, age, two),
        outcome_in_levels=model(y, f"log({x})", age, two),
        other_age_profile=model(f"log({y})", f"log({x})", other_age, two),
        levels_and_all_dummies=model(f"log({y})", x, age, three),
    ).k


def solve(
    q: Draft, shape: str, n: Count, estimate: Number, se: Positive, middle: Positive, high: Number
) -> None:
    q.require(high > middle, "high must exceed middle")
    slopes = 5 if shape == "quadratic" else 4
    df = require_df(q, n, slopes)
    q.ask(
        "freedom",
        n - ask_model(q, shape) - 1,
        places=0,
        intercept_not_counted=df + 1,
        simple_regression=n - 2,
        whole_sample=n,
        base_counted=df - 1,
        slopes_only=slopes,
    )

    elasticity = [symbol("b1", r"\beta_1")]
    claim, opposite = ("b1 > 1", "b1 < 1") if q.story.side == "above" else ("b1 < 1", "b1 > 1")
    null = q.hypothesis(
        "null",
        "b1 = 1",
        symbols=elasticity,
        against=claim,
        no_effect="b1 = 0",
        estimate_as_value=f"b1 = {estimate}",
        claim_in_null=claim,
    )
    q.hypothesis(
        "alternative", claim, symbols=elasticity, both_sides="b1 != 1", other_side=opposite, any_rise="b1 > 0"
    )
    t = q.ask(
        "t",
        (estimate - null.value) / se,
        t_mistakes(estimate - 1, se),
        null_ignored=estimate / se,
        order_reversed=(1 - estimate) / se,
        root_n_again=(estimate - 1) / se * sqrt(n),
    )
    reject = decide_t(q, "answer", t, df, side=q.story.side)
    ask_percent(
        q,
        "gap",
        high - middle,
        against_base=percent_change(high),
        percentages_subtracted=percent_change(high) - percent_change(middle),
    )
    q.show(reject=reject, slopes=slopes, dummies=", ".join(f"`{name}`" for name in q.story.groups))
