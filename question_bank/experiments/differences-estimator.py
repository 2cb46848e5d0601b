from quizgen.engine import Draft, Givens, Number, Random, Whole, printed, table


def draw(r: Random) -> Givens:
    n, percent = r.choice([200, 300, 400, 500, 600, 800]), r.choice([20, 25, 40, 60])
    second = r.choice(["control", "control", "whole"])
    effect, level = r.uniform(*r.story.effect), r.uniform(*r.story.level)
    chance_gap = r.sign() * r.uniform(0.04, 0.12) * float(r.story.sd)
    before = level + r.sign() * r.uniform(0.3, 0.8) * effect
    share = percent / 100 if second == "whole" else 0  # of the treated, in the table's second row
    return {
        "n": n,
        "n1": n * percent // 100,
        "second": second,
        "before_treated": printed(before + chance_gap, 1),
        "after_treated": printed(level + effect, 1),
        "before_second": printed(before + share * chance_gap, 1),
        "after_second": printed(level + share * effect, 1),
        "design": r.choice(["percent", "arms", "factorial", "offer"]),
    }


def solve(
    q: Draft,
    n: Whole,
    n1: Whole,
    second: str,
    before_treated: Number,
    after_treated: Number,
    before_second: Number,
    after_second: Number,
    design: str,
) -> None:
    q.require(0 < n1 < n, "n1 counts the treated, so it lies between 0 and n")
    whole, share = second == "whole", n1 / n
    earlier, control = before_second, after_second
    if whole:
        earlier = (before_second - share * before_treated) / (1 - share)
        rest = q.step("rest", after_second - q.step("weighted", share * after_treated))
        control = q.step("control", rest / (1 - share))
    q.require(min(before_treated, after_treated, earlier, control) > 0, "each group's means must be positive")
    gap = after_treated - control
    slope = q.ask(
        "slope",
        gap,
        unit=q.story.unit,
        may_coincide=True,
        treated_mean=after_treated,
        before_after=after_treated - before_treated,
        control_change=control - earlier,
        reversed=-gap,
        double_difference=gap - (before_treated - earlier),
        baseline_gap=before_treated - earlier,
        against_whole=gap * (1 - share),
        equal_groups=2 * (after_treated - after_second) if whole else None,
        shares_swapped=(after_treated - after_second) / share if whole else None,
    )
    percent = 100 * slope / control
    q.ask(
        "percent",
        percent,
        places=1,
        unit="%",
        # A wrong slope comes from a wrong mean for the controls, which is then the base too.
        also=[100 * slope / (after_treated - slope)] if whole else [],
        may_coincide=True,
        treated_base=100 * slope / after_treated,
        earlier_base=100 * slope / before_treated,
        before_after=100 * (after_treated / before_treated - 1),
        control_change=100 * (control / earlier - 1),
        percent_keeps_one=100 + percent,
        percent_as_proportion=slope / control,
        in_units=slope,
        reversed=-100 * slope / after_treated,
    )
    columns: dict[str, list[object]] = {
        "Group": ["Treated", "Whole sample" if whole else "Control"],
        "Before the trial": [before_treated, before_second],
        "After the trial": [after_treated, after_second],
    }
    q.show(data=table(columns), control=control)
    ask_specification(q, design)


def ask_specification(q: Draft, design: str) -> None:
    if design == "percent":
        q.model(
            "specification",
            "log(outcome) = b0 + b1*treated + u",
            variables=["outcome"],
            categories=[["treated", "control"]],
            in_levels="outcome = b0 + b1*treated + u",
            every_dummy="log(outcome) = b0 + b1*treated + b2*control + u",
            levels_and_every_dummy="outcome = b0 + b1*treated + b2*control + u",
        )
    elif design == "arms":
        q.model(
            "specification",
            "outcome = b0 + b1*brief + b2*full + u",
            variables=["outcome"],
            categories=[["control", "brief", "full"]],
            every_dummy="outcome = b0 + b1*brief + b2*full + b3*control + u",
            arms_pooled="outcome = b0 + b1*(brief + full) + u",
            arms_as_doses="outcome = b0 + b1*(brief + 2*full) + u",
            arm_left_out="outcome = b0 + b1*full + u",
        )
    elif design == "factorial":
        q.model(
            "specification",
            "outcome = b0 + b1*treated + b2*cash + b3*treated*cash + u",
            variables=["outcome"],
            dummies=["treated", "cash"],
            effects_add="outcome = b0 + b1*treated + b2*cash + u",
            product_only="outcome = b0 + b1*treated*cash + u",
            no_cash_effect="outcome = b0 + b1*treated + b2*treated*cash + u",
            no_treatment_effect="outcome = b0 + b1*cash + b2*treated*cash + u",
        )
    else:
        q.model(
            "specification",
            "outcome = b0 + b1*offered + u",
            variables=["outcome"],
            dummies=["offered", "received"],
            by_receipt="outcome = b0 + b1*received + u",
            receipt_held_fixed="outcome = b0 + b1*offered + b2*received + u",
            takers_only="outcome = b0 + b1*offered*received + u",
        )
