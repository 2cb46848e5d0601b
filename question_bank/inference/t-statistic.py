from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    coefficients,
    printed,
    sqrt,
    t_mistakes,
    table,
)


def draw(r: Random) -> Givens:
    null = r.story.null if r.chance(0.8) else 0
    second = r.decimal(*r.story.slopes)
    return {
        "estimate": r.decimal(*r.story.slopes),
        "se": r.decimal(0.06, 0.24),
        "null": null,
        "other": r.decimal(*r.story.z_slopes),
        "other_se": r.decimal(0.05, 0.30),
        "second_estimate": second,
        "second_t": printed(float(second - null) / r.uniform(0.08, 0.3), 2),
    }


def solve(
    q: Draft,
    estimate: Number,
    se: Positive,
    null: Number,
    other: Number,
    other_se: Positive,
    second_estimate: Number,
    second_t: Number,
) -> None:
    distance, second = estimate - null, second_estimate - null
    q.require(second * second_t > 0, "second_t must have the sign of second_estimate - null")
    q.prefer(min(abs(distance), abs(second)) >= 0.1, "an estimate is too near the hypothesised value")
    low, high = q.story.slopes
    q.prefer(null in (0, q.story.null) and low <= estimate <= high, "the givens do not suit the story")
    q.prefer(abs(abs(distance / se) - 1.96) > 0.08, "t is too near the critical value for a clear verdict")
    wrong_value = 0 if null else 1
    stated = q.hypothesis(
        "hypothesis",
        f"b1 = {null}",
        symbols=coefficients(2),
        wrong_value=f"b1 = {wrong_value}",
        sign_reversed=f"b1 = {-null}" if null else None,
        estimate_as_value=f"b1 = {estimate}",
        about_estimate=f"b1hat = {null}",
        other_coefficient=f"b2 = {null}",
        estimate_and_value=f"b1hat = {wrong_value}",
        coefficient_and_value=f"b2 = {wrong_value}",
    )
    mistakes = t_mistakes(distance, se) | {
        "null_ignored": estimate / se if null else None,
        "null_added": (estimate + null) / se if null else None,
        "null_of_one": None if null else (estimate - 1) / se,
        "other_se": distance / other_se,
        "other_row": (other - null) / other_se,
        "reversed": -distance / se,
        "no_brackets": estimate - null / se if null else None,
    }
    q.ask("t", (estimate - stated.value) / se, mistakes)
    implied = second / second_t
    q.ask(
        "implied_se",
        implied,
        places=3,
        bounds=(0, None),
        null_ignored=abs(second_estimate / second_t) if null else None,
        null_added=abs((second_estimate + null) / second_t) if null else None,
        upside_down=1 / implied,
        multiplied=second * second_t,
        variance=implied**2,
        rooted=sqrt(implied),
        over_t_squared=implied / abs(second_t),
    )
    names = [name[0].upper() + name[1:] for name in (q.story.x, q.story.z)]
    columns = {"Regressor": names, "Coefficient": [estimate, other], "Standard error": [se, other_se]}
    q.show(results=table(columns))
