from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    ask_f,
    coefficients,
    exp,
    ln,
    printed,
    symbol,
    t_mistakes,
)
from quizgen.engine.study import Model, decide_f, fit, least_squares, results


def draw(r: Random) -> Givens:
    g, n = r.numpy, r.choice([43, 63, 123])
    size = g.normal(0, 0.6, n)
    other, labour = 4 + size + g.normal(0, 0.45, n), 8 + size + g.normal(0, 0.35, n)
    share = r.uniform(0.28, 0.4)
    output = 1.2 + share * other + (1 - share) * labour + g.normal(0, 0.28, n)
    # Move the sum of the elasticities to where the test needs the table, on either side of the critical value.
    rearranged = least_squares(output, [other - labour, labour])
    t = int(r.sign()) * r.choice([r.uniform(1.2, 1.8), r.uniform(2.2, 2.7)])
    output += (1 + t * rearranged.se[2] - rearranged.b[2]) * labour
    data = {
        "output": output,
        "other": other,
        "labour": labour,
        "per_hour": output - labour,
        "ratio": other - labour,
    }
    first, second = r.sample([2, 3, 5, 6], 2)
    return {
        "m": fit(data, "output", "other", "labour"),
        "restricted_fit": fit(data, "per_hour", "ratio"),
        "spread": {"se": printed(rearranged.se[2], 4)},
        "first": first,
        "second": second,
        "last": r.choice(["labour", "other"]),
    }


def ask_restricted(q: Draft) -> None:
    y, x, hours = "log(output)", f"log({q.story.other})", "log(labour)"
    q.model(
        "restricted",
        f"{y} - {hours} = b0 + b1*({x} - {hours}) + u",
        variables=["output", q.story.other, "labour"],
        labour_dropped=f"{y} = b0 + b1*{x} + u",
        outcome_not_adjusted=f"{y} = b0 + b1*({x} - {hours}) + u",
        regressor_not_adjusted=f"{y} - {hours} = b0 + b1*{x} + u",
        inputs_added=f"{y} - {hours} = b0 + b1*({x} + {hours}) + u",
        still_unrestricted=f"{y} - {hours} = b0 + b1*({x} - {hours}) + b2*{hours} + u",
    )


def solve(
    q: Draft,
    m: Model,
    restricted_fit: Model,
    spread: dict[str, Number],
    first: Positive,
    second: Positive,
    last: str,
) -> None:
    other, labour, se = m.b["other"], m.b["labour"], spread["se"]
    q.prefer(0.15 < other < labour - 0.1, "the elasticities are implausible, or too alike")
    log_change = other * ln(1 + first / 100) + labour * ln(1 + second / 100)
    q.ask(
        "growth",
        other * first + labour * second,
        unit="%",
        also=[100 * (exp(log_change) - 1)],
        one_input=other * first,
        labour_alone=labour * second,
        rises_added=first + second,
        sums_multiplied=(other + labour) * (first + second),
        elasticities_swapped=other * second + labour * first,
    )
    null = q.hypothesis(
        "null",
        "b1 + b2 = 1",
        symbols=coefficients(2),
        sum_is_zero="b1 + b2 = 0",
        each_is_one="b1 = 1, b2 = 1",
        equal_elasticities="b1 = b2",
        sum_is_two="b1 + b2 = 2",
    )
    ask_restricted(q)
    gain = restricted_fit.ssr - m.ssr
    mistakes = {
        "two_restrictions": gain / 2 / (m.ssr / m.df),
        "f_intercept_restricted": None,
        "f_restricted_below": None,
        "sums_squared": (restricted_fit.ssr**2 - m.ssr**2) / (m.ssr**2 / m.df),
        "rise_not_taken": restricted_fit.ssr / (m.ssr / m.df),
        "overall_f": m.f,
    }
    reject = decide_f(q, "verdict", ask_f(q, "f", gain, m.ssr, null.count, m.df, mistakes), 1, m.df)

    b1, b2 = symbol("b1", r"\beta_1"), symbol("b2", r"\beta_2")
    own, rest = (b2, b1) if last == "labour" else (b1, b2)
    q.algebra(
        "theta",
        b1 + b2,
        coefficient_unchanged=own,
        difference=own - rest,
        one_subtracted=b1 + b2 - 1,
        other_elasticity=rest,
    )
    distance = other + labour - 1
    q.ask(
        "t",
        (q.follow("theta", other + labour, b1=other, b2=labour) - 1) / se,
        t_mistakes(distance, se),
        null_ignored=(other + labour) / se,
        errors_added=distance / (m.se["other"] + m.se["labour"]),
        order_reversed=-distance / se,
    )
    labels = {
        "output": "the log of `output`",
        "other": f"Log of `{q.story.other}`",
        "labour": "Log of `labour`",
    }
    table = results([m], labels, rows=["n", "r2", "ssr"], stars=False)
    q.show(table=table, reject=reject, kept="labour" if last == "labour" else q.story.other)
