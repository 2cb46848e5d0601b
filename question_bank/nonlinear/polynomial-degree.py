from quizgen.engine import Draft, Givens, Number, Random, t_critical
from quizgen.engine.study import POLYNOMIAL_LABELS, POWERS, Model, fit, polynomial_sample, results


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
    return {f"m{power}": fit(data, "y", *POWERS[:power]) for power in (1, 2, 3, 4)} | {"level": level}


def solve(q: Draft, m1: Model, m2: Model, m3: Model, m4: Model, level: Number) -> None:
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
