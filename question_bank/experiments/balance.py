from math import sqrt

from quizgen.engine import (
    Column,
    Draft,
    Givens,
    NonNegative,
    Random,
    coefficients,
    draw_f,
    f_critical,
    printed,
    table,
)

# How many slopes are zero if the second trial's lottery was run as planned.
RESTRICTIONS = {"traits": 3, "strata": 2, "arms": 2}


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
    design = r.choice(list(RESTRICTIONS))
    f = printed(draw_f(r, RESTRICTIONS[design], None, 0.05), 2)
    return {"task": task, "treated": treated, "control": control, "se": se, "design": design, "f": f}


def solve(
    q: Draft, task: str, treated: Column, control: Column, se: Column, design: str, f: NonNegative
) -> None:
    names = [trait[0].partition(" (")[0] for trait in q.story.traits]
    q.show(names=names)
    q.skip("case" if task == "table" else "table")
    if task == "table":
        ask_table(q, names, treated, control, se)
    ask_joint_test(q, design, f)


def ask_joint_test(q: Draft, design: str, f: NonNegative) -> None:
    count, strata = RESTRICTIONS[design], design == "strata"
    betas = coefficients(2 if design == "arms" else 3)
    tested = [f"b{i}" for i in range(1, count + 1)]
    all_zero, summed = ", ".join(f"{b} = 0" for b in tested), " + ".join(tested)
    null = q.hypothesis(
        "null",
        all_zero,
        symbols=betas,
        intercept_too=f"b0 = 0, {all_zero}",
        only_equal=" = ".join(tested),
        all_equal=" = ".join(["b0", *tested]),
        null_reversed=", ".join(f"{b} != 0" for b in tested),
        intercept_only="b0 = 0",
        sum_is_zero=f"{summed} = 0",
        first_only="b1 = 0",
        towns_too=f"{all_zero}, b3 = 0" if strata else None,
        towns_only="b3 = 0" if strata else None,
    )
    q.hypothesis(
        "alternative",
        " or ".join(f"{b} != 0" for b in tested),
        symbols=betas,
        all_differ=", ".join(f"{b} != 0" for b in tested),
        all_positive=", ".join(f"{b} > 0" for b in tested),
        sum_differs=f"{summed} != 0",
    )
    critical = q.ask(
        "critical",
        q.critical_f(null.count, None, 0.05),
        one_more=f_critical(count + 1, None, 0.05),
        one_fewer=f_critical(count - 1, None, 0.05),
        t_value=1.96,
        chi_squared=count * f_critical(count, None, 0.05),
    )
    q.decide("decision", f, critical)
    q.show(count=count)


def ask_table(q: Draft, names: list[str], treated: Column, control: Column, se: Column) -> None:
    q.require(len(treated) == len(control) == len(se) == 4, "treated, control and se need 4 values each")
    q.require(min(se) > 0, "each se must be positive")
    t = [(a - b) / error for a, b, error in zip(treated, control, se, strict=True)]
    odd = [abs(value) > 3.5 for value in t[:3]]
    q.require(
        sum(odd) <= 1 and sum(abs(value) < 1.96 for value in t[:3]) == 3 - sum(odd),
        "the first three gaps must be within 1.96 standard errors, except that one may be beyond 3.5",
    )
    q.choose("table", first=odd[0], second=odd[1], third=odd[2], none=not any(odd))
    labels = [f"Before: {trait[0]}" for trait in q.story.traits] + [f"After: {q.story.y} ({q.story.unit})"]
    q.show(
        data=table({"Mean": labels, "Treated": treated, "Control": control, "Standard error of gap": se}),
        # The best-balanced trait is not offered as an option, which leaves room for the outcome and for
        # "none".
        unlisted=min(range(3), key=lambda row: abs(t[row])),
        t=[value.round(2) for value in t],
        culprit=names[odd.index(True)] if any(odd) else "",
    )
