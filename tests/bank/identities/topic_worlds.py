"""Worlds for the formulas of one topic. Each side of a formula gets its value by a separate route."""

import numpy as np
import statsmodels.api as sm
from scipy import optimize, stats
from statsmodels.sandbox.regression.gmm import IV2SLS
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.stattools import durbin_watson
from statsmodels.tsa.stattools import adfuller

from tests.bank.identities.reader import World
from tests.bank.identities.worlds import (
    INTERCEPT,
    SIGMA,
    SLOPE,
    N,
    arbitrary,
    column,
    derivative,
    fitted,
    generator,
    ols,
    population,
    regression,
    samples,
    three_groups,
)

X, Y = fitted(1).model.exog[:, 1], fitted(1).model.endog
COINS = np.array([[1, 1, -1, -1], [1, -1, 1, -1]])  # two independent variables of mean 0 and variance 1


def two_units():
    dx, du = 1.7, -0.4
    y = INTERCEPT + SLOPE * np.array([2, 2 + dx]) + np.array([0.9, 0.9 + du])
    return World({r"\beta_1": SLOPE, r"\Delta x": dx, r"\Delta u": du, r"\Delta y": y[1] - y[0]})


def cobb_douglas():
    """Two countries, or two dates, with y = A·k^α·h^(1−α). A growth rate is a change in the log."""
    world = arbitrary(r"\alpha", r"\beta", "L", "k", "r", "A_1", "A_2", "k_1", "k_2", "h_1", "h_2")
    alpha = world[r"\alpha"]
    world = world.plus(
        {f"y_{j}": world[f"A_{j}"] * world[f"k_{j}"] ** alpha * world[f"h_{j}"] ** (1 - alpha) for j in "12"}
    )
    rates = {f"g_{name}": np.log(world[f"{name}_2"] / world[f"{name}_1"]) for name in "yAkh"}
    return world.plus(rates | {"K": world["k"] * world["L"], "R": world["r"] * world["L"]})


def small_rise(log_outcome):
    """x rises by 0.1% along a line in ln x."""
    before, after = INTERCEPT + SLOPE * np.log([5, 5.005])
    change = (
        {r"\%\Delta\hat y": 100 * np.expm1(after - before)}
        if log_outcome
        else {r"\Delta\hat y": after - before}
    )
    return World({r"\hat\beta_1": SLOPE, r"\%\Delta x": 0.1} | change)


def _plim(world):
    """The slope that OLS finds in the whole population."""
    return np.polyfit(world["x"].ravel(), world["y"].ravel(), 1, w=np.sqrt(world.chances))[0]


def endogenous():
    world = three_groups()
    (xx, xu), (_, uu) = np.cov(world["x"].ravel(), world["u"].ravel(), aweights=world.chances, ddof=0)
    spreads = {r"\sigma_x": np.sqrt(xx), r"\sigma_u": np.sqrt(uu), r"\rho": xu / np.sqrt(xx * uu)}
    return world.plus(spreads | {r"\operatorname{plim} \hat\beta_1": _plim(world)})


def mismeasured():
    """The outcome depends on x*, and x = x* + w is seen."""
    true, noise = 3 + 1.4 * COINS[0], 0.8 * COINS[1]
    world = population(true + noise, -SLOPE * noise, [1] * 4)
    return world.plus(
        {"x^*": column(true), "w": column(noise), r"\operatorname{plim} \hat\beta_1": _plim(world)}
    )


def simultaneous():
    """y = β0 + β1·x + u and x = γ1·y + v, solved together."""
    gamma, u, v = 0.45, 1.4 * COINS[0], 0.8 * COINS[1]
    _, x = np.linalg.solve([[1, -SLOPE], [-gamma, 1]], [INTERCEPT + u, v])
    return population(x, u, [1] * 4).plus({r"\gamma_1": gamma})


def fixed_regressor():
    """The exact variance of the slope, given x."""
    exact = SIGMA**2 * fitted(1).normalized_cov_params[1, 1]
    return regression(1).plus({r"\operatorname{Var}(\hat\beta_1)": exact, r"\sigma": SIGMA})


