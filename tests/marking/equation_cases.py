"""Typed hypotheses and models, with the mark that each must get. The page's script is tried on them too.

An outcome is "right", a mistake's id, or "?" and the reason why the answer is sent back.
"""

from pathlib import Path

from msgspec.structs import replace

from quizgen.catalog.bank import Bank
from quizgen.engine.make import Settings, make_question
from quizgen.model.question import Variable
from quizgen.pipeline.model_keys import model_variables
from tests.marking.questions import part, question

BETAS = tuple(Variable(f"b{index}", rf"\beta_{{{index}}}") for index in range(5))
WAGES = model_variables(
    ["wage", "educ", "exper"], ["union"], [["female", "male"], ["north", "south", "west"]]
)
LETTERS = model_variables(["y", "x1", "x2", "y_lag", "t"], ["D"], [])


STATED = Path(__file__).parent / "bank"


def stated(template, mc=False, **givens):
    return make_question(Bank([STATED]).get(f"stated.{template}"), "0", Settings(mc=mc), givens=givens)


def hypothesis(key, against="", variables=BETAS):
    return question(replace(part("p", "hypothesis", key=key, variables=variables), alternative=against))


def model(key, variables=WAGES):
    return question(part("p", "model", key=key, variables=variables))


_CASES = [
    (
        hypothesis("b1 + b2 = 1"),
        {
            "right": [
                "b1 = 1 - b2", "2b1+2b2=2", "H0: β₁ + β₂ = 1", "H₀ : beta_1+beta_2-1=0.", "B1 + B2 == 1",
                r"$H_0: \beta_{1} + \beta_2 = 1$", "0,5b1 + 0,5 b2 = 0,5", "(b1 + b2)/2 = 1/2", "1 = b 2 + beta 1",
                "ß1+ß2=1", "H0 b1+b2=1", "b1 + b2 = 1, 2*b1 = 2 - 2*b2", "null: b1+b2=1",
            ],
            "wrong-value": ["b1 + b2 = 0", "b1 = -b2"],
            "about-the-estimate": [
                "b1hat + b2hat = 1", "β̂₁ + β̂₂ = 1", r"\hat\beta_1 + \hat{\beta}_2 = 1", "b1_hat + b2 = 1",
                "0.4 + 0.7 = 1", "hat(b1) + b2 hat = 1", "beta hat 1 + ^b2 = 1", r"\widehat{\beta_1} + b2 = 1",
            ],
            "extra-restriction": ["b1 = 0.5, b2 = 0.5", "b1 + b2 = 1 and b3 = 0"],
            "equality-left-out": ["b1 + b2 != 1", "b1 + b2 > 1"],
            "empty-hypothesis": ["b1 = b1", "b1 + b2 = 1, b1 + b2 = 0"],
            "wrong": ["b1 - b2 = 1", "b1 = b2 = 1", "b1/b2 = 1"],
            "?equation-wanted": ["b1 + b2 <= 1"],
            "?nonlinear-restriction": ["b1*b2 = 1", "b1^2 = 1"],
            "?relation": ["b1 + b2", "b1 + b2 ~= 1", "constant returns", "b1 = 1, b3"],
            "?symbols": ["b7 = 1", "educ = 0", "__import__('os') = 1"],
            "?one-hypothesis": ["H0: b1 + b2 = 1, H1: b1 + b2 != 1", "b1 + b2 = 1 vs b1 + b2 < 1"],
            "?list-comma": ["b1=0,2b2=1"],
            "?comma": ["b1 = 1,000"],
            "?and-or": ["b1 = 0, b2 = 0 or b3 = 0"],
            "?chain": ["b1 != b2 != 0", "b1 = 1 b2 = 0"],
            "?in-symbols": ["H0 is false", "at least one is not zero"],
            "?undefined-expression": ["b1 = 1/0", "b1 = 9^9^9"],
            "?many-restrictions": ["b0<b1<b2<b3<b4<1"],
            "?long": ["b1 = " + "1" * 300],
            "?empty": ["", "H0:"],
        },
    ),
    (
        hypothesis("b2 = 0, b3 = 0"),
        {
            "right": [
                "b2 = b3 = 0", "b3=0,b2=0", "b2 = 0 and b3 = 0", "b2=0; b3=0", "b2, b3 = 0", "b2 = b3 & b2 + b3 = 0",
                "b2 and b3 are both zero", "b2 = 0, b3 = 0, b2 = b3", "b2 = 0\nb3 = 0", "β₂=0 ∧ β₃=0",
                r"\beta_2 = 0,\ \beta_3 = 0", r"\beta_2 = 0 \text{ and } \beta_3 = 0", "b2=0,0; b3=0,0",
                "b2 = 0 b3 = 0",
            ],
            "missing-restriction": ["b2 = 0", "b2 = b3", "b2 + b3 = 0"],
            "extra-restriction": ["b1 = b2 = b3 = 0"],
            "any-for-all": ["b2 = 0 or b3 = 0"],
            "equality-left-out": ["b2 != 0 or b3 != 0"],
        },
    ),
    (
        hypothesis("b2 != 0 or b3 != 0"),
        {
            "right": [
                "b3 ≠ 0 and/or b2 ≠ 0", "at least one is not zero", "H1: H0 is not true", "not H0", "Not all zero",
                "At least one of b2, b3 is not zero", "at least one of β₂ and β₃ ≠ 0", "b2 != b3 or b3 != 0",
                "b2 or b3 != 0", "b2 != 0 or b3 != 0, or both",
                "at least one βj ≠ 0", "at least one of the coefficients is non-zero",
                "βj ≠ 0 for some j", "at least one β ≠ 0", "not all b = 0", "The null hypothesis is false",
            ],
            "?relation": ["H1 is false", "not Ha", "the alternative is not true"],
            "all-for-any": ["b2 != 0, b3 != 0", "b2 ≠ 0 and b3 ≠ 0"],
            "missing-restriction": ["b2 != 0"],
            "extra-restriction": ["at least one of b1, b2, b3 is not 0"],
            "equality-put-in": ["b2 = b3 = 0"],
        },
    ),
    (
        hypothesis("b1 > 0"),
        {
            "right": ["0 < b1", "Ha: -b1 < 0", "H1: β1>0", r"\beta_1 \gt 0", "3b1 + b2 > b2"],
            "wrong-side": ["b1 < 0", "-b1 > 0"],
            "two-sided-for-one": ["b1 != 0"],
            "equality-put-in": ["b1 >= 0", "b1 = 0", "b1 => 0"],
            "wrong-value": ["b1 > 1"],
            "wrong": ["b2 > 0"],
        },
    ),
    (
        hypothesis("b1 != 1"),
        {
            "right": ["b1 ≠ 1", "b1 <> 1", "b1 =/= 1", r"\beta_1 \neq 1", "b1 < 1 or b1 > 1", "b1 - 1 is not zero"],
            "one-sided-for-two": ["b1 > 1"],
        },
    ),
    (
        hypothesis("b1 = 1", against="b1 > 1"),
        {"right": ["b1 = 1", "b1 <= 1", "1 ≥ b1"], "wrong-side": ["b1 >= 1"], "equality-left-out": ["b1 < 1"]},
    ),
    (hypothesis("b1 <= 1", against="b1 > 1"), {"right": ["b1 = 1", "b1 ≤ 1"], "wrong-side": ["b1 >= 1"]}),
    (hypothesis("b1 = 1", against="b1 != 1"), {"wrong-relation": ["b1 <= 1"]}),
    (
        hypothesis("b1 < 1"),
        {
            "?range-hypothesis": ["-1 < b1 < 1", "|b1| < 1", "b1 > 2, b1 <= 3"],
            "empty-hypothesis": ["b1 < 1, b1 > 1"],
        },
    ),
    (
        hypothesis("b1 != 0"),
        {
            "right": [
                "b1 =! 0", "b1 >< 0", "b1 not = 0", "b1 does not equal 0", "H(1): Beta 1 ≠ 0", "H1; b1 != 0",
                "The alternative hypothesis is that b1 ≠ 0",
            ],
            "equality-put-in": ["b1 equals zero"],
        },
    ),
    (hypothesis("b1 = 1/3"), {"right": ["3b1 = 1"], "?rounded-decimal": ["b1 = 0.333"]}),
    (hypothesis("0 < b1 < 1"), {"right": ["b1 < 1, b1 > 0", "1 > b1 > 0, b1 < 2"], "wrong-relation": ["0 < b1 <= 1"]}),
    (
        hypothesis("mu = 5", variables=(Variable("mu", r"\mu"),)),
        {"right": ["μ = 5"], "about-the-estimate": ["μ̂ = 5", "mu hat = 5"]},
    ),
    (
        model("log(wage) = b0 + b1*educ + b2*female + b3*educ*female + u"),
        {
            "right": [
                "ln(wage) = a + b*educ + c*male + d*male*educ + e",
                "log(wage) = b1*female + b2*male + b3*female*educ + b4*male*educ + u",
                "log(wage) = b0 + (b1 + b3*female)*educ + b2*female",
                "ln wage_i = β₀ + β₁educ_i + δ₀female_i + δ₁(educ_i×female_i) + εᵢ",
                "log(wageᵢ) = β₀ + β₁educᵢ + β₂femaleᵢ + β₃educᵢfemaleᵢ + uᵢ",
                r"\log(\text{wage}_i) = \alpha + \beta_1\text{educ}_i + \beta_2 female_{i}"
                r" + \gamma educ \cdot female + \varepsilon_i",
                "LOG(Wage) = B0 + B1 Educ + B2 Female + B3 Educ x Female + U",
                "lnwage = const + b_educ*educ + b_f*female + b_ef*educ:female + error",
                "100*log(wage) = c0 + c1*(educ - 12) + c2*(1 - male) - c3*female*(educ - 12) + v",
                "log(wage) = u + b1educ + b2female + b3female*educ + b0",
                "log(wage) = mu + theta1*educ + theta2*female + theta3*educ*female + z",
                "log(wage) = w0 + w1*educ + w2*female + w3*educ*female",
                "log(wage) = e0 + e1*educ + e2*female + e3*educ*female + u",
                "log(wage) = b0 + b1*(educ - 50000) + b2*female + b3*educ*female/1000000 + u",
            ],
            "dummy-trap": [
                "log(wage) = b0 + b1*educ + b2*female + b3*male + b4*educ*female + u",
                "log(wage) = b0 + b1*educ + b2*female + b3*educ*male + b4*educ*female + u",
            ],
            "collinear-terms": ["log(wage) = b0 + b1*educ + b2*female + b3*educ*female + b4*female^2 + u"],
            "missing-main-effect": [
                "log(wage) = b0 + b1*educ + b3*educ*female + u",
                "log(wage) = b0 + b1*male + b3*educ*male + u",
            ],
            "missing-interaction": ["log(wage) = b0 + b1*educ + b2*male + u"],
            "missing-intercept": ["log(wage) = b1*educ + b2*female + b3*educ*female + u"],
            "level-for-log": ["wage = b0 + b1*educ + b2*female + b3*educ*female + u"],
            "log-for-level": ["log(wage) = b0 + b1*log(educ) + b2*female + b3*log(educ)*female + u"],
            "log-of-a-dummy": ["log(wage) = b0 + b1*educ + b2*log(female) + b3*educ*female + u"],
            "extra-term": ["log(wage) = b0 + b1*educ + b2*female + b3*educ*female + b4*exper + u"],
            "shared-coefficient": ["log(wage) = b0 + b1*educ + b2*female + b2*educ*female + u"],
            "wrong-outcome": ["exper = b0 + b1*educ + b2*female + b3*educ*female + u"],
            "?variables": ["wage = b0 + b1*schooling + u", "wage = b0 + b1*eduction", "wage = b0 + __import__"],
            "?nonlinear-model": ["log(wage) = b0 + b1*x + u", "wage = b0*educ^b1"],
            "?one-equation": ["b0 + b1*educ", "wage = b0 = 1"],
            "?r-formula": ["log(wage) ~ educ*female", "lm(wage ~ educ, data = d)"],
            "?left-side": ["y = b0 + b1*educ + u", "lwage = b0 + b1*educ + u"],
            "?no-coefficients": ["log(wage) = educ + female + educ*female", "log(wage) = educ + female + u"],
            "?two-intercepts": ["log(wage) = b0 + b1 + b2*educ + u"],
            "?fitted-model": ["log(wage) = β̂₀ + β̂₁educ", "wage_hat = b0 + b1*educ"],
            "?undefined-expression": ["log(wage) = b0 + b1*educ/female + u", "wage = b0 + b1*educ^999"],
            "?symbol-base": ["log10(wage) = b0 + b1*educ", "wage = b0 + b1*log2(educ)"],
            "?change": ["wage = b0 + Δeduc + u", "wage = b0 + b1*educ + Δu"],
            "?many-terms": ["wage = b0 + b1*" + "educ" * 100, "wage = b0" + "+1" * 200],
            "?long": ["wage = b0" + " + b1*educ" * 60],
            "?empty": [" "],
        },
    ),
    (
        model("wage = b0 + b1*south + b2*west + b3*exper + b4*exper^2 + u"),
        {
            "right": [
                "wage = a + b*north + c*west + d*exper + e*exper² + u",
                "wage = a + b*north + c*west + d*exper + e*exper*exper",
                "wage = b1*north + b2*south + b3*west + b4*exper + b5*(exper - 2000)**2 + u",
            ],
            "dummy-trap": ["wage = b0 + b1*north + b2*south + b3*west + b4*exper + b5*exper^2 + u"],
            "missing-term": [
                "wage = b0 + b1*south + b2*west + b3*exper + u", "wage = b0 + b1*south + b3*exper + b4*exper^2",
            ],
        },
    ),
    (
        model("y = b0 + b1*x + b2*z + b3*x*z + u", model_variables(["y", "x", "z"], [], [])),
        {
            "right": ["y = b0 + b1 x + b2 z + b3 x z + u", "y[t] = b0 + b1 x[t] + b2 z[t] + b3 x[t]*z[t] + u[t]"],
            "?x-or-times": ["y = b0 + b1 x + b2 z + b3 (z x x) + u", "y = b0 + b1 x x + b2 x z + b3 x*z + u"],
            "?error-in-product": ["y = b0 + b1*x + b2*z + b3*x*z + u*x", "y = b0 + b1*x + b2*z + b3*x*z + w*x^2"],
        },
    ),
    (
        model("y = b0 + b1*x1 + b2*log(x2)^2 + u", LETTERS),
        {
            "right": [
                "y_i = b0 + b1*x_{i1} + b2*ln^2(x_i2) + u_i", "yᵢ = β₀ + β₁xᵢ₁ + β₂ln²(xᵢ₂) + uᵢ",
            ],
        },
    ),
    (
        model("y - x2 = b0 + b1*(x1 - x2) + u", LETTERS),
        {
            "right": [
                "y = b0 + b1*x1 + (1 - b1)*x2 + u", "Y - X1 = a + b(X2 - X1) + e",
                "y_t = b0 + x_{2t} + b1(x_{1t} - x_2) + u_t",
            ],
            "extra-term": ["y = b0 + b1*x1 + b2*x2 + u"],
            "wrong-outcome": ["y = b0 + b1*(x1 - x2) + u"],
        },
    ),
    (
        model("log(y/x2) = b0 + b1*log(x1/x2) + u", LETTERS),
        {"right": ["ln y - ln x2 = b0 + b1*(ln x1 - ln x2) + u", "log(y) = b0 + b1*log(x1) + (1-b1)*log(x2) + u"]},
    ),
    (
        model("y = b0 + b1*y_lag + b2*t + b3*D + u", LETTERS),
        {
            "right": [
                "y_t = b0 + b1*y_{t-1} + b2*t + d*D + u_t", "y = b0 + b1*y(-1) + b2t + b3*d + u",
                "yₜ = β₀ + β₁yₜ₋₁ + β₂t + β₃Dₜ + uₜ", "y - y_lag = b0 + b1*ylag + b2*t + b3*D + u",
                "y(t) = b0 + b1*y(t-1) + b2*t + b3*D(t) + u(t)", "y_t = a + b*y_t-1 + c*t + d*D + e",
                "y = a + b*y_{-1} + c*t + d*D + e", "y = a + b*(y[-1]) + c*t + d*D", "y = a + b*(y_t-1) + c*t + d*D",
            ],
            "?t-or-subscript": ["y = a + b*y_lag + c*t + d*D(t) + u", "y = a + b*y_lag + c*t + d*Dt + u"],
            "?subscript": ["y = b0 + b1*y_{t+1} + u"],
            "?no-coefficients": ["y = a + b*y_lag + c*t + d*d + u"],
            "?variables": ["y = b0 + b1*y_{t-2} + b2*t + b3*D + u", "y = b0 + b1*x1(-1) + u"],
        },
    ),
    (
        model("y/x1 = b0/x1 + b1 + u", LETTERS),
        {"right": ["y/x1 = b1 + b0*(1/x1) + u/x1", "y/x1 = (a + b*x1 + e)/x1"], "wrong-outcome": ["y = a + b*x1"]},
    ),
    (
        model("log(y/(1 - y)) = b0 + b1*x1 + u", LETTERS),
        {"right": ["ln(y) - ln(1-y) = a + b*x1 + u"], "wrong-outcome": ["ln(y) = a + b*x1 + u"]},
    ),
    (
        hypothesis("b1 = b2 = b3 = b4 = 0"),
        {
            "right": [
                "b1 = ... = b4 = 0", "b1, …, b4 = 0", "β₁ = β₂ = ⋯ = β₄ = 0", r"\beta_{1} = \cdots = \beta_{4} = 0",
                "b1=0,...,b4=0", "b1, b2, ... b4 are all zero", "0 = b1 = ··· = b4", "b1 = 0, b2 = ... = b4 = 0",
            ],
            "missing-restriction": ["b2 = ... = b4 = 0", "b1 = ... = b4", "b1 + ... + b4 = 0"],
            "extra-restriction": ["b0 = ... = b4 = 0"],
            "about-the-estimate": ["β̂1 = ... = β̂4 = 0"],
            "?ellipsis": [
                "b1 = ... = 0", "b1 = ... = bk = 0", "b4 = ... = b1 = 0", "b0 = b2 = ... = b4 = 0", "b1 = ... = b99",
                "b1 = 1, ..., b4 = 4", "b0 + b1 = ... = b4", "b1 ... b4 = 0",
            ],
            "?symbols": ["b1 = ... = b6 = 0"],
        },
    ),
    (
        hypothesis("b1 != 0 or b2 != 0 or b3 != 0"),
        {
            "right": ["b1 != 0 or ... or b3 != 0", "at least one of b1, ..., b3 is not 0", "b1, b2, b3 not all zero"],
            "all-for-any": ["b1 != 0, ..., b3 != 0"],
            "missing-restriction": ["b1 and b2 are not both zero"],
        },
    ),
    (
        hypothesis("b1 + b2 + b3 + b4 = 1"),
        {
            "right": ["b1 + ... + b4 = 1", "1 = b1+b2+…+b4", "(b1 + ... + b4)/4 = 0.25"],
            "?ellipsis": ["2*b1 + ... + b4 = 1", "b1 - b2 + ... + b4 = 1", "b1 + ... + b4/4 = 1"],
        },
    ),
    (
        hypothesis("b1 = 3*b2"),
        {
            "right": ["b1/b2 = 3", "1/3 = b2/b1", r"\frac{\beta_1}{\beta_2} = 3", "-b1/(3*b2) = -1"],
            "wrong": ["b2/b1 = 3", "b1/b2 = 3.01"],
            "equality-left-out": ["b1/b2 != 3"],
            "?rounded-decimal": ["b2/b1 = 0.333", "b2 = 0.33*b1"],
            "?nonlinear-restriction": ["b1/b2 > 3", "b1/b2 = 0", "b1/b2 = b3", "b1/b2^2 = 3"],
            "?undefined-expression": ["b1/b2 = 1/0"],
        },
    ),
    (
        hypothesis("v2 > v1", variables=tuple(Variable(f"v{i}", f"v_{i}", positive=True) for i in (1, 2))),
        {
            "right": ["v2/v1 > 1", "v1/v2 < 1", "1 < v2/v1"],
            "wrong-side": ["v1/v2 > 1"],
            "equality-put-in": ["v1/v2 = 1"],
            "?nonlinear-restriction": ["v2/(v1 - v2) > 1"],
        },
    ),
    (
        hypothesis("p = 0.31", variables=(Variable("p", "p"),)),
        {
            "right": ["p = 31%", r"p = 31\%", "31,0 % = p", "p = 31 per cent"],
            "wrong-value": ["p = 0.31%", "p = 31", "p = 30%"],
            "?symbols": ["p = 62/2%"],
        },
    ),
    (hypothesis("p = 31", variables=(Variable("p", "p"),)), {"?percent-value": ["p = 31%"]}),
    (hypothesis("percent = 5", variables=(Variable("percent", "c"),)), {"right": ["percent = 5"]}),
    (hypothesis("b1 = 0.05"), {"?percent-value": ["b1 = 5%"]}),
    (
        model("log(y) = b0 + b1*log(x1) + b2*log(x2) + u", LETTERS),
        {
            "right": [
                "log(y) = log(A) + b1*log(x1) + b2*log(x2) + u", "ln y = lnA + α ln x1 + β ln x2 + ln u",
                "ln y = ln σ² + b1 ln x1 + b2 ln x2 + v", "ln y = b1 ln x1 + b2 ln x2 + ln(b0)",
            ],
            "missing-intercept": ["log(y) = b1*log(x1) + b2*log(x2) + log(u)"],
            "?nonlinear-model": [
                "log(y) = log(b1) + b1*log(x1) + b2*log(x2) + u", "log(y) = b0 + b1*log(x1) + b2*log(x2) + log(z)",
                "log(y) = b0 + log(K)*log(x1) + b2*log(x2) + u", "log(y) = exp(a) + b1*log(x1) + b2*log(x2) + u",
            ],
            "?two-intercepts": ["log(y) = b0 + log(A) + b1*log(x1) + b2*log(x2) + u"],
        },
    ),
    (
        model("y = b0 + b1*x1 + b2*x2 + b3*x3 + u", model_variables(["y", "x1", "x2", "x3", "x4"], [], [])),
        {
            "right": ["y = b0 + b1*x1 + ... + b3*x3 + u", r"y = \beta_0 + \beta_1 x_1 + \dots + \beta_3 x_3 + u"],
            "extra-term": ["y = β₀ + β₁x₁ + β₂x₂ + … + β₄x₄ + u"],
            "missing-term": ["y = b0 + b1*(x1 + ... + x3) + u"],
            "?ellipsis": ["y = b0 + b1*x1 + ... + b2*x3 + u", "y = b0 + ... + b3*x3 + u", "y = b0 + b1*x1 + ... + u"],
        },
    ),
    (
        model("dy = b0 + b1*dx + u", model_variables(["dy", "dx", "area"], [], [])),
        {
            "right": [
                "Δy = δ + β1Δx + Δu", "∆Y_i = a + b ∆X_i + ∆ε_i", r"\Delta y = a + b \Delta x + \Delta u",
                "dy = b0 + b1*dx + du", "dy = a + b*dx + u2 - u1", "dy = v0 + b*dx + u",
            ],
            "missing-intercept": ["Δy = b1*Δx + Δu"],
            "?two-errors": ["dy = b1*dx + u2 - u1", "dy = b1*dx + u_i + e_it"],
            "?varying-intercept": ["dy = b1*dx + a_i + u", "Δy = αᵢ + βΔx + u"],
            "?change": ["Δy = b0 + b1*Δx + b2*Δarea + u"],
        },
    ),
    (
        model("dy = b0 + b1*t + b2*y_lag + b3*dy_lag + u", model_variables(["dy", "t", "y_lag", "dy_lag"], [], [])),
        {
            "right": ["Δy_t = α + β_1t + δy_{t-1} + γΔy_{t-1} + e_t", "Δyt = a + bt + c*y_lag + g*Δy_lag + ut"],
            "missing-term": ["Δy = a + b*t + g*Δy(-1) + u"],
            "?no-coefficients": ["dy = a + b*t + Δy_lag + g*dy_lag + u"],
        },
    ),
]  # fmt: skip
CASES = [
    (asked, text, outcome)
    for asked, outcomes in _CASES
    for outcome, texts in outcomes.items()
    for text in texts
]

