from statistics import NormalDist

from quizgen.engine import Column, Draft, Givens, Number, Random, curve, line, number

# For each task, where the three curves can be centred: below the true value (-1), on it (0) or above it (1).
SIDES = {
    "biased": [(1, 0, 0), (-1, 0, 0)] * 3 + [(0, 0, 0)] * 2,
    "unbiased": [(0, 1, -1), (0, 1, 1), (0, -1, -1), (1, -1, 1)],
    "upward": [(1, 0, -1), (1, 0, -1), (1, -1, -1), (0, 0, -1)],
    "downward": [(-1, 0, 1), (-1, 0, 1), (-1, 1, 1), (0, 0, 1)],
    "efficient": [(1, 0, 0), (-1, 0, 0)],
}
WANTED = {"biased": (-1, 1), "unbiased": (0,), "upward": (1,), "downward": (-1,), "efficient": (0,)}
PLACES = ("first", "second", "third")
SIZES = (25, 100, 400)
# The share of the bias that is left at each of the SIZES.
PATHS = {"centred": (0, 0, 0), "fading": (1, 0.25, 0.0625), "stuck": (1, 1, 1)}
PATH_READINGS = {
    "centred": "stays centred on the true effect as it narrows, so it is consistent",
    "fading": "starts off centre, but moves to the true effect as it narrows, so it is consistent",
    "stuck": "narrows round a value that is not the true effect, so it is inconsistent",
}
SIDE_READINGS = {
    -1: "below the true effect, so it is biased downward",
    0: "on the true effect, so it is unbiased",
    1: "above the true effect, so it is biased upward",
}


def draw(r: Random) -> Givens:
    task = r.choice([*SIDES, "efficient", "efficient", *["consistent"] * 4])
    beta = r.decimal(*r.story.slope, places=1)
    sds = [r.decimal(0.12, 0.14), r.decimal(0.21, 0.24), r.decimal(0.36, 0.40)]
    if task == "consistent":
        paths = [r.choice(["centred", "fading", "fading", "stuck", "stuck", "stuck"]) for _ in range(2)]
        side = r.sign()  # opposite sides, so that the two figures differ at a glance
        biases = [sign * r.decimal(0.5, 0.7, places=1) for sign in (side, -side)]
        # An estimator's three curves follow one another, from the smallest sample to the largest.
        curves = [
            (beta + bias * left, sds[2] / shrink)
            for path, bias in zip(paths, biases, strict=True)
            for left, shrink in zip(PATHS[path], (1, 2, 4), strict=True)
        ]
    else:
        # The usual trap: the biased estimator has the narrowest curve.
        sds = sds if task == "efficient" and r.chance(0.7) else r.shuffled(sds)
        gaps = r.shuffled([0.5, 0.7, 0.9])
        centres = [beta + number(gap) * side for gap, side in zip(gaps, r.choice(SIDES[task]), strict=True)]
        curves = r.shuffled(zip(centres, sds, strict=True))
    return {"task": task, "beta": beta, "centres": [c for c, _ in curves], "sds": [sd for _, sd in curves]}


def plot(q: Draft, beta: Number, centres: Column, sds: Column, labels: list[str], title: str = "") -> None:
    densities = [NormalDist(float(centre), float(sd)) for centre, sd in zip(centres, sds, strict=True)]
    top = 1.08 * max(each.pdf(each.mean) for each in densities)
    described = "; ".join(
        f"{label} peaks at {centre.round(2)} and lies mostly within {(2 * sd).round(2)} of that"
        for label, centre, sd in zip(labels, centres, sds, strict=True)
    )
    q.plot(
        *(
            curve(each.pdf, each.mean - 3.5 * each.stdev, each.mean + 3.5 * each.stdev, label)
            for each, label in zip(densities, labels, strict=True)
        ),
        line([beta, beta], [0, top]),
        alt=f"Three bell-shaped curves and a vertical line at {beta}. {described}.",
        x="Estimate",
        y="Density",
        title=title,
        y_range=(0, top),
    )


def solve(q: Draft, task: str, beta: Number, centres: Column, sds: Column) -> None:
    count = 6 if task == "consistent" else 3
    q.require(len(centres) == len(sds) == count, f"this task needs {count} centres and {count} sds")
    q.require(all(sd > 0 for sd in sds), "sds must be positive")
    q.prefer_within("beta", beta, q.story.slope)
    if task == "consistent":
        over_sample_sizes(q, beta, centres, sds)
    else:
        at_one_sample_size(q, task, beta, centres, sds)


def at_one_sample_size(q: Draft, task: str, beta: Number, centres: Column, sds: Column) -> None:
    biases = [centre - beta for centre in centres]
    q.require(all(b == 0 or abs(b) >= max(sds) for b in biases), "a bias is too small to see")
    sides = [bool(b > 0) - bool(b < 0) for b in biases]
    fitting = sorted((i for i in range(3) if sides[i] in WANTED[task]), key=lambda i: sds[i])
    if task == "efficient":
        q.require(len(fitting) >= 2, "two of the centres must equal beta")
        q.require(sds[fitting[1]] >= 1.4 * sds[fitting[0]], "the unbiased curves are too alike in width")
        q.show(winner=fitting[0] + 1)
    else:
        q.require(len(fitting) <= 1, f"more than one estimator fits the task {task}")
    q.choose("which", PLACES[fitting[0]] if fitting else "none")
    plot(q, beta, centres, sds, [f"Estimator {i}" for i in (1, 2, 3)])
    readings = [f"Estimator {i} is centred {SIDE_READINGS[side]}." for i, side in enumerate(sides, 1)]
    if task == "efficient":
        readings[fitting[0]] += " No unbiased estimator here has a narrower curve."
        for i in fitting[1:]:
            readings[i] += " But another unbiased estimator has a narrower curve."
    q.show(readings=readings)


def over_sample_sizes(q: Draft, beta: Number, centres: Column, sds: Column) -> None:
    paths = []
    for i in (1, 2):
        own, widths = centres[3 * i - 3 : 3 * i], sds[3 * i - 3 : 3 * i]
        biases = [centre - beta for centre in own]
        found = [name for name, lefts in PATHS.items() if biases == [biases[0] * left for left in lefts]]
        q.require(found, "each estimator's bias must stay the same, or fall to a quarter at each step")
        q.require(widths[0] == 2 * widths[1] == 4 * widths[2], "each estimator's sds must halve at each step")
        q.require(biases[0] == 0 or abs(biases[0]) >= widths[0], "a bias is too small to see")
        paths.append(found[0])
        plot(q, beta, own, widths, [rf"$\n = {size}$" for size in SIZES], f"Estimator {i}")
    q.prefer(centres[:3] != centres[3:], "the two figures look alike")
    first, second = (path != "stuck" for path in paths)
    q.choose("which", [["neither", "second-only"], ["first-only", "both"]][first][second])
    q.show(readings=[f"Estimator {i} {PATH_READINGS[path]}." for i, path in enumerate(paths, 1)])
