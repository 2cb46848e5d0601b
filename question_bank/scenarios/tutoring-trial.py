import numpy as np

from quizgen.engine import Draft, End, Givens, Level, Number, Positive, Random, printed, symbol, table
from quizgen.engine.study import Array, Data, Model, ask_interval, ask_t, decide_t, fit, results

LABELS = {"score": "final score", "tutored": "Tutored", "baseline": "Baseline score"}
TRAITS = {"baseline": "Baseline score", "girl": "Girls (%)", "meals": "Free meals (%)"}


def simulate(r: Random, group: int, trait: str) -> Data:
    g, n = r.numpy, 2 * group
    tutored = np.arange(n) < group
    # Each gap is set by its t statistic. Only the trait asked about can be significant, and then just mildly.
    sizes = {name: r.uniform(0.3, 1.3) for name in TRAITS}
    sizes[trait] = r.choice([sizes[trait], r.uniform(2.1, 2.7)])
    tilt = {name: r.sign() * size / n**0.5 * np.array([[1], [-1]]) for name, size in sizes.items()}

    def percent(name: str, share: float) -> Array:
        ranks = np.array([g.permutation(group), g.permutation(group)]) + 0.5
        return np.where(ranks / group < share + (share * (1 - share)) ** 0.5 * tilt[name], 100.0, 0.0).ravel()

    noise = g.normal(0, 1, (2, group))
    noise += tilt["baseline"] - noise.mean(axis=1, keepdims=True)
    baseline = np.clip(r.uniform(48, 53) + 13 * noise.ravel(), 0, 100).round()
    score = 16 + 0.75 * baseline + r.uniform(4, 7) * tutored + g.normal(0, 8, n)
    return {
        "tutored": tutored,
        "baseline": baseline,
        "girl": percent("girl", r.uniform(0.46, 0.54)),
        "meals": percent("meals", r.uniform(0.3, 0.4)),
        "score": np.clip(score, 0, 100).round(),
    }


def compare(data: Data, name: str) -> Model:
    """The gap is that between the rounded means, so that each printed percentage is a possible one."""
    tutored, control = (printed(half.mean(), 1) for half in np.split(data[name], 2))
    return fit(data, name, "tutored", robust=True)._replace(
        b={"const": control, "tutored": (tutored - control).round(1)}
    )


def draw(r: Random) -> Givens:
    group, trait = int(r.integer(160, 240, step=40)), r.choice(list(TRAITS))
    data = simulate(r, group, trait)
    # A fixed total of missing pupils keeps the degrees of freedom to a few values.
    few = int(r.integer(group // 20, group // 11))
    lost, other = r.shuffled([few, 3 * group // 10 - few])
    tested = {name: column[lost : 2 * group - other] for name, column in data.items()}
    return {
        "before": {name: compare(data, name) for name in TRAITS},
        "m1": fit(tested, "score", "tutored", robust=True),
        "m2": fit(tested, "score", "tutored", "baseline", robust=True),
        # Kept together, as the counts must agree with the fits and so cannot be set.
        "counts": {"group": group, "tutored": group - lost, "control": group - other},
        "trait": trait,
        "level": r.choice([0.05, 0.1]),
        "risk": r.choice([0.05, 0.1, 0.01]),
        "end": r.choice(["lower", "upper"]),
        "shortfall": r.integer(8, 14),
    }


def balance_table(before: dict[str, Model]) -> str:
    control = [m.b["const"] for m in before.values()]
    tutored = [(mean + m.b["tutored"]).round(1) for mean, m in zip(control, before.values(), strict=True)]
    errors = [m.se["tutored"] for m in before.values()]
    return table({"Trait": TRAITS.values(), "Tutored": tutored, "Control": control, "Standard error": errors})


def solve(
    q: Draft,
    before: dict[str, Model],
    m1: Model,
    m2: Model,
    counts: dict[str, Number],
    trait: str,
    level: Number,
    risk: Level,
    end: End,
    shortfall: Positive,
) -> None:
    b, start, group = m1.b["tutored"], m1.b["const"], counts["group"]
    q.prefer(b > 2, "tutoring hardly helps")
    q.require(m2.se["tutored"] < m1.se["tutored"], "the baseline score must add precision")
    means = [symbol("mu1", r"\mu_1"), symbol("mu0", r"\mu_0")]
    q.hypothesis(
        "null",
        "mu1 = mu0",
        symbols=means,
        sample_means="mu1hat = mu0hat",
        both_zero="mu1 = 0, mu0 = 0",
        groups_differ="mu1 != mu0",
    )
    decide_t(q, "balanced", ask_t(q, "t", before[trait], "tutored"), None, level)
    mean = q.ask(
        "mean",
        start + b,
        places=1,
        bounds=(0, 100),
        control_mean=start,
        gap_only=b,
        subtracted=start - b,
        second_column=m2.b["const"] + m2.b["tutored"],
        added_twice=start + 2 * b,
        mixed_columns=start + m2.b["tutored"] if abs(m2.b["tutored"] - b) > 0.2 else None,
    )
    estimate, error = m2.b["tutored"], m2.se["tutored"]
    ask_interval(q, "limit", estimate, error, m2.df, end, level=risk, places=2)

    tutored = q.step("lost_tutored", 1 - counts["tutored"] / group, 2)
    control = q.step("lost_control", 1 - counts["control"] / group, 2)
    # The other method finds each group's new mean, going on from the earlier answer.
    all_tutored = q.step("all_tutored", mean - shortfall * tutored)
    all_control = q.step("all_control", start - shortfall * control)
    q.ask(
        "everyone",
        b - shortfall * (tutored - control),
        places=1,
        unit="points",
        also=[all_tutored - all_control],
        unchanged=b,
        wrong_way=b + shortfall * (tutored - control),
        only_tutored=b - shortfall * tutored,
        only_control=b + shortfall * control,
        whole_shortfall=b - shortfall if tutored > control else b + shortfall,
    )
    q.show(
        balance=balance_table(before),
        table=results([m1, m2], LABELS, stars=False),
        difference=before[trait].b["tutored"],
        group=group,
        tested_tutored=counts["tutored"],
        tested_control=counts["control"],
    )
