from quizgen.engine import Column, Draft, Givens, Random, mean, printed, table

NAMES = "ABCD"


def draw(r: Random) -> Givens:
    y0, typical = r.distinct(*r.story.level, size=4), r.uniform(*r.story.effect)
    constant = r.chance(0.4)
    return {
        "y1": [y + printed(typical * (1 if constant else r.uniform(-0.6, 2.4)), 0) for y in y0],
        "y0": y0,
        "x": r.shuffled([1, 1, 0, 0]),
        "name": r.choice(list(NAMES)),
    }


def solve(q: Draft, y1: Column, y0: Column, x: Column, name: str) -> None:
    q.require(len(y1) == len(y0) == len(x) == 4, "y1, y0 and x need four values each")
    q.require(set(x) == {0, 1}, "x needs both 0s and 1s, and nothing else")
    i, effects = NAMES.index(name), [a - b for a, b in zip(y1, y0, strict=True)]
    seen1 = [y for y, d in zip(y1, x, strict=True) if d == 1]
    seen0 = [y for y, d in zip(y0, x, strict=True) if d == 0]
    treated = bool(x[i] == 1)
    q.ask(
        "effect",
        effects[i],
        places=1,
        unit=q.story.unit,
        may_coincide=True,
        reversed=-effects[i],
        average=mean(effects),
        observed_gap=mean(seen1) - mean(seen0),
        other_unit=y1[i] - seen0[0] if treated else seen1[0] - y0[i],
        level=y1[i],
        gap_reversed=mean(seen0) - mean(seen1),
        none=None if treated else 0,
    )
    columns = {q.story.one.capitalize(): NAMES, r"$\y(1)$": y1, r"$\y(0)$": y0, r"$\x$": x}
    q.show(data=table(columns, across=True), effects=effects, constant=len(set(effects)) == 1)
    q.show(own1=y1[i], own0=y0[i], treated=treated)
