from quizgen.engine import Draft, Givens, Number, Random


def draw(r: Random) -> Givens:
    treated, control = r.decimal(35, 65, places=1), r.decimal(35, 65, places=1)
    trend, effect = r.sign() * r.decimal(2, 8, places=1), r.story.sign * r.decimal(2, 9, places=1)
    return {
        "treated_before": treated,
        "treated_after": treated + trend + effect,
        "control_before": control,
        "control_after": control + trend,
    }


def solve(
    q: Draft, treated_before: Number, treated_after: Number, control_before: Number, control_after: Number
) -> None:
    treated, control = treated_after - treated_before, control_after - control_before
    q.prefer(abs(treated_before - control_before) > 3, "the two lines start too close together to draw")
    for part, own, other in [("treated", treated, control), ("control", control, treated)]:
        q.ask(
            part,
            own,
            places=1,
            unit=q.story.unit,
            reversed=-own,
            other_group=other,
            gap_after=treated_after - control_after,
            gap_before=treated_before - control_before,
            both_groups=(treated + control) / 2,
            double_difference=treated - control,
        )
    q.show(counterfactual=treated_before + control, effect=treated - control)
