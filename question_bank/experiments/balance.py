from math import sqrt

from quizgen.engine import Column, Draft, Givens, Random, printed, table


def draw(r: Random) -> Givens:
    story, each, odd = r.story, r.choice([300, 400, 500, 600]), r.integer(0, 3)
    rows = [(typical, sd, places) for _, typical, sd, places in story.traits]
    rows.append((r.uniform(*story.level), story.sd, 2))
    treated, control, se = [], [], []
    for row, (typical, sd, places) in enumerate(rows):
        error = float(sd) * sqrt(2 / each) * r.uniform(0.9, 1.1)
        gap = r.sign() * error * (r.uniform(4.3, 6) if row == odd else r.uniform(0.2, 1.4))
        control.append(printed(float(typical) * r.uniform(0.95, 1.05), places))
        treated.append(printed(float(control[-1]) + (gap if row < 3 else r.uniform(*story.effect)), places))
        se.append(printed(error, places))
    task = r.choice(["table", "case", "case"])
    return {"task": task, "treated": treated, "control": control, "se": se}


def solve(q: Draft, task: str, treated: Column, control: Column, se: Column) -> None:
    q.skip("case" if task == "table" else "table")
    if task == "case":
        return
    q.require(len(treated) == len(control) == len(se) == 4, "treated, control and se need 4 values each")
    q.require(min(se) > 0, "each se must be positive")
    t = [(a - b) / error for a, b, error in zip(treated, control, se, strict=True)]
    odd = [abs(value) > 3.5 for value in t[:3]]
    q.require(
        sum(odd) <= 1 and sum(abs(value) < 1.96 for value in t[:3]) == 3 - sum(odd),
        "the first three gaps must be within 1.96 standard errors, except that one may be beyond 3.5",
    )
    q.choose("table", first=odd[0], second=odd[1], third=odd[2], none=not any(odd))
    names = [trait[0].partition(" (")[0] for trait in q.story.traits]
    labels = [f"Before: {trait[0]}" for trait in q.story.traits] + [f"After: {q.story.y} ({q.story.unit})"]
    q.show(
        data=table({"Mean": labels, "Treated": treated, "Control": control, "Standard error of gap": se}),
        names=names,
        # The best-balanced trait is not offered as an option, which leaves room for the outcome and for
        # "none".
        unlisted=min(range(3), key=lambda row: abs(t[row])),
        t=[value.round(2) for value in t],
        culprit=names[odd.index(True)] if any(odd) else "",
    )
