"""For each template, the world in which its formulas must hold, and the exceptions with their reasons.

A template that is not here has an empty world, so its first identity fails until it is given one.
Formulas are written as in the template. An entry that nothing needs any more is a fault too.
"""

from tests.bank.identities import topic_worlds as topic
from tests.bank.identities.judge import Case, Context
from tests.bank.identities.worlds import (
    at_the_mean,
    minimising,
    population,
    regression,
    samples,
    three_groups,
    trial,
    two_variables,
)

CONDITION = "a condition or a supposition, not a claim"
REFUTED = "quoted in order to be refuted"
REMARK = "an expression in feedback, about which only the words make a claim"
DEFINITION = "a definition, with nothing to check it against"

ANY_ERRORS, ZERO_MEAN = samples(), samples("zero")
ANY_POPULATION, EXOGENOUS = three_groups(), three_groups("zero")
COIN, SELF_SELECTED = trial([0.5, 0.5, 0.5]), trial([0.2, 0.5, 0.9])
U_SHAPED = population([1, 2, 3], [1, -2, 1], [1, 1, 1])
COIN_TIMES_X = population([1, 1, 3, 3], [1, -1, 3, -3], [1] * 4)
COIN_TIMES_X = COIN_TIMES_X.plus({"v": COIN_TIMES_X["u"] / COIN_TIMES_X["x"]})
ARMS = {r"\x = 1": "names the treated", r"\x = 0": "names the untreated"}

FROM_ANY_ERRORS = {"general": ANY_ERRORS, "assumption_removes": (r"\err", r"\res")}
FROM_ANY_POPULATION = {"general": ANY_POPULATION, "assumption_removes": (r"\err", r"\res")}
FROM_SELF_SELECTION = {"general": SELF_SELECTED, "assumption_removes": (r"\mid",)}


def with_numerator(world):
    return world.plus({"A": world["S"] * (world[r"\hat\beta_1"] - world[r"\beta_1"])})


PROOFS = {
    "ols.normal-equations-steps": Context(
        minimising(),
        cases={"With respect to what": Case(verbal="the options are lists of symbols")},
        unchecked={r"\bar\x \sum(\y_i - \bar\y)": REMARK, "-2": "a divisor", "0/0": REMARK},
    ),
    "ols.through-means-steps": Context(
        at_the_mean(),
        cases={
            "Which fact about the residuals": Case(
                true_but={r"\sum \x_i \res_i = 0": "the average has no x·û"}
            ),
        },
        unchecked={r"(\bar\x, \bar\y)": "a point", r"\x_i = \bar\x": CONDITION, r"\y_i = \bar\y": REFUTED},
    ),
    "estimators.slope-decomposition-steps": Context(
        ANY_ERRORS,
        cases={
            "A classmate says": Case(quotes_an_error=True),
            "Which fact allows this": Case(true_but={r"\sum(\y_i - \bar\y) = 0": "it removes the mean of x"}),
        },
        unchecked={
            r"1/\n": REMARK,
            r"-\bar\x \sum \x_i": REMARK,
            r"\bar\x = 0": CONDITION,
        },
    ),
    "estimators.unbiasedness-proof-steps": Context(
        ZERO_MEAN,
        cases={
            "What justifies this step": Case(ANY_ERRORS),
            "Which assumption is enough": Case(
                ANY_ERRORS,
                enough_for=r"\sum w_i \E(\err_i \mid \mathbf{X}) = 0",
                among=(ZERO_MEAN, samples("zero overall"), samples("any", "spherical")),
            ),
            "has not yet assumed anything": Case(ANY_ERRORS),
            "is the population mean of": Case(samples(lambda x, mu: 0.4 * (x - mu))),
            "= 3$ for every $i$": Case(samples(lambda x, mu: 3)),
            "She turns to the intercept": Case(samples(lambda x, mu: 3)),
            "As a first step": Case(ZERO_MEAN),
            "looks at its square": Case(ZERO_MEAN),
            "is curved in the regressor": Case(samples(lambda x, mu: 2 * x**2)),
            "Assume only that": Case(samples("zero overall"), granted=ZERO_MEAN),
            # With a zero mean, the false rule for a ratio happens to give 0 = 0.
            "gives a reason that is false": Case(
                with_numerator(ZERO_MEAN),
                lines_in=with_numerator(ANY_ERRORS),
                granted=with_numerator(ZERO_MEAN),
            ),
            "OLS makes": Case(ANY_ERRORS, granted=samples("any", "orthogonal")),
        },
        unchecked={"1/S": REFUTED, r"1/\n": REMARK, r"3 \sum(\x_i - \bar\x)": REMARK},
        **FROM_ANY_ERRORS,
    ),
    "assumptions.mean-implies-uncorrelated-steps": Context(
        EXOGENOUS,
        cases={
            "Her first line": Case(ANY_POPULATION),
            "What fills the gap": Case(ANY_POPULATION, fills=r"\ldots"),
            "Why may she do so": Case(ANY_POPULATION),
            "before anything is assumed": Case(ANY_POPULATION),
            "Which equals sign needs": Case(signs_in=ANY_POPULATION),
            "She assumes only": Case(three_groups("zero overall"), granted=EXOGENOUS),
            "Suppose that $\\Cov(\\x, \\err) > 0$": Case(three_groups("zero overall")),
            "she knows only that": Case(three_groups("uncorrelated")),
            "does **not** follow": Case(seeks_false=True),
            "must then be zero": Case(equals="0"),
            "She assumes the condition, and takes": Case(EXOGENOUS),
            "She assumes the condition, and asks": Case(EXOGENOUS),
            "She assumes the condition, and wants the unconditional": Case(EXOGENOUS),
            "with equal probability": Case(U_SHAPED),
            "toss of a fair coin": Case(COIN_TIMES_X),
            "With which functions": Case(EXOGENOUS.plus({"g": EXOGENOUS["x"] ** 2})),
            "mean is 4 at every value": Case(population([1, 1, 3, 3], [3, 5, 2, 6], [1] * 4)),
            "mean rises steadily": Case(ANY_POPULATION),
        },
        unchecked={
            r"\Cov(\x, \err) = \E(\x \err)": "its case assumes that E(u) = 0, and it is judged there",
            r"\Var(\err)": REMARK,
            r"\intercept + \slope \E(\x)": REMARK,
        },
        **FROM_ANY_POPULATION,
    ),
    "experiments.ideal-design": Context(
        COIN,
        unchecked=ARMS | dict.fromkeys((r"\y = \y(1)", r"\y = \y(0)"), "holds in one arm"),
        **FROM_SELF_SELECTION,
    ),
    "experiments.ideal-design-steps": Context(
        COIN,
        cases={
            "in terms of the other variables": Case(SELF_SELECTED),
            "What justifies this?": Case(SELF_SELECTED),
            "What does this step rest on": Case(SELF_SELECTED),
            "Which equals sign can fail": Case(signs_in=SELF_SELECTED),
            "Which of her lines is faulty": Case(seeks_false=True),
            "What is the remainder": Case(SELF_SELECTED, fills="R"),
            "can she still rely on": Case(SELF_SELECTED),
        },
        unchecked=ARMS,
        **FROM_SELF_SELECTION,
    ),
}


