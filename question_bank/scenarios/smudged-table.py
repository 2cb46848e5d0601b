from quizgen.engine import Draft, Givens, Random, sqrt
from quizgen.engine.study import Data, Model, ask_joint_f, fit, results


def simulate(r: Random) -> Data:
    """Standardised variables, moved to the story's means and spreads."""
    g, n = r.numpy, r.choice([83, 103, 123])
    effect, link = map(float, r.story.signs)
    x = g.normal(0, 1, n)
    z = link * 0.5 * x + g.normal(0, 0.85, n)
    y = r.uniform(0.65, 0.85) * x + effect * r.uniform(0.35, 0.5) * z + g.normal(0, 0.8, n)
    columns = zip("yxz", (y, x, z), r.story.means, r.story.spreads, strict=True)
    return {name: float(mean) + float(spread) * values for name, values, mean, spread in columns}


def draw(r: Random) -> Givens:
    data = simulate(r)
    return {
        "m1": fit(data, "y", "x"),
        "m2": fit(data, "y", "x", "z"),
        "m3": fit(data, "z", "x"),
        "lost": r.choice(["short", "long"]),
    }


def solve(q: Draft, m1: Model, m2: Model, m3: Model, lost: str) -> None:
    effect, link = m2.b["z"], m3.b["x"]
    q.prefer(abs(m2.t("z")) > 2.5 and m1.r2 > 0.1, "a regressor hardly matters")
    known, sign, column = (m2.b["x"], 1, 1) if lost == "short" else (m1.b["x"], -1, 2)
    q.ask(
        "slope",
        known + sign * q.step("product", effect * link),
        sign_of_link=known - sign * effect * link,
        product_only=effect * link,
        slope_copied=known,
        link_left_out=known + sign * effect,
        link_inverted=known + sign * effect / link,
        effect_left_out=known + sign * link,
    )
    left = m2.ssr / m1.ssr
    r2 = q.ask(
        "r2",
        1 - m2.ssr / q.step("total", m1.ssr / (1 - m1.r2)),
        places=3,
        bounds=(0, 1),
        share_unexplained=left * (1 - m1.r2),
        residuals_as_total=1 - left,
        fits_added=m1.r2 + m3.r2,
        total_from_explained=1 - left * m1.r2,
        ratio_of_residuals=left,
        first_fit=m1.r2,
    )
    f = ask_joint_f(q, "f", m1, m2, also=[(r2 - m1.r2) / (1 - r2) * m2.df], rise_not_taken=m2.df / left)
    size, t = abs(effect), q.step("t_size", sqrt(f))
    q.ask(
        "error",
        size / t,
        places=3,
        bounds=(0, None),
        also=[sqrt(m2.ssr / m2.df / m3.ssr)],  # from the variation in z that x leaves
        f_for_t=size / f,
        times_t=size * t,
        t_reported=t,
        variance_reported=size**2 / f,
        t_over_estimate=t / size,
    )
    labels = {"y": q.story.y, "x": q.story.x, "z": q.story.z}
    blank = [(column, "x"), (2, "r2"), (2, "se:z")]
    q.show(table=results([m1, m2, m3], labels, rows=["n", "r2", "ssr"], stars=False, blank=blank))
