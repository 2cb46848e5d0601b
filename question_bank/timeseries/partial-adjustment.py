from quizgen.engine import Count, Draft, Givens, Number, Positive, Random, Share


def draw(r: Random) -> Givens:
    return {
        "theory": r.choice(["adjustment", "adjustment", "expectations", "koyck"]),
        "constant": r.decimal(1.2, 4.8, places=1),
        "slope": r.decimal(*r.story.slopes),
        "phi": r.decimal(0.56, 0.71),
        "years": r.integer(2, 3),
    }


def solve(q: Draft, theory: str, constant: Number, slope: Positive, phi: Share, years: Count) -> None:
    speed = q.ask(
        "speed",
        1 - phi,
        bounds=(0, 1),
        lag_coefficient=phi,
        impact=slope,
        one_minus_impact=1 - slope,
        both_subtracted=1 - slope - phi,
    )
    q.ask(
        "long-run",
        slope / speed,
        impact=slope,
        over_lag=slope / phi,
        times_speed=slope * speed,
        inverted=speed / slope,
        slopes_added=slope + phi,
        constant_included=(constant + slope) / speed,
    )
    still_open = (1 - speed) ** years
    q.ask(
        "share",
        100 * (1 - still_open),
        places=1,
        unit="%",
        bounds=(0, 100),
        still_open=100 * still_open,
        first_year=100 * speed,
        shares_added=100 * years * speed,
        year_too_many=100 * (1 - phi ** (years + 1)),
        speed_for_lag=100 * (1 - speed**years),
    )
    q.choose("estimation", "consistent" if theory == "adjustment" else "inconsistent")
