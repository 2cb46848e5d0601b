from quizgen.engine import Count, Draft, Givens, NonZero, Number, Random


def draw(r: Random) -> Givens:
    n = r.choice([200, 250, 400, 500, 1000])  # shares end within three decimals
    n1 = r.integer(n * 15 // 100, n * 40 // 100).round(-1)
    return {
        "task": r.choice(["mean", "recoded", "overall"]),
        "constant": r.decimal(*r.story.constants, places=r.story.places),
        "slope": r.decimal(*r.story.slopes, places=r.story.places),
        "n1": n1,
        "n0": n - n1,
        "other_constant": r.decimal(*r.story.constants, places=r.story.places),
        "other_slope": r.decimal(*r.story.slopes, places=r.story.places),
        "gap_in": r.choice(["units", "percent"]),
        "variables": [r.story.y_name, r.story.name, r.story.control],
    }


def specify(q: Draft, gap_in: str, y: str, dummy: str, control: str) -> None:
    left, other_left = (f"log({y})", y) if gap_in == "percent" else (y, f"log({y})")
    raw = f"b0 + b1*{dummy}"
    right, trap = f"{raw} + b2*{control}", f"{raw} + b2*{q.story.other} + b3*{control}"
    product = f"b0 + b1*{dummy}*{control} + b2*{control}"
    q.model(
        "specification",
        f"{left} = {right} + u",
        variables=[y, control],
        categories=[[dummy, q.story.other]],
        both_dummies=f"{left} = {trap} + u",
        no_control=f"{left} = {raw} + u",
        product=f"{left} = {product} + u",
        other_scale=f"{other_left} = {right} + u",
        other_scale_both_dummies=f"{other_left} = {trap} + u",
        other_scale_no_control=f"{other_left} = {raw} + u",
        other_scale_product=f"{other_left} = {product} + u",
    )


def solve(
    q: Draft,
    task: str,
    constant: Number,
    slope: Number,
    n1: Count,
    n0: Count,
    other_constant: NonZero,  # with either at 0, false statements would be true
    other_slope: NonZero,
    gap_in: str,
    variables: list[str],
) -> None:
    names = [q.story.y_name, q.story.name, q.story.control]
    q.require(list(variables) == names, "variables must be those of the story")
    q.prefer_within("slope", slope, q.story.slopes)
    q.prefer(other_constant != constant and other_slope != slope, "the two studies share an estimate")
    places = max(other_constant.places or 0, other_slope.places or 0)
    other_mean = (other_constant + other_slope).round(places)
    q.show(way="higher" if other_slope > 0 else "lower", other_mean=other_mean)
    share = n1 / (n0 + n1)
    weight = q.step("share", share, places=3) if task == "overall" else 1
    q.ask(
        "value",
        constant + slope * weight,
        unit=q.story.unit,
        may_coincide=True,
        intercept=constant,
        slope=slope,
        slope_reversed=-slope if task == "recoded" or slope < 0 else None,
        subtracted=constant - slope * weight,
        group_mean=constant + slope,
        midpoint=constant + slope / 2,
        overall_mean=constant + slope * share,
        shares_swapped=constant + slope * (1 - share),
        means_added=2 * constant + slope,
        as_percent=constant * (1 + slope * weight / 100) if abs(slope) < 100 else None,
    )
    specify(q, gap_in, *variables)
