"""Dynamic models, forecasts and their tests. Most keys come from running the process, not from its formula."""

from functools import cache

import numpy as np
import statsmodels.api as sm
from scipy import optimize, signal, stats
from statsmodels.regression.linear_model import GLSAR
from statsmodels.stats.sandwich_covariance import weights_bartlett
from statsmodels.tools.eval_measures import bic_sigma, rmse
from statsmodels.tsa.adfvalues import mackinnoncrit
from statsmodels.tsa.arima_process import arma2ma, arma_acf, arma_acovf
from statsmodels.tsa.vector_ar.var_model import VARProcess

from tests.oracles import oracle


def verdict(p_value, level):
    return "reject" if p_value < level else "fail-to-reject"


def nested_f(restricted, unrestricted, count, df):
    """By way of the share of the restricted model's residual variation that the added terms explain."""
    partial_r2 = 1 - unrestricted / restricted
    return partial_r2 / (1 - partial_r2) * df / count


@oracle("timeseries.lagged-outcome")
def _(g):
    polynomial = np.convolve([1, -g.phi], [1, -g.rho])
    return {"second-lag": -polynomial[2], "limit": arma_acf(polynomial, [1], 2)[1]}


@oracle("timeseries.durbin-h")
def _(g):
    rho = optimize.brentq(lambda rho: 2 * (1 - rho) - g.d, -1, 1)
    h = rho / np.sqrt(1 / g.n - g.se**2)  # the estimate of rho over its standard error
    return {"null": "rho = 0", "h": h, "decision": verdict(2 * stats.norm.sf(abs(h)), g.level)}


@oracle("timeseries.partial-adjustment")
def _(g):
    path = signal.lfilter([g.slope], [1, -g.phi], np.ones(300))
    # Only partial adjustment has the lagged outcome in the model itself. The others get it by
    # quasi-differencing, which also puts the previous error into the current one.
    errors = [1] if g.theory == "adjustment" else [1, -g.phi]
    return {
        "speed": path[0] / path[-1],
        "long-run": path[-1],
        "share": 100 * path[int(g.years) - 1] / path[-1],
        "estimation": "inconsistent" if arma_acovf([1], errors, 2)[1] else "consistent",
    }


@oracle("timeseries.granger")
def _(g):
    lags = int(g.lags)
    names = ["constant"] + ["y"] * lags + ["x"] * lags
    df = g.n - len(names)
    f = nested_f(g.ssr_own, g.ssr_both, lags, df)
    return {
        "null": ", ".join(f"b{j} = 0" for j, name in enumerate(names) if name == "x"),
        "f": f,
        "decision": verdict(stats.f.sf(f, lags, df), g.level),
    }


@oracle("timeseries.forecast")
def _(g):
    own, other = ([g.b1, 0], [0, g.b2]) if g.model == "adl" else ([g.b1, g.b2], [0, 0])
    lags = np.array([[[own[j], other[j]], [0, 0]] for j in range(2)])
    process = VARProcess(lags, None, np.diag([g.ser**2, 1]))
    history = np.column_stack([g.y, g.x])
    for _ in range(2):
        history = np.vstack([history, [g.a, 0] + lags[0] @ history[-1] + lags[1] @ history[-2]])
    margin = 1.96 * np.sqrt(process.mse(2)[1, 0, 0])
    first, second = history[-2:, 0]
    return {"next": first, "after": second, "limit": second + (margin if g.end == "upper" else -margin)}


@oracle("timeseries.trend")
def _(g):
    path = np.exp(g.growth_rate * np.arange(50))
    extra = {"quadratic": "b3*t**2", "broken": "b3*after + b4*t*after"}[g.shape]
    r2_trend, r2_full = 1 - g.ssr_trend / g.tss, 1 - g.ssr_full / g.tss
    return {
        "growth": 100 * (path[5 + int(g.years)] - path[5]) / path[5],
        "detrended": (r2_full - r2_trend) / (1 - r2_trend),
        "specification": f"log(y) = b0 + b1*t + b2*log(x) + {extra} + u",
    }


