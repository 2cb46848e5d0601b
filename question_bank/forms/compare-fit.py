from quizgen.engine import Column, Draft, Givens, Random, table

LEFT = {"level": r"$\text{@}$", "log": r"$\ln(\text{@})$", "root": r"$\sqrt{\text{@}}$"}
RIGHT = {"level": LEFT["level"], "log": LEFT["log"], "quadratic": r"$\text{@}$ and $\text{@}^2$"}
# For each answer, the models that share a dependent variable.
SHARING = {
    "first-second": [1, 2],
    "first-third": [1, 3],
    "second-third": [2, 3],
    "all": [1, 2, 3],
    "none": [],
}


def draw(r: Random) -> Givens:
    sharing = r.choice(list(SHARING.values()))
    common, odd = r.shuffled(["level", "log"])
    left = [common if model in sharing else odd for model in (1, 2, 3)] if sharing else r.shuffled(LEFT)
    right = r.shuffled(RIGHT)
    # The model with the other dependent variable often has the same regressors as one of the rest, which
    # tempts students to compare the two.
    if len(sharing) < 3 and r.chance(0.7):
        right[left.index(odd)] = right[left.index(common)]
    # In rising order of fit. A quadratic nests the straight line, so it cannot fit much worse.
    order = r.choice(
        [("level", "log", "quadratic"), ("level", "quadratic", "log"), ("log", "level", "quadratic")]
    )
    gain = dict(zip(order, r.distinct(0, 6, size=3), strict=True))
    middle = r.integer(25, 60)
    base = {side: middle + r.integer(-6, 6) for side in LEFT}
    fits = [((base[y] + gain[x]) / 100).round(2) for y, x in zip(left, right, strict=True)]
    task = r.choice(["ranking", "statement"])
    return {"task": task, "n": r.integer(120, 900, step=10), "left": left, "right": right, "fits": fits}


def solve(q: Draft, task: str, left: list[str], right: list[str], fits: Column) -> None:
    q.require(len(left) == len(right) == len(fits) == 3, "left, right and fits need three values each")
    q.require(set(left) <= set(LEFT), f"left takes the values {', '.join(LEFT)}")
    q.require(set(right) <= set(RIGHT), f"right takes the values {', '.join(RIGHT)}")
    q.require(max(fits) <= 1, "an adjusted R² cannot exceed 1")
    q.prefer(
        len(set(zip(left, right, strict=True))) == len(set(fits)) == 3, "two models or fits are the same"
    )
    q.skip("statement" if task == "ranking" else "ranking")
    if task == "statement":
        return
    sharing = [model for model, side in enumerate(left, 1) if left.count(side) > 1]
    q.choose("ranking", next(answer for answer, models in SHARING.items() if models == sharing))
    if len(sharing) == 2:
        sides = (
            f"Models {sharing[0]} and {sharing[1]} have the same dependent variable, and the other does not."
        )
    else:
        sides = f"{'All three' if sharing else 'No two'} models have the same dependent variable."
    columns = {
        "Model": ["1", "2", "3"],
        "Dependent variable": [LEFT[side].replace("@", q.story.y) for side in left],
        "Regressors": [RIGHT[side].replace("@", q.story.x) for side in right],
        r"$\bar R^2$": [str(fit) for fit in fits],
    }
    best = max(sharing, key=lambda model: fits[model - 1], default=0)
    q.show(results=table(columns), sides=sides, best=best)
