from quizgen.engine import Count, Draft, Givens, Number, Random, Whole, coefficients, number, printed

# Patterns of lags. The first four are asked, and each is a mistake for the others.
THEORIES = {
    "delayed": "y = b0 + b1*x_lag + b2*x_lag2 + u",
    "geometric": "y = b0 + b1*y_lag + b2*x + u",
    "delayed-geometric": "y = b0 + b1*y_lag + b2*x_lag + u",
    "equal": "y = b0 + b1*(x + x_lag) + u",
    "static": "y = b0 + b1*x + u",
    "one-delay": "y = b0 + b1*x_lag + u",
    "difference": "y = b0 + b1*(x - x_lag) + u",
    "one-lag": "y = b0 + b1*x + b2*x_lag + u",
    "two-lags": "y = b0 + b1*x + b2*x_lag + b3*x_lag2 + u",
    "both-lags": "y = b0 + b1*y_lag + b2*x + b3*x_lag + u",
}


def draw(r: Random) -> Givens:
    # Either a lag of y or a second lag of x. The story's long-run effect is shared out over the terms.
    phi = r.decimal(0.25, 0.75) if r.chance(0.6) else number(0)
    weights = [r.uniform(2, 5), r.uniform(1.5, 4), r.uniform(0.6, 1.5) if phi == 0 else 0]
    scale = r.uniform(*r.story.total) * float(1 - phi) / sum(weights)
    return {
        "a": printed(r.uniform(*r.story.level) * float(1 - phi), 1),
        "phi": phi,
        **{f"b{lag}": printed(scale * weight, 2) for lag, weight in enumerate(weights)},
        "change": r.integer(*r.story.change),
        "claim": 0 if r.chance(0.35) else r.decimal(*r.story.total).round(0),
        "theory": r.choice(list(THEORIES)[:4]),
    }


def _ask_long_run_null(q: Draft, claim: Whole, feedback: bool, terms: int) -> None:
    on_x = [f"b{1 + feedback + lag}" for lag in range(terms)]
    total = " + ".join(on_x)
    q.hypothesis(
        "null",
        f"{total} = {claim}*(1 - b1)" if feedback and claim != 0 else f"{total} = {claim}",
        symbols=coefficients(max(3, feedback + terms)),
        impact_only=f"{on_x[0]} = {claim}",
        last_only=f"{on_x[-1]} = {claim}",
        each_one=", ".join(f"{slope} = {claim}" for slope in on_x),
        lags_only=f"{' + '.join(on_x[1:])} = {claim}" if terms == 3 else None,
        no_feedback=f"{total} = {claim}",
        one_plus_feedback=f"{total} = {claim}*(1 + b1)" if feedback and claim != 0 else None,
        impact_with_feedback=f"b2 = {claim}*(1 - b1)" if feedback and claim != 0 else None,
        mean_effect=None if feedback else f"({total})/{terms} = {claim}",
        intercept_summed=f"b0 + {total} = {claim}",
        each_zero=", ".join(f"{slope} = 0" for slope in on_x) if claim != 0 else None,
        impact_zero=f"{on_x[0]} = 0" if claim != 0 else None,
        every_slope_zero=", ".join(f"{slope} = 0" for slope in ["b1", *on_x]) if feedback else None,
        feedback_summed=f"b1 + {total} = {claim}" if feedback else None,
    )


def solve(
    q: Draft,
    a: Number,
    phi: Number,
    b0: Number,
    b1: Number,
    b2: Number,
    change: Count,
    claim: Whole,
    theory: str,
) -> None:
    q.require(abs(phi) < 1, "phi must lie strictly between -1 and 1, or y never settles")
    feedback, total = bool(phi != 0), b0 + b1 + b2
    last, terms = (b2, 3) if b2 != 0 else (b1, 2)
    scale = change / (1 - phi)
    impact = q.ask(
        "impact",
        b0 * change,
        unit=q.story.unit,
        long_run=total * scale,
        lags_added=(b0 + b1) * change,
        first_lag=b1 * change,
        feedback_too_early=b0 * scale if feedback else None,
        damped=b0 * phi * change if feedback else None,
        with_intercept=a + b0 * change,
        per_unit=b0,
        sign_dropped=-b0 * change if b0 < 0 else None,
    )
    multiplier = q.step("multiplier", total / (1 - phi))
    q.ask(
        "long-run",
        (impact + (b1 + b2) * change) / (1 - phi),
        unit=q.story.unit,
        impact=impact,
        last_lag=last * scale,
        current_left_out=(total - b0) * scale if terms == 3 else None,
        last_left_out=(total - last) * scale,
        averaged=total / terms * scale,
        feedback_forgotten=total * change if feedback else None,
        over_phi=total / phi * change,
        one_plus_phi=total / (1 + phi) * change if feedback else None,
        phi_in_sum=(total + phi) * scale if feedback else None,
        running_totals=None if feedback else (3 * b0 + 2 * b1 + b2) * change,
        with_intercept=(a + total * change) / (1 - phi),
        per_unit=multiplier,
    )
    later = b1 * change + q.step("carried-over", phi * impact, places=3)
    q.ask(
        "temporary",
        later,
        unit=q.story.unit,
        permanent=later + impact,
        impact=impact,
        long_run=total * scale,
        feedback_forgotten=b1 * change if feedback else None,
        lag_forgotten=phi * impact if feedback else None,
        second_lag=b2 * change if terms == 3 else None,
        from_last_period=later - impact,
        feedback_in_full=later / (1 - phi) if feedback else None,
        per_unit=later / change,
    )
    _ask_long_run_null(q, claim, feedback, terms if feedback else 3)
    q.model("specification", THEORIES[theory], variables=["y", "x", "y_lag", "x_lag", "x_lag2"], **THEORIES)
