"""Other ways in which students reach a key, rounding as they go. Each list is for the `also` of a part."""

from quizgen.engine.draft import Draft
from quizgen.exact import Number, sqrt
from quizgen.rational import leading_zeros


def noted(q: Draft, name: str, value: Number, least: int = 2) -> Number:
    """A step that keeps three significant digits, and at least so many decimals."""
    return q.step(name, value, max(least, 2 if abs(value) >= 1 else 3 + leading_zeros(value.value)))


def rule_places(value: Number, places: int = 2) -> int:
    """The fewest decimals that `WORKING_RULE` lets a student keep, when the answer has `places`."""
    size = abs(value.value)
    whole = size.numerator // size.denominator
    return max(places, 4 - len(str(whole)) if whole else 4 + leading_zeros(size))


def kept(q: Draft, name: str, value: Number, places: int = 2) -> Number:
    """A step as students are told to keep it: four significant digits, and the answer's decimals."""
    return q.step(name, value, rule_places(value, places))


def written(value: Number, places: int = 2) -> Number:
    """Rounded by that rule. Unlike a step it is one fixed number, so a long route adds only its own result."""
    return value.round(rule_places(value, places))


def split_route(first: Number, second: Number, below: Number, places: int = 2) -> list[Number]:
    """(first - second) / below, such as a t statistic, as the difference of two ratios."""
    return [written(first / below, places) - written(second / below, places)] if second and below else []


def curve_routes(
    q: Draft, part: str, linear: Number, square: Number, start: Number, stop: Number, places: int
) -> list[Number]:
    """The change along a quadratic: from its height at both ends, or from its slope halfway."""

    def height(end: str, x: Number) -> Number:
        name = f"{part}_{end}"
        terms = q.step(f"{name}_x", linear * x, places) + q.step(f"{name}_x2", square * x**2, places)
        return q.step(name, terms, places)

    bend = noted(q, f"{part}_bend", square * (start + stop), places)
    slope = noted(q, f"{part}_slope", linear + bend, places)
    return [height("stop", stop) - height("start", start), slope * (stop - start)]


def turning_routes(q: Draft, part: str, linear: Number, square: Number) -> list[Number]:
    """The turning point of a quadratic, with the 2 applied at each stage."""
    return [
        -linear / noted(q, f"{part}_doubled", 2 * square),
        -noted(q, f"{part}_halved", linear / 2) / square,
        -noted(q, f"{part}_ratio", linear / square) / 2,
        -written(linear / square, 1) / 2,
    ]


def variance_route(q: Draft, part: str, estimate: Number, f: Number) -> list[Number]:
    """A standard error from the F of one restriction, with the root taken last."""
    return [sqrt(noted(q, f"{part}_variance", noted(q, f"{part}_square", estimate**2) / f))]


def adjusted_routes(q: Draft, part: str, r2: Number, n: Number, k: Number) -> list[Number]:
    """Adjusted R²: dividing by the degrees of freedom first, or taking a penalty off R²."""
    rest, df = 1 - r2, n - k - 1
    return [
        1 - noted(q, f"{part}_per_df", rest / df) * (n - 1),
        r2 - noted(q, f"{part}_penalty", rest * noted(q, f"{part}_k_per_df", k / df)),
    ]


def f_routes(q: Draft, name: str, gain: Number, rest: Number, count: Number, df: Number) -> list[Number]:
    """The formula as it is printed, as a product of two ratios, multiplied out, and from the ratio of the fits."""
    return [
        noted(q, f"{name}_top", gain / count) / noted(q, f"{name}_bottom", rest / df),
        noted(q, f"{name}_ratio", gain / rest) * noted(q, f"{name}_scale", df / count),
        noted(q, f"{name}_above", gain * df) / noted(q, f"{name}_below", rest * count),
        (written((rest + gain) / rest) - 1) * df / count,
    ]
