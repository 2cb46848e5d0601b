from typing import NamedTuple

from quizgen.engine import Column, Draft, Givens, Number, Random, line, printed

YEARS, BEFORE = range(1, 9), 5


class Study(NamedTuple):
    first: Number  # treated minus control in year 1
    last: Number  # and in the last year before the policy
    parallel: bool


def _paths(r: Random) -> tuple[Column, Column]:
    start, trend = r.uniform(44, 52), r.uniform(-1.2, 1.2)
    control = [start + trend * (year - BEFORE) + r.uniform(-0.9, 0.9) for year in YEARS]
    if r.chance():
        gap, drift = int(r.sign()) * r.uniform(5, 11), 0.0
    else:
        # Lines that meet or cross, to tempt those who look for equal levels.
        drift = int(r.sign()) * r.uniform(2.4, 3.2)
        gap = drift * r.uniform(-1, 2)
    effect = int(r.story.sign) * r.uniform(2, 3.5) if r.chance(0.75) else 0
    treated = [
        value + gap + drift * (year - BEFORE) + effect * max(0, year - BEFORE) + r.uniform(-0.15, 0.15)
        for year, value in zip(YEARS, control, strict=True)
    ]
    return [printed(value, 1) for value in treated], [printed(value, 1) for value in control]


def draw(r: Random) -> Givens:
    return dict(zip(("treated_a", "control_a", "treated_b", "control_b"), _paths(r) + _paths(r), strict=True))


def _plot(q: Draft, name: str, treated: Column, control: Column) -> Study:
    q.require(len(treated) == len(control) == len(YEARS), "each group needs 8 yearly means")
    low, high = min(treated + control) - 2, max(treated + control) + 2
    gaps = [t - c for t, c in zip(treated[:BEFORE], control[:BEFORE], strict=True)]
    parallel = bool(max(gaps) - min(gaps) < (high - low) / 25)
    q.require(parallel or abs(gaps[-1] - gaps[0]) > (high - low) / 5, f"study {name} is too unclear to judge")
    q.plot(
        line(YEARS, treated, "Treated"),
        line(YEARS, control, "Control"),
        line([BEFORE + 0.5] * 2, [low, high], "Policy starts"),
        alt=f"Study {name}, years 1 to 8. The treated means are {', '.join(map(str, treated))}."
        f" The control means are {', '.join(map(str, control))}.",
        title=f"Study {name}",
        x="Year",
        y=q.story.axis,
        y_range=(low, high),
    )
    return Study(gaps[0], gaps[-1], parallel)


def solve(q: Draft, treated_a: Column, control_a: Column, treated_b: Column, control_b: Column) -> None:
    a, b = _plot(q, "A", treated_a, control_a), _plot(q, "B", treated_b, control_b)
    q.choose("support", [["neither", "b-only"], ["a-only", "both"]][a.parallel][b.parallel])
    studies = [("A", a), ("B", b)]
    gap_in = {name: "steady" if study.parallel else "drifting" for name, study in studies}
    q.show(studies=studies, gap_in=gap_in)
