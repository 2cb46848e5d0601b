from quizgen.engine import Draft, Givens, Number, Random, f_mistakes, sqrt
from quizgen.engine.study import Regression, output, regression, story_sample


def draw(r: Random) -> Givens:
    t = [r.uniform(2.5, 7), r.uniform(1.5, 4), r.uniform(0.5, 3), r.uniform(0.5, 3)]
    data = story_sample(r, r.integer(28, 64), t)
    return {
        "m": regression(data, r.story.y, *(x["name"] for x in r.story.x)),
        "hidden": r.choice(["n", "df"]),
    }


def solve(q: Draft, m: Regression, hidden: str) -> None:
    # Stata's mean squares would leave nothing to work out, and its total degrees of freedom are just n - 1.
    blank = dict.fromkeys(["ms_model", "ms_residual", "ms_total", "total_df"], "")
    blank |= {hidden: "A", "r2": "B", "adjusted": "C", "f": "D", "ser": "E"}
    out = output(q, m, blank=blank, need=["n", "df", "ser", "ssr", "tss"])
    ssr, tss, k = out["ssr"], out["tss"], out.model.k

    known, sign = (out["df"], 1) if hidden == "n" else (out["n"], -1)
    counted: dict[str, Number | int] = {"intercept_forgotten": k, "one_only": 1, "simple_regression": 2}
    counted |= {"intercept_twice": k + 2, "wrong_way": -k - 1}
    mistakes = {name: known + sign * count for name, count in counted.items()}
    size = q.ask("size", known + sign * (k + 1), mistakes, places=0)
    n, df = (size, known) if hidden == "n" else (known, size)

    share, factor = 1 - ssr / tss, (n - 1) / df
    r2 = q.ask(
        "r2",
        share,
        places=3,
        bounds=(0, 1),
        unexplained_share=ssr / tss,
        over_residual=(tss - ssr) / ssr,
        correlation=sqrt(share),
        squared_again=share**2,
        mean_squares=1 - ssr / tss * factor,
    )
    q.ask(
        "adjusted",
        1 - (1 - r2) * factor,
        places=3,
        bounds=(None, 1),
        also=[1 - ssr / df / (tss / (n - 1))],
        factor_inverted=1 - (1 - r2) / factor,
        r2_scaled_down=r2 / factor,
        r2_scaled_up=r2 * factor,
        not_subtracted=(1 - r2) * factor,
        r2_squared=1 - (1 - r2**2) * factor,
    )
    f = r2 / k / ((1 - r2) / df)
    q.ask(
        "f",
        f,
        f_mistakes(r2, 1 - r2, k, df),
        bounds=(0, None),
        also=[(tss - ssr) / k / (ssr / df)],
        f_restricted_below=None,
        total_below=r2 / k * df,
        intercept_tested=f * k / (k + 1),
    )
    q.ask(
        "ser",
        sqrt(q.step("variance", ssr / df)),
        unit=q.story.unit.replace("thousand ", "thousands of "),
        bounds=(0, None),
        no_root=ssr / df,
        over_n=sqrt(ssr / n),
        not_divided=sqrt(ssr),
        root_first=sqrt(ssr) / df,
        from_total=sqrt(tss / (n - 1)),
        over_k=sqrt(ssr / k),
    )
    q.show(output=out.text, program=out.program, n=n, df=df, k=k, ssr=ssr, tss=tss)
