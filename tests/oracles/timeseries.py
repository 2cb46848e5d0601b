from functools import cache

import numpy as np
from scipy import integrate, optimize, signal, stats
from statsmodels.stats.stattools import durbin_watson
from statsmodels.tsa.adfvalues import mackinnoncrit
from statsmodels.tsa.arima_process import arma_acf
from statsmodels.tsa.statespace.sarimax import SARIMAX
from statsmodels.tsa.stattools import acf, adfuller

from tests.oracles import oracle


@oracle("timeseries.ar1")
def _(g):
    model = SARIMAX([0, 0, g.latest], order=(1, 0, 0), trend="c")
    forecasts = model.filter([g.a, g.phi, 1]).forecast(300)
    return {
        "mean": forecasts[-1],
        "forecast": forecasts[int(g.horizon) - 1],
        "autocorrelation": arma_acf([1, -g.phi], [1], 20)[int(g.lag)],
    }


@oracle("timeseries.distributed-lag")
def _(g):
    lasting, temporary = (
        signal.lfilter([g.b0, g.b1, g.b2], [1, -g.phi], x) for x in ([g.change] * 300, [g.change, 0])
    )
    # At rest after a unit rise, every term in x has changed by 1, and every term in y by the claim.
    at_rest = f"b1*({g.claim}) + b2 + b3" if g.phi else "b1 + b2 + b3"
    regressors = {
        "delayed": "b1*x_lag2 + b2*(x_lag - x_lag2)",
        "geometric": "b1*x + b2*y_lag",
        "delayed-geometric": "b1*x_lag + b2*y_lag",
        "equal": "b1*x + b1*x_lag",
    }
    return {
        "impact": lasting[0],
        "long-run": lasting[-1],
        "temporary": temporary[1],
        "null": f"{g.claim} = {at_rest}",
        "specification": f"y = b0 + {regressors[g.theory]} + u",
    }


@cache
def durbin_watson_bounds(n, k):
    """5% points of Σλz²/Σz², with the n − k − 1 smallest or largest non-zero eigenvalues of d's numerator."""
    differences = np.diff(np.eye(n), axis=0)
    eigenvalues = np.linalg.eigvalsh(differences.T @ differences)[1:]

    def below(d, chosen):  # Imhof's formula for P(Σ(λ − d)z² < 0)
        def integrand(u):
            w = (chosen - d) * u
            return np.sin(np.arctan(w).sum() / 2) / u * np.exp(-np.log1p(w**2).sum() / 4)

        return 0.5 - integrate.quad(integrand, 0, np.inf)[0] / np.pi

    return [
        optimize.brentq(lambda d, chosen: below(d, chosen) - 0.05, 0.5, 2.2, args=(chosen,))
        for chosen in (eigenvalues[:-k], eigenvalues[k:])
    ]


def residuals_with(statistic, value):
    """A mix of a slow and a fast wave. It starts and ends at zero, so d = 2(1 − ρ) holds exactly."""
    slow, fast = (np.sin(np.linspace(0, turns * np.pi, 41)) for turns in (2, 38))
    weight = optimize.brentq(lambda w: statistic(w * slow + (1 - w) * fast) - value, 0, 1)
    return weight * slow + (1 - weight) * fast


@oracle("timeseries.serial-correlation")
def _(g):
    statistics = {"d": durbin_watson, "rho": lambda e: acf(e, nlags=1)[1]}
    residuals = residuals_with(statistics[g.reported], g.value)
    keys = {name: statistic(residuals) for name, statistic in statistics.items()}
    zone = np.searchsorted(durbin_watson_bounds(int(g.n), int(g.k)), keys["d"])
    hypotheses = {"null": "rho = 0", "alternative": "rho > 0"}
    return {**keys, **hypotheses, "decision": ["reject", "inconclusive", "fail-to-reject"][zone]}


@oracle("timeseries.serial-correlation-lm")
def _(g):
    lm = g.n * g.r2  # tests/bank/test_identities_timeseries.py holds this against statsmodels
    rhos = [f"rho{lag + 1}" for lag in range(int(g.lags))]
    return {
        "null": ", ".join(f"{rho} = 0" for rho in rhos),
        "alternative": " or ".join(f"{rho} != 0" for rho in rhos),
        "critical": round(stats.chi2.isf(g.level, g.lags), 2),
        "lm": lm,
        "decision": "reject" if stats.chi2.sf(lm, g.lags) < g.level else "fail-to-reject",
    }


@oracle("timeseries.dickey-fuller")
def _(g):
    t = (g.estimate - {"level": 1, "change": 0}[g.form]) / g.se
    regression, column = "ct" if g.trend == "yes" else "c", [0.01, 0.05, 0.10].index(g.level)
    c = mackinnoncrit(regression=regression, nobs=g.n - 1)[column]
    root = {"level": "phi", "change": "1 + theta"}[g.form]
    return {
        "null": f"{root} = 1",
        "alternative": f"{root} < 1",
        "critical": round(mackinnoncrit(regression=regression)[column], 2),
        "statistic": t,
        "decision": "reject" if t < c else "fail-to-reject",
    }


def diagnosis(y):
    if stats.f_oneway(*y.reshape(-1, 4).T).pvalue < 1e-9:
        return "seasonal"
    for regression, kind in (("c", "stationary"), ("ct", "trend")):
        if adfuller(y, maxlag=0, regression=regression, result_object=True).pvalue < 0.001:
            return kind
    return "walk"


@oracle("timeseries.stationarity")
def _(g):
    left = "log(y)" if g.growth == "exponential" else "y"
    trend = "b4*t + b5*t*(t - 1)" if g.growth == "quadratic" else "b4*t"
    specification = f"{left} = b0 + b1*q1 + b2*q2 + b3*q3 + {trend} + u"
    return {"diagnosis": diagnosis(g.y), "specification": specification}
