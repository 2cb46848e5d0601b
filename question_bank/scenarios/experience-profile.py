from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Positive,
    Quadratic,
    Random,
    Side,
    ask_t,
    coefficients,
    decide_t,
    printed,
    sqrt,
)
from quizgen.engine.study import Model, equation, fit, real_data, subsample

SYMBOLS = {
    "wage": r"\text{wage}",
    "educ": r"\text{educ}",
    "exper": r"\text{exper}",
    "expersq": r"\text{exper}^2",
}


def draw(r: Random) -> Givens:
    data = subsample(real_data("wage1", *SYMBOLS), r.integer(320, 480, step=40), r)
    start, years, side = r.integer(2, 14), r.integer(3, 6), r.choice(["above", "below"])
    weights = {"exper": float(years), "expersq": float((start + years) ** 2 - start**2)}
    m = fit(data, "wage", "educ", "exper", "expersq", robust=True, tests={"change": [weights]})
    change = sum(float(m.b[name]) * weight for name, weight in weights.items())
    # Now and then the estimate lies far out on the side that the alternative does not name.
    t = -r.uniform(1.8, 2.6) if r.chance(0.12) else r.choice([r.uniform(0.8, 1.4), r.uniform(1.75, 2.7)])
    distance = t * change / float(m.tests["change"]) ** 0.5
    return {
        "m": m,
        "span": {"start": start, "stop": start + years},  # tied to the F statistic, so it cannot be set
        "side": side,
        "null": printed(change - distance if side == "above" else change + distance, 2),
    }


def ask_extended(q: Draft) -> None:
    pooled, shape = "wage = b0 + b1*educ + b2*exper + b3*exper^2", "b4*female*exper + b5*female*exper^2"
    q.model(
        "extended",
        f"{pooled} + {shape} + b6*female + u",
        variables=["wage", "educ", "exper"],
        dummies=["female"],
        shift_only=f"{pooled} + b4*female + u",
        same_bend=f"{pooled} + b4*female*exper + b5*female + u",
        same_intercept=f"{pooled} + {shape} + u",
        both_dummies=f"{pooled} + {shape} + b6*female + b7*(1 - female) + u",
        schooling_too=f"{pooled} + {shape} + b6*female + b7*female*educ + u",
    )


def solve(q: Draft, m: Model, span: dict[str, Number], side: Side, null: Positive) -> None:
    start, stop = span["start"], span["stop"]
    curve = Quadratic(q, m, "exper", "expersq", start, stop)
    q.require(curve.square < 0 < curve.linear, "the profile must rise and then fall")
    q.require(curve.ask_turn("peak", "years") < 38, "the peak must lie well within the data")
    per_year = curve.linear + curve.square * (start + stop)
    change = curve.ask_change("change", 3, "dollars an hour", per_year=per_year)
    error = curve.ask_error("error", change, m.tests["change"], 3, printed_error=m.se["exper"])
    linear, total = f"{curve.step}*b2", f"{curve.step}*b2 + {curve.squares}*b3"
    q.hypothesis(
        "guide",
        f"{total} = {null}",
        symbols=coefficients(3),
        against=f"{total} {'>' if side == 'above' else '<'} {null}",
        linear_only=f"{linear} = {null}",
        step_squared=f"{linear} + {curve.step**2}*b3 = {null}",
        change_zero=f"{total} = 0",
    )
    estimated = m._replace(b={"change": change}, se={"change": error})
    backwards = (null - change) / error if change > null else None  # otherwise it is the dropped sign
    # The root of F is the t against zero, and some students go on from that.
    from_root = q.step("against_zero", sqrt(m.tests["change"])) - q.step("null_in_errors", null / error)
    t = ask_t(q, "t", estimated, "change", null, also=[from_root], subtracted_backwards=backwards)
    decide_t(q, "verdict", t, m.df, side=side)
    ask_extended(q)
    q.show(equation=equation(m, SYMBOLS), start=start, stop=stop, years=curve.step, squares=curve.squares)
