import numpy as np
import statsmodels.api as sm
from scipy import stats

from tests.oracles import oracle


def line_with(n, mean_x, sxx, b0, b1, ser):
    """The statsmodels fit to data that are built to have these statistics."""
    n = int(n)
    basis = np.linalg.qr(np.vander(np.arange(n), 3, increasing=True))[0]
    x = mean_x + np.sqrt(sxx) * basis[:, 1]
    return sm.OLS(b0 + b1 * x + ser * np.sqrt(n - 2) * basis[:, 2], sm.add_constant(x)).fit()


def limit(centre, se, df, end):
    return centre + round(stats.t.ppf(0.975 if end == "upper" else 0.025, df), 3) * se


@oracle("inference.mean-prediction")
def _(g):
    found = line_with(g.n, g.mean_x, g.sxx, g.b0, g.b1, g.ser).get_prediction([1, g.x])
    return {
        "error": found.se_mean[0],
        "limit": limit(found.predicted_mean[0], found.se_mean[0], g.n - 2, g.end),
    }


@oracle("inference.prediction-interval")
def _(g):
    # Any regression with this SER will do, at the x where its fitted value has the printed standard error.
    x = np.sqrt((g.se / g.ser) ** 2 - 1 / g.n)
    error = line_with(g.n, 0, 1, 0, 1, g.ser).get_prediction([1, x]).se_obs[0]
    return {"error": error, "limit": limit(g.fitted, error, g.n - 3, g.end)}
