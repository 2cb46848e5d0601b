from typing import NamedTuple

from quizgen.engine import (
    LEVELS,
    Column,
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    coefficients,
    printed,
    t_critical,
    table,
)
from quizgen.engine.study import least_squares


class Fit(NamedTuple):
    """One column of the table, with the constant first."""

    b: Column
    se: Column
    r2: Number
    n: Number


def draw(r: Random) -> Givens:
    """All three columns are fitted to one simulated sample, so every printed number agrees with the rest."""
    story, n = r.story, r.integer(300, 800)
    first, own, taste, noise = r.numpy.standard_normal((4, int(n)))
    link = float(story.link)
    x = float(story.x_spread[0]) + float(story.x_spread[1]) * first
    z = float(story.z_spread[0]) + float(story.z_spread[1]) * (link * first + (1 - link**2) ** 0.5 * own)
    dummy = (0.6 * first + taste > 0.3).astype(float)
    b0, b1, b2, b3 = r.uniform(*story.constant), *map(float, story.slopes)
    y = b0 + b1 * x + b2 * z + b3 * dummy + float(story.noise) * noise
    fits = []
    for regressors in ([x], [x, z], [x, z, dummy]):
        fit = least_squares(y, regressors)
        b, se = [printed(value, 3) for value in fit.b], [printed(value, 3) for value in fit.se]
        fits.append(Fit(b, se, printed(fit.r2, 3), n))
    return {
        "one": fits[0],
        "two": fits[1],
        "three": fits[2],
        "change": r.integer(3, 6),
        "smaller": r.integer(1, 2),
    }


def cells(q: Draft, fit: Fit) -> list[str]:
    """A column as journals print it: the slopes, then the constant, each above its standard error."""
    criticals = [float(t_critical(None, level)) for level in LEVELS]
    pairs = []
    for b, se in zip(fit.b, fit.se, strict=True):
        t = abs(float(b / se))
        q.prefer(all(abs(t - c) > 0.04 for c in criticals), "tables differ on a coefficient's stars")
        pairs.append([str(b) + r"\*" * sum(t > c for c in criticals), f"({se})"])
    rows = [*pairs[1:], *[["", ""]] * (4 - len(pairs)), pairs[0], [str(fit.n), str(fit.r2)]]
    return [cell for pair in rows for cell in pair]


def solve(q: Draft, one: Fit, two: Fit, three: Fit, change: Positive, smaller: Number) -> None:
    q.require(smaller in (1, 2), "smaller is the column that the null hypothesis gives: 1 or 2")
    null, other = ("b2 = 0, b3 = 0", "b3 = 0") if smaller == 1 else ("b3 = 0", "b2 = 0, b3 = 0")
    q.hypothesis(
        "null",
        null,
        symbols=coefficients(3),
        other_column=other,
        kept_tested="b1 = 0" if smaller == 1 else "b1 = 0, b2 = 0",
        wrong_coefficient="b2 = 0",
        all_slopes="b1 = 0, b2 = 0, b3 = 0",
        about_estimate=null.replace(" =", "hat ="),
        estimates_and_column=other.replace(" =", "hat ="),
    )
    q.require(len({one.b[1], two.b[1], three.b[1]}) == 3, "the columns must differ")
    slope = three.b[1]
    q.ask(
        "size",
        slope * change,
        unit=q.story.y_unit,
        first_column=one.b[1] * change,
        second_column=two.b[1] * change,
        se_used=three.se[1] * change,
        not_scaled=slope,
        sign_reversed=-slope * change,
        intercept_added=three.b[0] + slope * change,
        t_used=slope / three.se[1] * change,
        other_row=three.b[2] * change,
    )
    y, x, z, d = q.story.names
    labels = [f"*{x}*", "", f"*{z}*", "", f"*{d}*", "", "Constant", "", "Observations", "$R^2$"]
    columns = {f"({i})": cells(q, fit) for i, fit in enumerate((one, two, three), 1)}
    dummy_t = three.b[3] / three.se[3]
    q.prefer(abs(one.b[1]) > 3 * one.se[1] and abs(slope) > 3 * three.se[1], "the main regressor lacks stars")
    q.show(results=table({"Regressor": labels, **columns}), y=y, x=x, z=z, d=d, dummy_t=dummy_t.round(2))
    q.show(significant=abs(dummy_t) > 1.96, way="higher" if dummy_t > 0 else "lower")