def each(world, *templates):
    return dict.fromkeys(templates, Context(world))


OTHERS = {
    **each(
        ANY_ERRORS,
        "ols.algebraic-properties",
        "ols.error-vs-residual",
        "ols.fitted-and-residual",
        "ols.intercept-by-hand",
        "ols.slope-by-hand",
    ),
    **each(
        regression(1),
        "ols.covariance-correlation",
        "ols.interpret-slope",
        "ols.slope-from-moments",
        "fit.r2",
        "fit.sums-of-squares",
        "inference.interval-for-change",
        "inference.one-sided-test",
        "inference.t-test",
        "joint.f-decision",
        "scenarios.air-pollution",
        "scenarios.college-nearby",
    ),
    **each(regression(2), "bias.ovb-size", "multiple.partial-effect", "multiple.predict"),
    **each(
        regression(3),
        "software.fit-statistics",
        "fit.adjusted-r2",
        "fit.adjusted-r2-properties",
        "fit.ser",
        "scenarios.boston-houses",
        "scenarios.okun-regions",
    ),
    **each(topic.all_but_one_tested(), "joint.f-from-r2", "joint.f-from-ssr"),
    **each(
        topic.quadratic(),
        "nonlinear.marginal-effect",
        "nonlinear.se-via-f",
        "nonlinear.turning-point",
        "scenarios.advertising-returns",
        "scenarios.experience-profile",
    ),
    **each(
        topic.auxiliary_regression(),
        "robust.breusch-pagan",
        "robust.white-test",
        "scenarios.loan-default",
        "timeseries.serial-correlation-lm",
    ),
    **each(
        two_variables(),
        "probability.joint-conditional",
        "probability.linear-combinations",
        "probability.mean-variance",
    ),
    **each(
        topic.autoregression(), "timeseries.ar1", "timeseries.dickey-fuller", "timeseries.serial-correlation"
    ),
    **each(topic.cobb_douglas(), "growth.per-worker", "growth.solow-residual"),
    **each(topic.logit(), "binary.likelihood", "binary.marginal-effect"),
    "growth.income-ratio": Context(topic.cobb_douglas(), unchecked={"A_1 = A_2": CONDITION}),
    "ols.error-sources-own-examples": Context(
        unchecked={r"\y_i = \intercept + \slope\x_i + \err_i": DEFINITION}
    ),
    "interactions.dummy-dummy-saturated": Context(
        unchecked={r"\y = \intercept + \beta_1 A + \beta_2 B + \beta_3 A \cdot B + \err": DEFINITION}
    ),
    "panel.did-means-own-design": Context(
        unchecked={r"\y = \intercept + \beta_1 T + \beta_2 P + \beta_3 T \cdot P + \err": DEFINITION}
    ),
    "causal.sharp-discontinuity-own-design": Context(
        unchecked={r"\y = \intercept + \beta_1 D + \beta_2 \x + \beta_3 D \cdot \x + \err": DEFINITION}
    ),
    "data.ceteris-paribus": Context(topic.two_units()),
    "ols.population-vs-sample": Context(ZERO_MEAN),
    "forms.choose": Context(verbal_options="they are models, to be matched with a description"),
    "forms.level-log": Context(topic.small_rise(log_outcome=False)),
    "forms.log-log": Context(topic.small_rise(log_outcome=True)),
    "estimators.bias": Context(unchecked={r"\text{bias} = \E(\tilde\slope) - \slope": DEFINITION}),
    "estimators.slope-variance": Context(samples("zero", "spherical"), also=(regression(1),)),
    "assumptions.homoskedasticity": Context(samples("zero", "spherical")),
    "assumptions.linearity": Context(verbal_options="they are models, to be called linear or not"),
    "assumptions.no-autocorrelation": Context(
        verbal_options="they are assumptions, to be matched with a name", unchecked={r"i \ne j": CONDITION}
    ),
    "assumptions.normality": Context(topic.fixed_regressor()),
    "assumptions.zero-conditional-mean": Context(EXOGENOUS),
    "bias.measurement-error": Context(topic.mismeasured()),
    "bias.probability-limit": Context(topic.endogenous()),
    "bias.simultaneity": Context(topic.simultaneous()),
    "inference.p-value-decision": Context(topic.p_value()),
    "inference.t-statistic": Context(
        topic.t_test(r"\text{estimate}", r"\text{standard error}", r"\text{hypothesised value}"),
        also=(topic.t_test(r"\text{estimate}", r"\operatorname{se}", r"\text{hypothesised value}"),),
    ),
    "multiple.specify": Context(verbal_options="they are models and signs, to be matched with a description"),
    "multiple.variance-inflation": Context(topic.collinear()),
    "joint.hypotheses": Context(unchecked={r"\beta_3 + \beta_4 = 0": "a hypothesis"}),
    "joint.overall-f": Context(regression(3), verbal_options="they are hypotheses"),
    "nonlinear.discrete-change": Context(unchecked={r"\x = a": CONDITION, r"\x = b": CONDITION}),
    "nonlinear.se-via-transform": Context(topic.t_test(r"\hat\gamma", r"\operatorname{se}(\hat\gamma)")),
    "nonlinear.test-linearity": Context(topic.t_test(r"\hat\beta_2", r"\operatorname{se}(\hat\beta_2)")),
    "experiments.controls": Context(unchecked={r"\E(\err \mid \x, W) = \E(\err \mid W)": CONDITION}),
    "experiments.differences-estimator": Context(topic.two_groups()),
    "experiments.potential-outcomes": Context(SELF_SELECTED),
    "probability.normal": Context(topic.standardised()),
    "probability.sample-mean": Context(topic.sample_mean(), also=(topic.one_sample_test(),)),
    "interactions.continuous": Context(topic.interaction()),
    "robust.clustering": Context(topic.equally_correlated()),
    "robust.robust-se": Context(topic.robust()),
    "iv.estimate": Context(topic.instrumented()),
    "panel.fixed-vs-random": Context(
        unchecked={
            r"H = \frac{(\hat\slope^{\text{FE}} - \hat\slope^{\text{RE}})^2}"
            r"{\SE_{\text{FE}}^2 - \SE_{\text{RE}}^2}": DEFINITION
        }
    ),
    "matrix.ols-by-hand": Context(
        unchecked={
            r"\mathbf{X}'\mathbf{X}\hat{\boldsymbol{\beta}} = \mathbf{X}'\mathbf{y}": (
                "the normal equations, which test_identities_matrix.py judges in matrix.proofs"
            )
        }
    ),
    "matrix.proofs": Context(
        verbal_options="they are conditions. See test_identities_matrix.py for the rest"
    ),
    "iv.standard-error": Context(topic.instrument_precision()),
    "panel.random-effects": Context(topic.random_effects()),
    "panel.within": Context(topic.panel()),
    "binary.lpm-limits": Context(topic.linear_probability()),
    **each(topic.serially_correlated(), "timeseries.durbin-h", "timeseries.quasi-differencing"),
    "timeseries.stationarity": Context(
        verbal_options="each supposes a process, and the claim about it is in words"
    ),
}

CONTEXTS = PROOFS | OTHERS
