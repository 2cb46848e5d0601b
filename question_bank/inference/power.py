from quizgen.engine import Draft, Givens, Positive, Random, Whole, normal_cdf, number, symbol


def draw(r: Random) -> Givens:
    effect = r.integer(*r.story.size)
    distance = r.decimal(1.05, 1.5) if r.chance() else r.decimal(1.85, 2.1)
    return {
        "n": r.integer(200, 900, step=50),
        "effect": effect,
        "se": (effect / distance).round(1),
        "target": r.choice([80, 90]),
    }


def solve(q: Draft, effect: Positive, se: Positive, target: Whole) -> None:
    q.require(target == 80 or target == 90, "target is 80 or 90")
    c, z_target = number(1.645), number(0.842 if target == 80 else 1.282)
    q.hypothesis(
        "alternative",
        "b1 > 0",
        symbols=[symbol("b1", r"\slope")],
        two_sided="b1 != 0",
        true_value=f"b1 = {effect}",
    )
    distance = effect / se
    z = q.step("z", distance - c, places=2)
    q.normal_table(z)
    q.ask(
        "power",
        normal_cdf(z),
        bounds=(0, 1),
        type_two=normal_cdf(-z),
        two_sided_value=normal_cdf(distance - 1.96),
        positive_estimate=normal_cdf(distance),
        confidence_level=0.95,
        significance_level=0.05,
    )
    ratio = (c + z_target) / distance
    q.ask(
        "needed",
        ratio**2,
        bounds=(0, None),
        not_squared=ratio,
        inverted=1 / ratio**2,
        two_sided_value=((1.96 + z_target) / distance) ** 2,
        just_significant=(c / distance) ** 2,
        variance_squared=ratio**4,
    )
    q.show(z_target=z_target)
