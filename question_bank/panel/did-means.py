from quizgen.engine import Draft, Givens, Positive, Random, table


def draw(r: Random) -> Givens:
    start = r.decimal(35, 55, places=1)
    gap, trend = r.sign() * r.decimal(2, 9, places=1), r.sign() * r.decimal(1, 7, places=1)
    effect = r.story.sign * r.decimal(1, 6, places=1)
    return {
        "treated_before": (start + gap).round(1),
        "treated_after": (start + gap + trend + effect).round(1),
        "control_before": start,
        "control_after": (start + trend).round(1),
        "treated_first": r.chance(),
        "scale": r.choice(["level", "level", "log"]),
    }


def _ask_specification(q: Draft, scale: str) -> None:
    y, other = ("log(y)", "y") if scale == "log" else ("y", "log(y)")
    q.model(
        "specification",
        f"{y} = b0 + b1*treated + b2*after + b3*treated*after + u",
        variables=["y"],
        categories=[["treated", "control"], ["after", "before"]],
        no_interaction=f"{y} = b0 + b1*treated + b2*after + u",
        interaction_alone=f"{y} = b0 + b1*treated*after + u",
        no_period=f"{y} = b0 + b1*treated + b2*treated*after + u",
        no_group=f"{y} = b0 + b1*after + b2*treated*after + u",
        dummy_trap=f"{y} = b0 + b1*treated + b2*control + b3*after + b4*treated*after + u",
        other_scale=f"{other} = b0 + b1*treated + b2*after + b3*treated*after + u",
        other_scale_no_interaction=f"{other} = b0 + b1*treated + b2*after + u",
    )


def solve(
    q: Draft,
    treated_before: Positive,
    treated_after: Positive,
    control_before: Positive,
    control_after: Positive,
    treated_first: bool,
    scale: str,
) -> None:
    change, trend = treated_after - treated_before, control_after - control_before
    before, after = treated_before - control_before, treated_after - control_after
    effect = q.ask(
        "effect",
        change - trend,
        places=1,
        unit=q.story.unit,
        after_gap=after,
        treated_change=change,
        changes_added=change + trend,
        reversed=trend - change,
        control_change=trend,
        before_gap=before,
        gaps_added=before + after,
        trend_from_gap=after - trend,
        diagonal=treated_after - control_before,
    )
    q.ask(
        "without",
        treated_after - effect,
        places=1,
        unit=q.story.unit,
        bounds=(0.6 * treated_before, 1.6 * treated_before),  # an option far from the means tempts nobody
        no_trend=treated_before,
        control_level=control_after,
        effect_added=treated_after + effect,
        trend_subtracted=treated_before - trend,
        trend_on_later=treated_after + trend,
        trend_removed=treated_after - trend,
        gap_reversed=control_after - before,
        from_earlier=treated_before - effect,
        from_control=control_after - effect,
        observed=treated_after,
    )
    _ask_specification(q, scale)
    groups = [("Treated", [treated_before, treated_after]), ("Control", [control_before, control_after])]
    rows = dict(groups if treated_first else groups[::-1])
    q.show(means=table({"Group": ["Before", "After"], **rows}, across=True), change=change, trend=trend)
