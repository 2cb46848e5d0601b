from quizgen.engine import Count, Draft, Givens, Number, Positive, Random, exp, ln, printed, sqrt


def draw(r: Random) -> Givens:
    n, geometric = r.integer(90, 200), r.decimal(*r.story.typical)
    ssr_log = int(n) * r.uniform(0.2, 0.3) ** 2
    ratio = r.uniform(1.08, 1.25) ** int(r.sign())
    return {
        "n": n,
        "mean_y": printed(float(geometric) * r.uniform(1.08, 1.15), 2),
        "mean_log": ln(geometric).round(3),
        "ssr_level": printed(ssr_log * ratio * float(geometric) ** 2, 1),
        "ssr_log": printed(ssr_log, 2),
    }


def solve(
    q: Draft, n: Count, mean_y: Positive, mean_log: Number, ssr_level: Positive, ssr_log: Positive
) -> None:
    q.require(exp(mean_log) < mean_y, "the geometric mean, exp(mean_log), must be below mean_y")
    geometric = q.ask(
        "geometric",
        exp(mean_log),
        arithmetic=mean_y,
        not_exponentiated=mean_log,
        log_of_mean=ln(mean_y),
        base_ten=exp(mean_log * ln(10)),
        times_e=exp(1) * mean_log,
    )
    exact = ssr_level / geometric**2
    scaled = q.ask(
        "scaled",
        exact,
        not_squared=ssr_level / geometric,
        arithmetic_mean=ssr_level / mean_y**2,
        unscaled=ssr_level,
        mean_of_logs=ssr_level / mean_log**2,
        logarithm_taken=ln(ssr_level),
        root_scaled=sqrt(exact),
        per_observation=exact / n,
    )
    q.choose("better", linear=scaled < ssr_log, logarithmic=scaled >= ssr_log)
