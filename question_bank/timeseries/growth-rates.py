from quizgen.engine import Draft, Givens, Positive, Random, ln, printed


def draw(r: Random) -> Givens:
    value, price, inflation = (
        r.decimal(1.2, 2.5, places=3),
        r.decimal(128, 175, places=1),
        r.uniform(1.012, 1.028),
    )
    return {
        "value_1": value,
        "value_2": printed(float(value) * inflation * r.uniform(1.010, 1.032), 3),
        "price_1": price,
        "price_2": printed(float(price) * inflation, 1),
    }


def solve(q: Draft, value_1: Positive, value_2: Positive, price_1: Positive, price_2: Positive) -> None:
    rebased = q.ask(
        "rebased",
        100 * price_2 / price_1,
        points_added=100 + price_2 - price_1,
        inverted=100 * price_1 / price_2,
        percent_change=100 * (price_2 / price_1 - 1),
        multiplied=price_2 * price_1 / 100,
        base_kept=price_2,
    )
    real = q.ask(
        "real",
        100 * value_2 / rebased,
        places=3,
        unit="billions of euros",
        old_base=100 * value_2 / price_2,
        inflated=value_2 * price_2 / price_1,
        nominal=value_2,
        points_as_percent=100 * value_2 / (100 + price_2 - price_1),
    )
    change, nominal = ln(real / value_1), ln(value_2 / value_1)
    q.ask(
        "growth",
        400 * change,
        places=1,
        unit="%",
        also=[400 * (ln(real) - ln(value_1)), 400 * (nominal - ln(price_2 / price_1))],
        quarterly=100 * change,
        nominal=400 * nominal,
        monthly=1200 * change,
        base_ten=400 * change / ln(10),
        inflation_added=400 * (nominal + ln(price_2 / price_1)),
    )
