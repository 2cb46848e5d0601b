from quizgen.engine import Draft, Givens, Number, Random, coefficients, printed

# For each claim: its words, its restrictions and its model's regressors. A, B and C are the categories.
CLAIMS = {
    "parallel": (
        "the slope on `{x}` is the same in all three categories",
        "b4 = 0, b5 = 0",
        "b1*{x} + b2*{B} + b3*{C}",
    ),
    "slopes": (
        "{second} and {third} have the same slope on `{x}`",
        "b4 = b5",
        "b1*{x} + b2*{B} + b3*{C} + b4*({B} + {C})*{x}",
    ),
    "lines": (
        "{second} and {third} have the same regression line",
        "b2 = b3, b4 = b5",
        "b1*{x} + b2*({B} + {C}) + b3*({B} + {C})*{x}",
    ),
    "base": (
        "{first} and {third} have the same regression line",
        "b3 = 0, b5 = 0",
        "b1*{x} + b2*{B} + b3*{B}*{x}",
    ),
    "single": (
        "all three categories have the same regression line",
        "b2 = 0, b3 = 0, b4 = 0, b5 = 0",
        "b1*{x}",
    ),
    "flat": (
        "the slope on `{x}` is zero for {third}",
        "b1 + b5 = 0",
        "b1*{B} + b2*{C} + b3*{A}*{x} + b4*{B}*{x}",
    ),
    "intercepts": (
        "all three categories have the same intercept",
        "b2 = 0, b3 = 0",
        "b1*{x} + b2*{B}*{x} + b3*{C}*{x}",
    ),
}


def draw(r: Random) -> Givens:
    s = r.story
    claim, imposed = r.sample(list(CLAIMS), 2)
    return {
        "b0": r.decimal(*s.b0, places=1),
        "b1": r.decimal(*s.b1),
        "b2": printed(r.sign() * r.decimal(*s.shift, places=1), 1),
        "b3": printed(r.sign() * r.decimal(*s.shift, places=1), 1),
        "b4": printed(r.sign() * r.decimal(*s.tilt), 2),
        "b5": printed(r.sign() * r.decimal(*s.tilt), 2),
        "x": r.integer(*s.xs),
        "claim": claim,
        "imposed": imposed,
    }


def solve(
    q: Draft, b1: Number, b2: Number, b3: Number, b4: Number, b5: Number, x: Number, claim: str, imposed: str
) -> None:
    s = q.story
    q.ask(
        "slope",
        b1 + b5,
        product_only=b5,
        base_only=b1,
        both_products=b1 + b4 + b5,
        dummy_added=b1 + b3 + b5,
        dummy_for_product=b1 + b3,
        other_group=b1 + b4,
    )
    gap = b3 - b2 + (b5 - b4) * x
    q.ask(
        "gap",
        gap,
        unit=s.unit,
        dummies_only=b3 - b2,
        from_base=b3 + b5 * x,
        products_only=(b5 - b4) * x,
        not_multiplied=b3 - b2 + b5 - b4,
        gaps_added=b3 + b2 + (b5 + b4) * x,
        reversed=-gap,
        one_product=b3 - b2 + b5 * x,
    )
    names = dict(
        zip(["x", "A", "B", "C", "first", "second", "third"], [s.x, *s.dummies, *s.groups], strict=True)
    )
    says = {name: words.format(**names) for name, (words, _, _) in CLAIMS.items()}
    nulls = {name: null for name, (_, null, _) in CLAIMS.items()}
    models = {name: f"{s.y} = b0 + {terms.format(**names)} + u" for name, (_, _, terms) in CLAIMS.items()}
    q.show(
        says=says,
        imposed_null="$" + nulls[imposed].replace("b", r"\beta_") + "$",
        first=s.dummies[0],
        second=s.dummies[1],
        third=s.dummies[2],
    )
    q.hypothesis("null", nulls.pop(claim), symbols=coefficients(5), **nulls)
    q.model("restricted", models.pop(imposed), variables=[s.y, s.x], categories=[list(s.dummies)], **models)
