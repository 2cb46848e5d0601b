from quizgen.engine import Draft, Givens, Number, Random, printed


def draw(r: Random) -> Givens:
    story, s_zz = r.story, r.choice([0.16, 0.21, 0.24, 0.25])
    first, effect = r.decimal(*story.first, places=1), r.uniform(*story.effect)
    reduced = printed(float(first) * effect, 1)
    x_0, y_0 = r.decimal(*story.x_mean, places=1), r.decimal(*story.y_mean, places=1)
    return {
        "route": r.choice(["means", "regressions", "covariances"]),
        "ols": printed(effect * r.choice([r.uniform(0.45, 0.75), r.uniform(1.25, 1.6)]), 2),
        "x_0": x_0,
        "x_1": (x_0 + first).round(1),
        "y_0": y_0,
        "y_1": (y_0 + reduced).round(1),
        "s_zz": s_zz,
        "s_xx": printed(float(story.x_sd) ** 2 * r.uniform(0.9, 1.3), 2),
        "s_zx": (first * s_zz).round(2),
        "s_zy": (reduced * s_zz).round(2),
    }


def solve(
    q: Draft,
    route: str,
    ols: Number,
    x_0: Number,
    x_1: Number,
    y_0: Number,
    y_1: Number,
    s_zz: Number,
    s_xx: Number,
    s_zx: Number,
    s_zy: Number,
) -> None:
    mistakes: dict[str, Number | None]
    by_slopes = []
    if route == "covariances":
        q.require(0 < s_zz <= 0.5, "s_zz is the variance of a dummy, so it is above 0 and at most 0.5")
        q.require(s_zx**2 < s_zz * s_xx, "s_zx is too large for these variances")
        top, bottom = s_zy, s_zx
        mistakes = {
            "over_variance_z": top / s_zz,
            "over_variance_x": top / s_xx,
            "mixed": top / s_zz / bottom,
        }
        mistakes["first_stage"] = bottom / s_zz
        by_slopes = [q.step("reduced", top / s_zz) / q.step("first", bottom / s_zz)]
    else:
        top, bottom = y_1 - y_0, x_1 - x_0
        mistakes = {"reduced_form": top, "first_stage": bottom, "intercepts": y_0 / x_0}
        mistakes["levels"] = y_1 / x_1 if route == "means" else None
        q.show(first=bottom, reduced=top)
    q.require(bottom != 0, "the instrument must move x")
    estimate = q.ask(
        "estimate",
        top / bottom,
        mistakes,
        also=by_slopes,
        inverted=bottom / top,
        ols=ols,
        sign_reversed=-top / bottom,
    )
    q.require(ols != estimate.round(2), "ols must differ from the IV estimate")
    q.prefer(abs(ols - estimate) > abs(estimate) / 10, "the two estimates are too close")
    q.prefer(estimate * q.story.effect[0] > 0, "the estimate does not suit the story")
    q.choose("bias", positive=ols > estimate, negative=ols < estimate)
