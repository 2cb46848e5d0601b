from collections.abc import Iterable

from quizgen.engine import Draft, Givens, Number, Random, t_critical
from quizgen.engine.study import POLYNOMIAL_LABELS, POWERS, Model, fit, polynomial_sample, results

# For each pattern, the lowest degree that allows for it, and why.
THEORIES = {
    "turns-once": (2, "One turning point needs a slope that crosses zero once, which takes a quadratic."),
    "steady-slope": (2, "A slope that is a straight line in the regressor comes from a quadratic."),
    "turns-twice": (3, "Two turning points need a slope that crosses zero twice, which takes a cubic."),
    "s-shape": (3, "A slope that moves one way and then back needs a cubic: a quadratic's moves one way."),
    "turns-thrice": (4, "Three turning points need a slope with three zeros, which takes a quartic."),
}


def draw(r: Random) -> Givens:
    degree, level = r.integer(1, 4), r.choice([0.10, 0.05, 0.05, 0.01])
    c = float(t_critical(None, level))
    # A power below the chosen degree may be significant or not, so testing from the lowest power up can
    # mislead.
    strong = [power == degree or (power < degree and r.chance(0.6)) for power in (2, 3, 4)]
    signs = [r.story.bend, r.sign(), r.sign()]
    t = [
        float(sign) * (c + r.uniform(0.3, 1.6) if significant else r.uniform(0.4, c - 0.3))
        for sign, significant in zip(signs, strong, strict=True)
    ]
    data = polynomial_sample(r.numpy, r.story, int(r.integer(300, 500, step=100)), t)
    models = {f"m{power}": fit(data, "y", *POWERS[:power]) for power in (1, 2, 3, 4)}
    return {**models, "level": level, "theory": r.choice(list(THEORIES))}


def polynomial(powers: Iterable[int], control: bool = True) -> str:
    terms = ["x" if power == 1 else f"x^{power}" for power in powers] + (["z"] if control else [])
    return f"y = b0 + {' + '.join(f'b{j}*{term}' for j, term in enumerate(terms, 1))} + u"


def specify(q: Draft, theory: str) -> None:
    degree, why = THEORIES[theory]
    too_low, enough, too_high = (range(1, top + 1) for top in (degree - 1, degree, degree + 1))
    q.model(
        "specification",
        polynomial(enough),
        variables=["y", "x", "z"],
        too_low=polynomial(too_low),
        too_high=polynomial(too_high),
        top_power_only=polynomial([degree]),
        linear_term_lost=polynomial(too_high[1:]),
        no_control=polynomial(enough, control=False),
        too_low_no_control=polynomial(too_low, control=False),
        too_high_no_control=polynomial(too_high, control=False),
        top_only_no_control=polynomial([degree], control=False),
    )
    q.show(why=why)


def solve(q: Draft, m1: Model, m2: Model, m3: Model, m4: Model, level: Number, theory: str) -> None:
    q.require(0.0001 <= level <= 0.4, "level is a proportion from 0.0001 to 0.4, such as 0.05")
    c, chosen, tests = q.critical_t(None, level, lookup=False), 1, []
    for power, model in ((4, m4), (3, m3), (2, m2)):
        b, se = model.b[f"x{power}"], model.se[f"x{power}"]
        significant = bool(q.exceeds(abs(b / se), c))
        tests.append((power, b, se, (b / se).round(2), significant))
        if significant:
            chosen = power
            break
    q.choose("degree", f"degree-{chosen}")
    q.show(tests=tests, chosen=chosen, table=results([m1, m2, m3, m4], POLYNOMIAL_LABELS, stars=False))
    specify(q, theory)