@oracle("timeseries.seasonality")
def _(g):
    t, quarter = np.arange(1, 13), int(g.quarter)
    fitted = g.a + g.trend * t + np.tile([0, g.d2, g.d3, g.d4], 3)
    contrasts = np.tile(np.vstack([-np.ones(3), np.eye(3)]), (3, 1))
    effects = sm.OLS(fitted, np.column_stack([contrasts, np.ones(12), t])).fit().params
    alike = {"none": [(1, 2), (2, 3), (3, 4)], "first": [(2, 4), (3, 4)], "halves": [(1, 2), (3, 4)]}
    shift = {1: "0", 2: "b2", 3: "b3", 4: "b4"}
    return {
        "change": fitted[quarter - 1] - fitted[quarter - 2],
        "adjusted": g.observed - effects[quarter - 2],
        "null": ", ".join(f"{shift[late]} = {shift[early]}" for early, late in alike[g.claim]),
    }


@oracle("timeseries.growth-rates")
def _(g):
    prices = np.array([g.price_1, g.price_2])
    volumes = np.array([g.value_1, g.value_2]) / prices
    return {
        "rebased": (prices / prices[0] * 100)[1],
        "real": volumes[1] * prices[0],
        "growth": 4 * 100 * np.diff(np.log(volumes))[0],
    }


@oracle("timeseries.autocorrelation")
def _(g):
    first = (g.products / g.n) / (g.squares / g.n)
    z = np.array([first, g.r2, g.r3]) * np.sqrt(g.n)
    return {
        "first": first,
        "null": "rho1 = 0, rho2 = 0, rho3 = 0",
        "statistic": z @ z,
        "decision": verdict(stats.chi2.sf(z @ z, 3), g.level),
    }


@cache
def correlograms():
    grid = np.linspace(0.4, 0.95, 12)
    return {
        "noise": [np.zeros(10)],
        "ar": [arma_acf([1, -phi], [1], 11)[1:] for phi in np.r_[-0.85:-0.5:0.02, 0.5:0.85:0.02]],
        "ma1": [arma_acf([1], [1, theta], 11)[1:] for theta in np.r_[grid, -grid]],
        "ma2": [arma_acf([1], [1, one, two], 11)[1:] for one in grid for two in grid],
        "walk": [arma_acf([1, -phi], [1], 11)[1:] for phi in (0.97, 0.98, 0.99)],
    }


@oracle("timeseries.correlogram")
def _(g):
    misfit = {
        name: np.square(np.array(shapes) - g.acf).sum(1).min() for name, shapes in correlograms().items()
    }
    return {"band": 1.96 * g.n**-0.5, "process": min(misfit, key=misfit.get)}


@oracle("timeseries.forecast-evaluation")
def _(g):
    own = rmse(g.outcomes, g.forecasts)
    return {"rmsfe": own, "choice": ["model-a", "model-b"][np.argmin([own, g.rival])]}


@oracle("timeseries.lag-length")
def _(g):
    values = [bic_sigma(ssr / g.n, g.n, coefficients) for coefficients, ssr in enumerate(g.ssr, 2)]
    return {"bic": values[int(g.missing) - 1], "order": f"p{np.argmin(values) + 1}"}


@cache
def largest_f_without_a_break():
    """The QLR statistic's limit for 3 restrictions, simulated from Brownian bridges."""
    steps = 500
    walks = np.random.default_rng(0).normal(size=(4000, 3, steps)).cumsum(axis=2) / np.sqrt(steps)
    share = np.arange(1, steps + 1) / steps
    central = (share >= 0.15) & (share <= 0.85)
    bridges = (walks - share * walks[:, :, -1:])[:, :, central]
    return (np.square(bridges).mean(axis=1) / (share * (1 - share))[central]).max(axis=1)