# t = (2 - 0.5)/0.25 = 6, or 8 against a null of zero. The model has 3 slopes, which leave 196 degrees of freedom.
ONE_SIDED, GAP = stated("one-sided", estimate="2", se="0.25", claim="0.5"), stated("gap", n="200")
FOLLOWED = [
    (ONE_SIDED, {"null": "b1 <= 0.5", "alternative": "b1 > 0.5", "t": "6"}, "right right right"),
    (ONE_SIDED, {"null": "2*b1 = 0", "alternative": "b1 > 0", "t": "8"}, "wrong followed followed"),
    (ONE_SIDED, {"null": "1 >= b1", "alternative": "b1 > 1", "t": "4"}, "wrong followed followed"),
    (ONE_SIDED, {"null": "b1 = 0", "alternative": "b1 > 0.5", "t": "6"}, "wrong right right"),
    (ONE_SIDED, {"null": "b1 = 0", "alternative": "b1 < 0", "t": "4"}, "wrong wrong wrong"),
    (ONE_SIDED, {"null": "b1 = 0.5", "alternative": "b1 > 0", "t": "8"}, "right wrong wrong"),
    (ONE_SIDED, {"null": "b1 >= 0", "alternative": "b1 > 0"}, "wrong wrong"),
    (ONE_SIDED, {"null": "b2 = 0", "t": "8"}, "wrong wrong"),
    (ONE_SIDED, {"null": "b1 = 2", "t": "0"}, "wrong wrong"),  # a t of 0 takes no work
    (GAP, {"specification": "log(wage) = b0 + b1*educ + b2*male + u", "df": "197"}, "wrong followed"),
    (GAP, {"specification": "log(wage) = b0 + b1*educ + u", "df": "197"}, "wrong wrong"),
    (GAP, {"null": "b3 = 0", "alternative": "b3 != 0", "restrictions": "1"}, "wrong followed followed"),
    (GAP, {"null": "b1 = b2 = b3 = 0", "alternative": "not H0", "restrictions": "3"}, "wrong right followed"),
    (GAP, {"null": "b2 = b3 = 0, b2 = -b3", "restrictions": "3"}, "right wrong"),
]
