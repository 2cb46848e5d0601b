from quizgen.engine import Draft, End, Givens, Number, Positive, Random, exp, printed, sqrt


def draw(r: Random) -> Givens:
    estimate = r.decimal(*r.story.estimates)
    return {
        "estimate": estimate,
        "se": printed(float(estimate) * r.uniform(0.05, 0.13), 3),
        "end": r.choice(["lower", "upper"]),
    }


def function_and_derivative(name: str, b: Number) -> tuple[Number, Number]:
    if name == "odds-ratio":
        return exp(b), exp(b)
    if name == "percent":
        return 100 * (exp(b) - 1), 100 * exp(b)
    if name == "multiplier":
        return 1 / (1 - b), 1 / (1 - b) ** 2
    if name == "duration":
        return 1 / b, -1 / b**2
    if name == "odds":
        return b / (1 - b), 1 / (1 - b) ** 2
    return b**2, 2 * b


def solve(q: Draft, estimate: Positive, se: Positive, end: End) -> None:
    low, high = q.story.estimates
    q.require(low <= estimate <= high, "the estimate must lie in the story's range")
    value, derivative = function_and_derivative(q.story.id, estimate)
    value, slope = q.step("value", value), q.step("slope", derivative)
    error = q.ask(
        "error",
        abs(slope) * se,
        places=3,
        may_coincide=True,
        unchanged=se,
        function_of_se=function_and_derivative(q.story.id, se)[0],
        derivative_squared=slope**2 * se,
        variance_reported=slope**2 * se**2,
        derivative_not_squared=sqrt(abs(slope)) * se,
        value_for_derivative=value * se,
        se_as_variance=abs(slope) * sqrt(se),
    )
    side = 1 if end == "upper" else -1
    q.ask(
        "limit",
        value + side * 1.96 * error,
        other_end=value - side * 1.96 * error,
        original_se=value + side * 1.96 * se,
        critical_value_omitted=value + side * error,
        original_centre=estimate + side * 1.96 * error,
        margin_only=1.96 * error,
        se_omitted=value + side * 1.96,
    )
