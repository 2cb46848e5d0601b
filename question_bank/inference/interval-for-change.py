from quizgen.engine import Confidence, Draft, Givens, Number, Random, ask_limits, limit_mistakes, printed


def draw(r: Random) -> Givens:
    size = r.decimal(*r.story.size)
    return {
        "intercept": r.decimal(*r.story.intercept, places=1),
        "estimate": size if r.story.sign > 0 else -size,
        "se": printed(float(size) / r.uniform(3.5, 8), 2),
        "change": r.integer(*r.story.change) * r.sign(),
        "confidence": r.choice([90, 95, 95, 99]),
    }


def solve(
    q: Draft, intercept: Number, estimate: Number, se: Number, change: Number, confidence: Confidence
) -> None:
    level, unit = 1 - confidence / 100, q.story.y_unit
    q.require(se > 0, "se must be positive")
    q.require(change, "change must not be zero")
    q.prefer(estimate * q.story.sign > 0, "the estimate does not suit the story")
    effect = q.ask(
        "effect",
        estimate * change,
        unit=unit,
        not_scaled=estimate,
        sign_reversed=-estimate * change,
        intercept_added=intercept + estimate * change,
        divided=estimate / change,
        change_added=estimate + change,
        se_scaled=se * change,
        t_scaled=estimate / se * change,
    )
    c = q.critical_t(None, level)
    scaled_se = q.step("scaled_se", se * abs(change))
    margin = q.step("margin", c * scaled_se)

    def mistakes(side: int) -> dict[str, Number | None]:
        return limit_mistakes(effect, scaled_se, None, level, side) | {
            "se_not_scaled": effect + side * c * se,
            "se_scaled_by_square": effect + side * margin * abs(change),
            "slope_limit": estimate + side * c * se,
            "intercept_added": intercept + effect + side * margin,
        }

    ask_limits(q, effect, margin, mistakes, unit=unit)
