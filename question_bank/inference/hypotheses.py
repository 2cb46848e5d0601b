from quizgen.engine import Draft, Givens, Random, symbol

OPPOSITE = {">": "<", "<": ">", "!=": ">"}


def draw(r: Random) -> Givens:
    # In a test against zero, the estimate may have either sign. Against any other value, it has that value's
    # sign.
    return {"positive": r.story.value > 0 if r.story.value else r.chance()}


def solve(q: Draft) -> None:
    side, value, slope = q.story.side, q.story.value, [symbol("b1", r"\slope")]
    wrong_value, other_side, two_sided = 0 if value else 1, OPPOSITE[side], side == "!="
    q.hypothesis(
        "null",
        f"b1 = {value}",
        symbols=slope,
        about_estimate=f"b1hat = {value}",
        claim_in_null=f"b1 {side} {value}",
        wrong_value=f"b1 = {wrong_value}",
        estimate_and_value=f"b1hat = {wrong_value}",
        claim_and_value=f"b1 {side} {wrong_value}",
    )
    q.hypothesis(
        "alternative",
        f"b1 {side} {value}",
        symbols=slope,
        about_estimate=f"b1hat {side} {value}",
        only_above=f"b1 > {value}" if two_sided else None,
        only_below=f"b1 < {value}" if two_sided else None,
        opposite_side=None if two_sided else f"b1 {other_side} {value}",
        direction_ignored=None if two_sided else f"b1 != {value}",
        wrong_value=f"b1 {side} {wrong_value}",
        side_and_value=f"b1 {other_side} {wrong_value}",
        estimate_and_side=f"b1hat {other_side} {value}",
    )
    q.show(wrong_value=wrong_value)