def collinear():
    """The exact variance of the first slope, given two correlated regressors."""
    design = fitted(2).model.exog
    return World({
        r"\operatorname{Var}(\hat\beta_1)": SIGMA**2 * np.linalg.inv(design.T @ design)[1, 1],
        r"\sigma": SIGMA, "n": len(design), r"\sigma_1": design[:, 1].std(),
        r"\rho": np.corrcoef(design[:, 1:].T)[0, 1],
    })  # fmt: skip


def t_test(estimate, error, null=""):
    """The names that a template gives to an estimate, its standard error and any hypothesised value."""
    test = fitted(1).t_test(([0, 1], 0.3 if null else 0))
    values = {estimate: test.effect.item(), error: test.sd.item(), "t": test.tvalue.item()}
    return World(values | ({null: 0.3} if null else {}))


def p_value():
    return World({"t": -1.3, "p": stats.chi2.sf(1.3**2, 1)})


def standardised():
    return World(
        {
            r"\text{value}": stats.norm(4, SIGMA).ppf(0.8),
            r"\mu": 4,
            r"\sigma": SIGMA,
            "z": stats.norm.ppf(0.8),
        }
    )


def equally_correlated():
    """The errors of one group, any two of which have the same correlation."""
    return World({"m": 7, r"\rho": 0.2, r"\sigma": SIGMA})


def all_but_one_tested():
    """F is for dropping two of three regressors."""
    fit = fitted(3)
    return regression(3).plus({"F": fit.f_test(np.eye(4)[2:]).fvalue})


def quadratic():
    """A parabola, and the test that its change from x = 2 to x = 3 is zero."""
    fit, weights = ols(Y, X, X**2), [0, 3 - 2, 3**2 - 2**2]
    curve, test = np.polynomial.Polynomial(fit.params), fit.t_test(weights)
    return World({
        r"\hat\beta_1": fit.params[1], r"\hat\beta_2": fit.params[2], "x": 2.6, "x^*": curve.deriv().roots()[0],
        r"\frac{d\hat y}{dx}": derivative(curve, 2.6), "t": test.tvalue, "F": fit.f_test(weights).fvalue,
        **dict.fromkeys((r"\Delta\hat y", r"\text{change}"), curve(3) - curve(2)),
        **dict.fromkeys((r"\operatorname{se}", r"\operatorname{se}(\Delta\hat y)"), test.sd),
    })  # fmt: skip


def interaction():
    _, x1, x2 = fitted(2).model.exog.T
    fit = ols(fitted(2).model.endog, x1, x2, x1 * x2)
    estimates = {rf"\hat\beta_{j}": value for j, value in enumerate(fit.params)}
    return World(estimates | {"x_1": x1, "x_2": x2, r"\hat y": fit.fittedvalues}, size=len(x1))


def two_groups():
    treated = X > 2
    return World(
        {
            r"\hat\beta_1": ols(Y, treated * 1.0).params[1],
            r"\bar y_1": Y[treated].mean(),
            r"\bar y_0": Y[~treated].mean(),
        }
    )


def sample_mean():
    """The mean of five uncorrelated draws, over all samples."""
    world = samples("zero", "spherical")
    return world.plus({r"\bar y": world[r"\mu"] + world[r"\bar u"], "n": N})


def one_sample_test():
    return World({
        r"\bar y": Y.mean(), "s": Y.std(ddof=1), "n": len(Y), r"\mu_0": 2.1,
        r"\operatorname{se}(\bar y)": stats.sem(Y), "t": stats.ttest_1samp(Y, 2.1).statistic,
    })  # fmt: skip


def auxiliary_regression():
    fit = fitted(1)
    statistic = het_breuschpagan(fit.resid, fit.model.exog)[0]
    return World({r"\mathrm{LM}": statistic, "n": fit.nobs, "R^2": ols(fit.resid**2, X).rsquared})


def robust():
    return regression(1).plus({r"\operatorname{se}(\hat\beta_1)": fitted(1).HC1_se[1]})


def instrumented():
    z = X + generator().uniform(size=len(X))
    slope = IV2SLS(Y, sm.add_constant(X), sm.add_constant(z)).fit().params[1]
    return World({r"\hat\beta_1": slope, "s_{zy}": np.cov(z, Y)[0, 1], "s_{zx}": np.cov(z, X)[0, 1]})


