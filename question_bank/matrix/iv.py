from quizgen.engine import Count, Draft, Givens, Number, Random, printed


def draw(r: Random) -> Givens:
    n, mean_z, mean_x, mean_y = r.choice([20, 40, 50]), r.integer(1, 2), r.integer(3, 6), r.integer(18, 40)
    sxz = r.integer(15, 45)
    return {
        "n": n,
        "sum_z": n * mean_z,
        "sum_x": n * mean_x,
        "sum_y": n * mean_y,
        "sum_zx": n * mean_z * mean_x + sxz,
        "sum_zy": n * mean_z * mean_y + printed(float(sxz) * r.uniform(0.8, 2.8), 0),
    }


def solve(
    q: Draft, n: Count, sum_z: Number, sum_x: Number, sum_y: Number, sum_zx: Number, sum_zy: Number
) -> None:
    numerator, determinant = n * sum_zy - sum_z * sum_y, n * sum_zx - sum_z * sum_x
    q.require(determinant != 0, "the instrument must be correlated with the regressor")
    q.ask(
        "slope",
        numerator / determinant,
        intercept=(sum_zx * sum_y - sum_x * sum_zy) / determinant,
        diagonal_only=sum_zy / sum_zx,
        transposed=(n * sum_zy - sum_x * sum_y) / determinant,
        signs_kept=(n * sum_zy + sum_z * sum_y) / determinant,
        determinant_added=numerator / (n * sum_zx + sum_z * sum_x),
        determinant_reversed=-numerator / determinant,
    )
