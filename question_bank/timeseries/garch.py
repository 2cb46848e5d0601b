from quizgen.engine import Draft, Givens, Number, Positive, Random, Share, coefficients, printed


def draw(r: Random) -> Givens:
    a, persistence = r.decimal(0.07, 0.16), r.decimal(0.90, 0.96)
    return {
        "omega": printed(float(1 - persistence) * r.uniform(1.8, 4), 2),
        "a": a,
        "b": persistence - a,
        "shock": r.sign() * r.decimal(2.2, 4.4, places=1),
        "h": r.decimal(1.4, 3.6, places=1),
    }


def solve(q: Draft, omega: Positive, a: Share, b: Share, shock: Number, h: Positive) -> None:
    q.require(a + b < 1, "a + b must be below 1, or there is no unconditional variance")
    q.ask(
        "tomorrow",
        omega + a * shock**2 + b * h,
        bounds=(0, None),
        not_squared=omega + a * shock + b * h,
        variance_squared=omega + a * shock**2 + b * h**2,
        swapped=omega + b * shock**2 + a * h,
        no_constant=a * shock**2 + b * h,
        arch_only=omega + a * shock**2,
    )
    variance = omega / (1 - a - b)
    q.ask(
        "long-run",
        variance,
        constant=omega,
        arch_only=omega / (1 - a),
        b_only=omega / (1 - b),
        squared=variance**2,
        no_constant=1 / (1 - a - b),
    )
    q.hypothesis(
        "null",
        "b1 = 0, b2 = 0",
        symbols=coefficients(2),
        constant_too="b0 = 0, b1 = 0, b2 = 0",
        sum_one="b1 + b2 = 1",
        equal="b1 = b2",
        sum_zero="b1 + b2 = 0",
        sum_with_constant="b0 + b1 + b2 = 0",
        first_only="b1 = 0",
    )
