from itertools import pairwise

from quizgen.engine import Column, Draft, Givens, Random, dot, moments, number, table, with_whole_mean


def draw(r: Random) -> Givens:
    slope = r.story.sign * r.decimal(1, 3, places=1)
    givens: Givens = {"method": r.choice(["within", "within", "differences"])}
    for unit, low, level in zip("ab", r.shuffled([5, 8]), r.shuffled([32, 46]), strict=True):
        x = with_whole_mean(r.distinct(low, low + 5, size=3))
        y = [(level + slope * (each - low - 2) + r.integer(-3, 3)).round(0) for each in x]
        givens |= {f"x_{unit}": x, f"y_{unit}": with_whole_mean(y)}
    return givens


def _changes(column: Column) -> Column:
    return [later - earlier for earlier, later in pairwise(column)]


def solve(q: Draft, x_a: Column, y_a: Column, x_b: Column, y_b: Column, method: str) -> None:
    years = len(x_a)
    q.require(years == len(y_a) == len(x_b) == len(y_b) >= 2, "the columns need the same length, at least 2")
    a, b, pooled = moments(x_a, y_a), moments(x_b, y_b), moments(x_a + x_b, y_a + y_b)
    q.require(a.sxx + b.sxx, "x must change over time in at least one unit")
    demeaned = a.dx + b.dx, a.dy + b.dy
    differenced = _changes(x_a) + _changes(x_b), _changes(y_a) + _changes(y_b)
    (x, y), (other_x, other_y) = (demeaned, differenced) if method == "within" else (differenced, demeaned)
    half = len(x) // 2
    sxy, sxx = dot(x, y), dot(x, x)
    only_a, only_b = (dot(x[own], y[own]) / dot(x[own], x[own]) for own in (slice(half), slice(half, None)))
    gap_x, gap_y = ([v - u for u, v in zip(*pair, strict=True)] for pair in ((x_a, x_b), (y_a, y_b)))
    q.prefer(sxy * q.story.sign > 0, "the slope does not suit the story")
    slope = q.ask(
        "slope",
        sxy / sxx,
        grand_mean=pooled.slope,
        only_y=moments(x_a[-half:] + x_b[-half:], y).slope,
        across_units=dot(gap_x, gap_y) / dot(gap_x, gap_x),
        between=(b.mean_y - a.mean_y) / (b.mean_x - a.mean_x),
        other_method=dot(other_x, other_y) / dot(other_x, other_x) if years > 2 else None,
        inverted=sxx / sxy,
        squares_of_y=sxy / dot(y, y),
        only_a=only_a,
        only_b=only_b,
        slopes_added=only_a + only_b,
    )
    q.ask(
        "effect",
        b.mean_y - q.step("explained", slope * b.mean_x),
        places=1,
        bounds=(0, None) if b.mean_y > slope * b.mean_x else (None, None),
        added=b.mean_y + slope * b.mean_x,
        mean_only=b.mean_y,
        other_unit=a.mean_y - slope * a.mean_x,
        grand_means=pooled.mean_y - slope * pooled.mean_x,
        other_x=b.mean_y - slope * a.mean_x,
        other_y=a.mean_y - slope * b.mean_x,
        slope_alone=b.mean_y - slope,
    )
    dates = [number(year + 1) for year in range(years)]
    data = {"Year": dates, r"A: $\x$": x_a, r"A: $\y$": y_a, r"B: $\x$": x_b, r"B: $\y$": y_b}
    rows = [f"{unit}, year {year}" for unit in "AB" for year in dates[-half:]]
    working = table({"Observation": rows, r"$\tilde\x$": x, r"$\tilde\y$": y})
    q.show(data=table(data), working=working, sxy=sxy, sxx=sxx, b=b)