@oracle("timeseries.breaks")
def _(g):
    f = nested_f(g.pooled, g.before + g.after, 3, g.n - 6)
    if g.searched == "yes":
        test, p_value = "qlr", np.mean(largest_f_without_a_break() > f)
    else:
        test, p_value = "chow", stats.f.sf(f, 3, g.n - 6)
    return {
        "specification": "y = b0 + b1*post + b2*y_lag + b3*y_lag*post + b4*x_lag + b5*x_lag*post + u",
        "f": f,
        "decision": f"{test}-{'reject' if p_value < g.level else 'keep'}",
    }


@oracle("timeseries.quasi-differencing")
def _(g):
    covariance = arma_acovf([1, -g.rho], [1], 2)[[[0, 1], [1, 0]]]
    first, second = np.linalg.solve(np.linalg.cholesky(covariance), [g.y1, g.y2])
    ones = GLSAR(np.ones(3), np.ones(3), rho=np.array([g.rho])).wexog
    return {"first": first, "second": second, "intercept": g.constant / ones.item(0)}


@oracle("timeseries.hac")
def _(g):
    m = next(m for m in range(1, 20) if (4 * m) ** 3 >= 27 * g.n)
    weights = weights_bartlett(m - 1)
    factor = 2 * weights @ np.r_[1, g.acf][:m] - 1
    return {"factor": factor, "standard-error": np.sqrt(factor * g.se**2)}


@oracle("timeseries.augmented-dickey-fuller")
def _(g):
    level, change = g.theta / g.se, g.theta_change / g.se_change
    rejected = [
        t < mackinnoncrit(regression=terms, nobs=g.n)[1] for t, terms in ((level, "ct"), (change, "c"))
    ]
    changes = {1: "b3*dy_lag", 2: "b3*dy_lag + b4*dy_lag2"}[g.lags]
    return {
        "specification": f"dy = b0 + b1*y_lag + b2*t + {changes} + u",
        "statistic": level,
        "order": ["zero", "one", "two"][[*rejected, True].index(True)],
    }


@oracle("timeseries.random-walk")
def _(g):
    drift, intercept = np.polyfit([0, g.n], [g.start, g.latest], 1)
    return {
        "drift": drift,
        "forecast": intercept + drift * (g.n + g.horizon),
        "spread": g.sd * np.linalg.norm(arma2ma([1, -1], [1], int(g.horizon))),
    }


@oracle("timeseries.error-correction")
def _(g):
    # The same model in levels: y on its lag, and on the current and the lagged x.
    lagged_x = g.speed * g.b - g.impact
    level = g.speed * g.a + (1 - g.speed) * g.y + g.impact * (g.x + g.rise) + lagged_x * g.x
    critical = mackinnoncrit(N=2, regression="c", nobs=g.n)[1]
    return {
        "decision": "reject" if g.statistic < critical else "fail-to-reject",
        "gap": g.y - np.polyval([g.b, g.a], g.x),
        "change": level - g.y,
    }


@oracle("timeseries.var")
def _(g):
    two_steps = np.linalg.matrix_power([[g.yy, g.yx, g.a], [g.xy, g.xx, g.c], [0, 0, 1]], 2)
    data = np.random.default_rng(0).normal(size=(80, int(g.variables)))
    return {
        "forecast": two_steps[0] @ [g.y, g.x, 1],
        "response": two_steps[0, 1],
        "size": sm.tsa.VAR(data).fit(int(g.lags)).params.size,
    }


@oracle("timeseries.garch")
def _(g):
    expected = signal.lfilter([g.omega], [1, -g.a - g.b], np.ones(2000))
    return {
        "tomorrow": np.dot([g.omega, g.a, g.b], [1, np.square(g.shock), g.h]),
        "long-run": expected[-1],
        "null": "b1 = 0, b2 = 0",
    }
