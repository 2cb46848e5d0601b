from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Random,
    Side,
    ask_null,
    ask_t,
    decide_t,
    printed,
    sqrt,
)
from quizgen.engine.study import Data, Regression, output, regression


def simulate(r: Random) -> Data:
    g, n, risk = r.numpy, int(r.integer(60, 96, step=12)), float(r.story.risk)
    market, own = g.normal(0.6, 4.4, n), g.normal(0, risk, n)
    # The intercept is set in standard errors, so that it is significant about half the time.
    alpha = r.sign() * r.choice([r.uniform(0.4, 1.4), r.uniform(2.0, 2.5)]) * risk / n**0.5
    return {"share": alpha + r.uniform(*r.story.beta) * market + own - own.mean(), "market": market}


def draw(r: Random) -> Givens:
    m, month = regression(simulate(r), "share", "market"), r.sign() * r.decimal(2.5, 7.5, places=1)
    return {
        "full": m,
        "side": r.choice(["two", r.story.side]),
        "level": r.choice([0.05, 0.1]),
        "month": month,
        "actual": printed(float(m.b["market"] * month) + r.sign() * r.uniform(2, 7), 1),
        "plan": r.choice(["debt", "merger"]),
    }


def solve(q: Draft, full: Regression, side: Side, level: Level, month: Number, actual: Number) -> None:
    out = output(q, full, blank=["ser", "ms_residual"], need=["ssr"])
    m = out.model
    a, b = m.b["const"], m.b["market"]
    q.prefer(b > 0.3 and m.r2 < 0.65, "the share hardly follows the market, or follows it too closely")
    q.prefer(min(abs(b - sqrt(m.r2)), abs(b - a)) > 0.05, "a wrong reading of beta is nearly true")
    q.prefer(abs(m.t("market") ** 2 / m.f - 1) < 0.003, "rounding hides that F is the square of t")
    # The output has the t against zero, and some students go on from that.
    from_output = out["t:market"] - 1 / m.se["market"]
    null = ask_null(q, "null", m, "market", 1, side)
    t = ask_t(q, "t", m, "market", null.value, also=[from_output])
    decide_t(q, "verdict", t, m.df, side=side)
    q.show(tested_t=abs(t) if side == "two" else t, beyond="below" if side == "below" else "above")

    ask_null(q, "pricing", m, "const", slope_zero="b1 = 0")
    p = out["p:const"]
    q.prefer(abs(p - level) >= 0.008, "the p-value is too near the level")
    q.choose("alpha", "reject" if p < level else "fail-to-reject")

    expected = q.ask(
        "expected",
        a + q.step("market_part", b * month),
        unit="%",
        no_intercept=b * month,
        intercept_subtracted=b * month - a,
        swapped=b + a * month,
        one_for_one=a + month,
        as_proportion=a + b * month / 100,
        market_sign=a - b * month,
    )
    q.ask(
        "abnormal",
        actual - expected,
        unit="percentage points",
        reversed_order=expected - actual,
        against_market=actual - month,
        no_intercept=actual - b * month,
        added=actual + expected,
        fitted_value=expected,
    )
    q.ask(
        "ser",
        sqrt(q.step("variance", m.ssr / m.df)),
        unit="percentage points",
        bounds=(0, None),
        no_square_root=m.ssr / m.df,
        over_n=sqrt(m.ssr / m.n),
        over_n_minus_1=sqrt(m.ssr / (m.n - 1)),
        intercept_counted=sqrt(m.ssr / (m.df - 1)),
        not_divided=sqrt(m.ssr),
        root_first=sqrt(m.ssr) / m.df,
    )
    q.show(output=out.text, m=m, p=p)