def panel():
    """Two units, A and B, fitted with a dummy for each."""
    in_b = np.arange(len(X)) % 2 == 1
    _, a_b, slope = sm.OLS(Y, np.column_stack([~in_b, in_b, X])).fit().params
    return World({
        r"\hat\beta_1": slope, r"\hat a_B": a_b, r"\bar x_B": X[in_b].mean(), r"\bar y_B": Y[in_b].mean(),
        r"\tilde x": ols(X, in_b * 1.0).resid, r"\tilde y": ols(Y, in_b * 1.0).resid,
    }, size=len(X))  # fmt: skip


def instrument_precision():
    z = X + generator().uniform(size=len(X))
    fit = IV2SLS(Y, sm.add_constant(X), sm.add_constant(z)).fit()
    return World({
        r"\operatorname{se}(\hat\beta_1)": fit.bse[1], r"\hat\sigma": np.sqrt(fit.scale),
        "R^2": ols(X, z).rsquared, "x_i": X, r"\bar x": X.mean(),
    }, size=len(X))  # fmt: skip


def random_effects(years=4, unit_variance=3, error_variance=2):
    """GLS shrinks a unit's mean by the ratio of the roots of the errors' smallest and largest eigenvalues."""
    spreads = np.sqrt(np.linalg.eigvalsh(unit_variance + error_variance * np.eye(years)))
    return World({
        r"\theta": 1 - spreads.min() / spreads.max(), "T": years,
        r"\sigma_a^2": unit_variance, r"\sigma_{u}^2": error_variance,
    })  # fmt: skip


def logit():
    fit = sm.Logit(Y.mean() < Y, sm.add_constant(X)).fit(disp=False)
    return World({
        r"\mathrm{LR}": fit.llr, r"\log L_3": fit.llf, r"\log L_2": fit.llnull,
        "e": np.e, "z": fit.fittedvalues[0], "p": fit.predict()[0],
    })  # fmt: skip


def linear_probability():
    """At each of two values of x, the outcome is 1 with chance p."""
    p, y = np.array([0.2, 0.2, 0.7, 0.7]), np.array([1, 0, 1, 0])
    return population([1, 1, 2, 2], y - p, np.where(y, p, 1 - p)).plus({"p": column(p)})


def serially_correlated():
    """A regression with AR(1) errors. Durbin's h is the estimate of rho over its standard error."""
    rho, (x, shocks) = 0.4, generator().normal(size=(2, 60))
    errors = shocks.copy()
    for t in range(1, len(errors)):
        errors[t] += rho * errors[t - 1]
    y, variance = 2 + 3 * x + errors, 0.01
    return World({
        r"\beta_0": 2, r"\beta_1": 3, "n": len(y), r"\rho": rho, r"\hat\rho": rho, "V": variance,
        "y_t": y[1:], "y_{t-1}": y[:-1], "x_t": x[1:], "x_{t-1}": x[:-1], "e_t": shocks[1:],
        "h": rho / np.sqrt(1 / len(y) - variance),
    }, size=len(y) - 1)  # fmt: skip


def autoregression():
    """A long AR(1) series, whose mean is where it would come to rest without shocks."""
    a, phi, shocks = 1.3, 0.6, generator().normal(size=2000)
    y = np.zeros(len(shocks))
    for t in range(1, len(y)):
        y[t] = a + phi * y[t - 1] + shocks[t]
    level, change = ols(y[1:], y[:-1]), ols(np.diff(y), y[:-1])
    return World({
        "a": a, r"\phi": phi, r"\mu": optimize.brentq(lambda rest: a + phi * rest - rest, 0, 99),
        "y_t": y[1:], "y_{t-1}": y[:-1], "u_t": shocks[1:],
        r"\theta": np.polyfit(y[:-1], np.diff(y) - shocks[1:], 1)[0],
        r"\hat\phi": level.params[1], r"\operatorname{se}(\hat\phi)": level.bse[1],
        r"\hat\theta": change.params[1], r"\operatorname{se}(\hat\theta)": change.bse[1],
        "t": adfuller(y, maxlag=0, result_object=False)[0],
        r"\hat\rho": level.params[1], "d": durbin_watson(y - y.mean()),
    }, size=len(y) - 1)  # fmt: skip
