from quizgen.engine import Draft, Givens, Number, Random, Whole
from quizgen.engine.study import Model, fit, results

# The outcome and the first regressor, by the kind of effect that depends on the second.
FORMS = {
    "levels": ("y", "x"),
    "semi-elasticity": ("log(y)", "x"),
    "elasticity": ("log(y)", "log(x)"),
    "per-percent": ("y", "log(x)"),
}


def draw(r: Random) -> Givens:
    s, n = r.story, r.choice([204, 304, 404])
    x1, x2 = (r.numpy.integers(int(low), int(high) + 1, n) for low, high in s.ranges)
    b0, b2, b3 = map(float, s.truth)
    y = b0 + b2 * x2 + b3 * r.uniform(0.85, 1.15) * x1 * x2 + r.numpy.normal(0, float(s.noise), n)
    return {
        "model": fit({"y": y, "x1": x1, "x2": x2, "product": x1 * x2}, "y", "x1", "x2", "product"),
        "x1": r.integer(s.ranges[0][0] + 2, s.ranges[0][1] - 2),
        "x2": r.integer(s.ranges[1][0] + 1, s.ranges[1][1] - 3),
        "change": r.integer(2, 3),
        "effect": r.choice(list(FORMS)[1:]),
    }


def specify(q: Draft, effect: str) -> None:
    models = {
        f"{name}{suffix}": f"{y} = b0 + b1*{x} + b2*{z} + b3*{z}*{x} + u"
        for name, (y, x) in FORMS.items()
        for suffix, z in (("", "z"), ("-z-logged", "log(z)"))
    }
    y, x = FORMS[effect]
    q.model(
        "specification",
        models.pop(effect),
        variables=["y", "x", "z"],
        no_product=f"{y} = b0 + b1*{x} + b2*z + u",
        product_only=f"{y} = b0 + b1*z*{x} + u",
        **models,
    )


def solve(q: Draft, model: Model, x1: Whole, x2: Whole, change: Whole, effect: str) -> None:
    b1, b2, b3 = model.b["x1"], model.b["x2"], model.b["product"]
    q.require(x1 >= 0 and x2 >= 0, "x1 and x2 cannot be negative")
    q.require(change >= 2, "change must be at least 2")
    # The last part tells the student these two test results, so they must hold.
    q.require(abs(model.t("x1")) < 1.85, "the first regressor's own coefficient must be insignificant")
    q.require(abs(model.t("product")) > 2.1, "the product must be significant")

    def predicted(name: str, first: Number, second: Number) -> Number:
        terms = (b1 * first, b2 * second, b3 * first * second)
        rounded = (q.step(f"{name}_{index}", term, 2) for index, term in enumerate(terms))
        return q.step(name, sum(rounded, model.b["const"]), 2)

    # Each effect is also the difference between two predictions.
    start = predicted("start", x1, x2)
    q.ask(
        "first",
        b1 + q.step("first_product", b3 * x2),
        also=[predicted("after_first", x1 + 1, x2) - start],
        unit=q.story.unit,
        main_alone=b1,
        own_value=b1 + b3 * x1,
        main_dropped=b3 * x2,
        value_left_out=b1 + b3,
        whole_product=b1 + b3 * x1 * x2,
        other_effect=b2 + b3 * x1,
        other_main_added=b1 + b2 + b3 * x2,
        product_subtracted=b1 - b3 * x2,
    )
    slope = q.step("slope", b2 + q.step("second_product", b3 * x1))
    q.ask(
        "second",
        slope * change,
        also=[predicted("after_second", x1, x2 + change) - start],
        unit=q.story.unit,
        main_alone=b2 * change,
        own_value=(b2 + b3 * x2) * change,
        main_dropped=b3 * x1 * change,
        one_unit=slope,
        main_scaled_only=b2 * change + b3 * x1,
        whole_product=(b2 + b3 * x1 * x2) * change,
        new_level=slope * (x2 + change),
        product_subtracted=(b2 - b3 * x1) * change,
    )
    first, second = q.story.names
    labels = {"y": q.story.y, "x1": first, "x2": second, "product": f"{first} × {second}"}
    q.show(table=results([model], labels, stars=False))
    specify(q, effect)
