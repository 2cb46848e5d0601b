from quizgen.engine import Draft, End, Givens, Number, Random, ask_interval, ask_t, negated, sqrt, t_critical
from quizgen.engine.study import Output, Regression, output, regression, story_sample

COLUMNS = ("se", "t", "lower", "upper")


def draw(r: Random) -> Givens:
    names, df = [x["name"] for x in r.story.x], r.choice([40, 50, 60, 120])
    # The third t statistic falls equally often in each range of p-values.
    third = r.uniform(*r.choice([(0.9, 1.55), (1.74, 1.9), (2.1, 2.5), (2.8, 3.3)]))
    data = story_sample(r, df + 5, [r.uniform(3.5, 6.5), r.uniform(2.4, 4.5), third, r.uniform(0.7, 3.2)])
    return {
        "m": regression(data, r.story.y, *names),
        "route": r.choice(["t", "interval"]),  # to the standard error; the coefficient takes the other
        "end": r.choice(["lower", "upper"]),
    }


def row(out: Output, name: str) -> dict[str, object]:
    cells = {"b": name} | {column: f"{column}:{name}" for column in COLUMNS}
    return {"name": name} | {column: out[cell] for column, cell in cells.items() if cell in out}


def ask_error(q: Draft, out: Output, name: str, route: str, c: Number) -> None:
    b, n = out[name], out.model.n
    if route == "t":
        t = out[f"t:{name}"]
        se, others = b / t, []
        mistakes = {"times_t": b * t, "ratio_inverted": t / b, "over_critical_value": abs(b) / 1.96}
    else:
        lower, upper = out[f"lower:{name}"], out[f"upper:{name}"]
        se, others = (upper - lower) / 2 / c, [(upper - b) / c, (b - lower) / c]
        mistakes = {"whole_width": (upper - lower) / c, "margin_only": (upper - lower) / 2}
        mistakes["one_percent_value"] = (upper - lower) / 2 / t_critical(int(out.model.df), 0.01).round(3)
    mistakes |= {"variance": se**2, "rooted": sqrt(se), "over_root_n": se / sqrt(n)}
    q.ask("error", se, mistakes, places=3 if se < 1 else 2, also=others, bounds=(0, None))


def ask_coefficient(q: Draft, out: Output, name: str, route: str, c: Number) -> None:
    se = out[f"se:{name}"]
    if route == "t":
        lower, upper = out[f"lower:{name}"], out[f"upper:{name}"]
        b, others = (lower + upper) / 2, [lower + c * se, upper - c * se]
        mistakes = {"half_width": (upper - lower) / 2, "not_halved": lower + upper}
        mistakes |= {"one_error_down": upper - se, "one_error_up": lower + se}
    else:
        t = out[f"t:{name}"]
        b, others = t * se, []
        mistakes = {"se_over_t": se / t, "t_over_se": t / se, "times_variance": t * se**2}
        mistakes["times_critical_value"] = 1.96 * se
    q.ask("coefficient", b, mistakes, also=others, sign_lost=-b if b < 0 else None)


def choose_range(q: Draft, t: Number, df: Number) -> None:
    beyond = []
    for level in (0.1, 0.05, 0.01):
        c, large_sample = t_critical(int(df), level).round(3), t_critical(None, level)
        q.prefer(not large_sample - 0.03 < abs(t) < c + 0.03, "tables differ on the range of the p-value")
        q.show(**{f"c{round(100 * level)}": c})
        beyond.append(abs(t) > c)
    at_10, at_5, at_1 = beyond
    ranges = {"one": at_1, "five": at_5 & negated(at_1), "ten": at_10 & negated(at_5), "none": negated(at_10)}
    q.choose("p", **ranges)
    q.show(band=next(name for name, holds in ranges.items() if holds))


def solve(q: Draft, m: Regression, route: str, end: End) -> None:
    a, b, tested, last = m.regressors
    no_interval, no_t = (a, b) if route == "t" else (b, a)
    blank = {f"{side}:{name}": "" for side in ("lower", "upper") for name in (no_interval, tested, last)}
    blank |= {
        f"t:{no_t}": "",
        f"se:{a}": "A",
        b: "B",
        f"t:{tested}": "C",
        f"p:{tested}": "D",
        f"{end}:{last}": "E",
    }
    out = output(q, m, blank=blank, need=["df", "intervals"])
    df = out["df"]
    c5 = q.critical_t(df, 0.05, name="c5")
    ask_error(q, out, a, route, c5)
    ask_coefficient(q, out, b, route, c5)

    choose_range(q, ask_t(q, "t", out.model, tested), df)

    ask_interval(q, "limit", out[last], out[f"se:{last}"], df, end, places=2)
    q.show(output=out.text, a=row(out, a), b=row(out, b), tested=tested, last=last, df=df)
