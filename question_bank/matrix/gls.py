from quizgen.engine import Column, Draft, Givens, Number, Random, dot, mean, printed, sqrt


def draw(r: Random) -> Givens:
    x, slope = r.distinct(1, 6, size=3), r.uniform(2, 4)
    variances = r.sample([1, 2, 4, 5, 8, 10], 3)
    y = [printed(slope * float(a) + r.normal(0, v**0.5), 0) for a, v in zip(x, variances, strict=True)]
    return {"x": x, "y": y, "variances": variances}


def solve(q: Draft, x: Column, y: Column, variances: Column) -> None:
    q.require(len(x) == len(y) == len(variances) == 3, "x, y and variances need three values each")
    q.require(all(v > 0 for v in variances), "variances must be positive")
    q.prefer(all(each > 0 for each in y), "the outcome should be positive")

    def weighted(power: float) -> list[Number]:
        return [a * v**power for a, v in zip(x, variances, strict=True)]

    squares, meat = dot(x, x), dot(weighted(1), x)
    precision = q.step("precision", dot(weighted(-1), x))
    q.ask(
        "estimate",
        dot(weighted(-1), y) / precision,
        unweighted=dot(x, y) / squares,
        weighted_by_variance=dot(weighted(1), y) / meat,
        numerator_weighted_only=dot(weighted(-1), y) / squares,
        denominator_weighted_only=dot(x, y) / precision,
        weights_squared=dot(weighted(-2), y) / dot(weighted(-2), x),
        numerator_only=dot(weighted(-1), y),
    )
    q.ask(
        "gls-variance",
        1 / precision,
        places=3,
        not_inverted=precision,
        root_taken=sqrt(1 / precision),
        omega_not_inverted=1 / meat,
        omega_omitted=1 / squares,
        scaled_again=mean(variances) / precision,
    )
    q.ask(
        "ols-variance",
        meat / squares**2,
        places=3,
        one_slice=meat / squares,
        usual_formula=mean(variances) / squares,
        omega_inverted=precision / squares**2,
        omega_omitted=1 / squares,
        root_taken=sqrt(meat) / squares,
    )
    q.show(squares=squares, meat=meat, top=dot(weighted(-1), y))
