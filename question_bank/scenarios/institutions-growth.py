import numpy as np

from quizgen.engine import Draft, Givens, Number, Positive, Random, ask_zero_slopes, decide_f, ln, printed
from quizgen.engine.study import Data, Model, fit, results

LABELS = {
    "growth": "growth",
    "index": "",  # named by the story
    "income": r"$\ln(\text{initial income})$",
    "school": "Schooling",
    "invest": "Investment",
}


def simulate(r: Random, noise: Number) -> Data:
    g, n = r.numpy, int(r.integer(75, 105, step=10))
    quality = g.normal(0, 1.6, n)
    income = 8.4 + 0.4 * quality + g.normal(0, 0.8, n)
    school, invest = np.maximum(1, 1.3 * income - 4.5 + g.normal(0, 1.6, n)), g.normal(22, 5, n)
    inputs = r.choice([0.0, 0.4, 1.6, 1.8]) * (0.14 * (school - 6.5) + 0.05 * (invest - 22))
    catch_up = -r.uniform(0.8, 1.1) * (income - 8.4)
    growth = (
        2.1 + r.uniform(0.65, 0.85) * quality + catch_up + inputs + g.normal(0, 1, n) * (2.3 - income / 7)
    )
    index = np.clip(5 + int(r.story.sign) * quality + g.normal(0, float(noise) ** 0.5, n), 0, 10)
    return {"growth": growth, "index": index, "income": income, "school": school, "invest": invest}


def draw(r: Random) -> Givens:
    noise = r.decimal(0.6, 1.2, places=1)
    data, tests = simulate(r, noise), {"inputs": [{"school": 1}, {"invest": 1}]}
    return {
        "m1": fit(data, "growth", "index", robust=True),
        "m2": fit(data, "growth", "index", "income", robust=True),
        "m3": fit(data, "growth", "index", "income", "school", "invest", robust=True, tests=tests),
        "times": r.integer(2, 5),
        "level": r.choice([0.05, 0.01]),
        "variance": printed(data["index"].var(ddof=1), 1),
        "noise": noise,
        "apart": r.integer(2, 4),
    }


def ask_extended(q: Draft) -> None:
    both = "growth = b0 + b1*index + b2*log(income)"
    q.model(
        "extended",
        f"{both} + b3*index*log(income) + u",
        variables=["growth", "index", "income"],
        no_product=f"{both} + u",
        index_logged=f"{both} + b3*log(index)*log(income) + u",
        growth_logged="log(growth) = b0 + b1*index + b2*log(income) + b3*index*log(income) + u",
        index_dropped="growth = b0 + b1*log(income) + b2*index*log(income) + u",
        index_squared=f"{both} + b3*index^2 + u",
        product_in_levels=f"{both} + b3*index*income + u",
    )


def solve(
    q: Draft,
    m1: Model,
    m2: Model,
    m3: Model,
    times: Number,
    level: Number,
    variance: Number,
    noise: Number,
    apart: Positive,
) -> None:
    q.require(times > 1, "the first country must be the richer one")
    q.require(0 < noise < variance, "the noise must be a part of the index's variance")
    short, long, pull = m1.b["index"], m2.b["index"], m2.b["income"]
    q.prefer(q.story.sign * short > 2 * m1.se["index"], "the index does not predict growth")
    q.prefer(pull < -0.3 and m3.b["income"] < -0.3, "poor countries do not catch up")

    b = m3.b["income"]
    q.ask(
        "richer",
        b * q.step("log_ratio", ln(times), 2),
        unit="percentage points",
        ratio_not_logged=b * times,
        approximated=b * (times - 1),
        over_100=b * ln(times) / 100,
        base_ten=b * ln(times) / ln(10),
        sign_dropped=-b * ln(times),
    )
    ask_zero_slopes(q, "null", list(m3.b)[1:], ["school", "invest"])
    decide_f(q, "inputs", m3.tests["inputs"], 2, m3.df, level)

    bias = q.step("bias", short - long, 3)
    q.prefer(abs(bias) >= 0.1, "the slope hardly moves")
    q.ask(
        "link",
        bias / pull,
        bias_reported=short - long,
        columns_swapped=(long - short) / pull,
        upside_down=pull / (short - long),
        multiplied=(short - long) * pull,
        slopes_added=(short + long) / pull,
    )

    share = (variance - noise) / variance
    corrected = q.ask(
        "corrected",
        short / q.step("reliability", share),
        places=3,
        shrunk_again=short * share,
        not_corrected=short,
        noise_share=short * variance / noise,
        only_the_bias=short / share - short,
        noise_added=short * (variance + noise) / variance,
    )
    q.ask(
        "gap",
        apart * corrected,
        unit="percentage points",
        noisy_slope=apart * short,
        one_point=corrected,
        with_intercept=m1.b["const"] + apart * corrected,
        reversed_order=-apart * corrected,
        # The previous part's mistakes, times `apart`. Otherwise the two keys would be the only pair of
        # options in that ratio, which would give both away.
        shrunk_again=apart * short * share,
        noise_share=apart * short * variance / noise,
        only_the_bias=apart * (short / share - short),
        noise_added=apart * short * (variance + noise) / variance,
    )
    ask_extended(q)
    q.show(table=results([m1, m2, m3], LABELS | {"index": q.story.label}, stars=False))
