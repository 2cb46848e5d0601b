from quizgen.engine import Draft, Givens, Random, ask_joint_f, coefficients, decide_f, decide_t, sqrt
from quizgen.engine.study import Data, Model, fit, results


def simulate(r: Random, n: int, both: bool) -> Data:
    s, g = r.story, r.numpy
    x, w = (g.integers(int(low), int(high) + 1, n) for low, high in s.ranges)
    d, noise = g.random(n) < 0.5, float(s.noise)
    b0, b1, b2 = map(float, s.truth)
    # The gaps in level and in slope are counted in standard errors, so that both tests go either way.
    level, slope = r.choice([(0.5, 0.3), (0.5, 0.3), (2.5, 0.8), (0.3, 2.6), (0.3, 2.8), (1.5, 3.3)])
    gap = int(s.sign) * 2 * noise / n**0.5 * (level + slope * (x - x.mean()) / x.std())
    y = b0 + b1 * x + b2 * (w if both else w.mean()) + gap * d + g.normal(0, noise, n)
    return {"y": y, "x": x, "w": w, "d": d, "dx": d * x, "dw": d * w}


def draw(r: Random) -> Givens:
    common = r.choice([["x"], ["x", "w"]])
    data = simulate(r, r.choice([80, 100, 120, 200]) + 2 * len(common) + 2, "w" in common)
    return {
        "pooled": fit(data, "y", *common),
        "shifted": fit(data, "y", *common, "d"),
        "full": fit(data, "y", *common, "d", *(f"d{name}" for name in common)),
    }


def state_hypotheses(q: Draft, regressors: list[str]) -> None:
    """The slopes are numbered in the order of the table: the shared ones, the dummy's and the products'."""
    betas, names = coefficients(len(regressors)), [f"b{j + 1}" for j in range(len(regressors))]
    place = regressors.index("d")
    shared, differences = names[:place], names[place:]
    dummy, product = differences[:2]

    def each(some: list[str], relation: str = "=", joined_by: str = ", ") -> str:
        return joined_by.join(f"{name} {relation} 0" for name in some)

    q.hypothesis(
        "equal",
        f"{product} = 0",
        symbols=betas,
        dummy_alone=f"{dummy} = 0",
        slopes_equated=f"b1 = {product}",
        group_flat=f"b1 + {product} = 0",
    )
    q.hypothesis(
        "null",
        each(differences),
        symbols=betas,
        dummy_alone=f"{dummy} = 0",
        products_alone=each(differences[1:]),
        all_slopes=each(names),
        sum=f"{' + '.join(differences)} = 0",
        shared_slopes=each([*shared, dummy]),
        estimates=each([f"{name}hat" for name in differences]),
        all_estimates=each([f"{name}hat" for name in names]),
        product_estimates=each([f"{name}hat" for name in differences[1:]]),
        shared_only=each(shared),
        some_differ=each(differences, "!=", " or "),
        all_differ=each(differences, "!="),
        dummy_estimate=f"{dummy}hat = 0",
    )
    q.hypothesis(
        "alternative",
        each(differences, "!=", " or "),
        symbols=betas,
        all_differ=each(differences, "!="),
        dummy_alone=f"{dummy} != 0",
    )


def solve(q: Draft, pooled: Model, shifted: Model, full: Model) -> None:
    b, se, count = full.b, full.se, full.k - pooled.k
    exact, variance = full.t("dx"), full.ssr / full.df
    slopes_only = (shifted.ssr - full.ssr) / pooled.k / variance
    t = q.ask(
        "t",
        exact,
        # With one product, t is also the signed root of the F that compares the last two columns.
        also=[sqrt(slopes_only) * (1 if exact > 0 else -1)] if pooled.k == 1 else [],
        dummy_tested=full.t("d"),
        base_slope_tested=full.t("x"),
        slope_summed=(b["x"] + b["dx"]) / se["dx"],
        coefficients_compared=(b["dx"] - b["x"]) / se["dx"],
        wrong_se=b["dx"] / se["x"],
        reversed=-exact,
        t_inverted=1 / exact,
        se_rooted=b["dx"] / sqrt(se["dx"]),
    )
    decide_t(q, "slopes", t, full.df)
    gain = (pooled.ssr - full.ssr) / variance
    f = ask_joint_f(
        q,
        "f",
        pooled,
        full,
        dummy_not_counted=gain / (count - 1),
        slopes_only=slopes_only,
        dummy_only=(pooled.ssr - shifted.ssr) / (shifted.ssr / shifted.df),
        all_coefficients=gain / (full.k + 1),
    )
    decide_f(q, "lines", f, count, full.df)
    own = q.story.labels
    products = {f"d{name}": f"{own['d']} × {own[name]}" for name in ("x", "w")}
    labels = {"y": q.story.y, "x": own["x"], "w": own["w"], "d": own["d"], **products}
    q.show(table=results([pooled, shifted, full], labels, rows=["n", "ssr"], stars=False))
    regressors: list[str] = [name for name in ("x", "w", "d", "dx", "dw") if name in b]
    q.show(numbered=", ".join(rf"$\beta_{j}$ on {labels[name]}" for j, name in enumerate(regressors, 1)))
    state_hypotheses(q, regressors)
