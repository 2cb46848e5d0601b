from quizgen.engine import Column, Draft, Givens, Positive, Random, Whole, number, table


def draw(r: Random) -> Givens:
    sxx = r.choice([40, 50, 80, 100, 120, 200])
    sizes = [r.decimal(0.1, 0.5, places=2) for _ in range(2)] + [
        r.decimal(1.3, 3.9, places=2) for _ in range(4)
    ]
    b = [(r.sign() * size).round(2) for size in r.shuffled(sizes)]
    large = sorted((place for place in range(6) if abs(b[place]) > 1), key=lambda place: abs(b[place]))
    asked, dropped = r.sample(large[:3], 2)
    penalty = 2 * sxx * r.decimal(0.4, 0.9, places=1)
    return {"b": b, "sxx": sxx, "penalty": penalty, "asked": asked + 1, "dropped": dropped + 1}


def solve(q: Draft, b: Column, sxx: Positive, penalty: Positive, asked: Whole, dropped: Whole) -> None:
    q.require(len(b) == 6, "b needs six slopes")
    q.require(1 <= asked <= 6 and 1 <= dropped <= 6, "asked and dropped are predictors, from 1 to 6")
    ols, size, cut = b[int(asked) - 1], abs(b[int(dropped) - 1]), penalty / (2 * sxx)
    q.require(abs(ols) > cut, "the predictor that is asked about must keep a slope")
    move = cut if ols > 0 else -cut
    q.ask(
        "slope",
        ols - move,
        ols=ols,
        away_from_zero=ols + move,
        two_lost=ols - 2 * move,
        ridge=ols * sxx / (sxx + penalty),
        amount_removed=move,
        set_to_zero=number(0),
    )
    largest = max(abs(slope) for slope in b)
    q.ask(
        "threshold",
        2 * sxx * size,
        places=1,
        two_lost=sxx * size,
        cost_of_zero=sxx * size**2,
        slope_squared=2 * sxx * size**2,
        all_dropped=2 * sxx * largest if largest > size else None,
        sum_left_out=2 * size,
    )
    slopes = table({"Predictor": [number(place) for place in range(1, 7)], "OLS slope": b}, across=True)
    q.show(slopes=slopes, ols=ols, size=size, cut=cut)
