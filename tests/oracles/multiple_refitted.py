"""Keys found by building data that give the printed results, and running the other regression on them."""

import numpy as np
import statsmodels.api as sm

from tests.oracles import oracle
from tests.oracles.specification_forms import orthonormal


@oracle("multiple.change-base")
def _(g):
    x, dummies = np.arange(9.0), np.tile(np.eye(3), (3, 1))
    y = g.b0 + g.b1 * x + dummies @ [0, g.b2, g.b3]
    refit = sm.OLS(y, np.column_stack([dummies[:, :2], x, np.ones(9)])).fit().params
    return {"intercept": refit[3], "coefficient": refit[int(g.asked)], "null": "b0 + b2 = b0 + b3"}


@oracle("multiple.partialling-out")
def _(g):
    first, second, own, noise = orthonormal(g.n, 4)
    explained, left = np.sqrt([g.sxx - g.srr, g.srr])
    x = explained * first + left * own
    y = g.sry / left * own + (g.sxy - g.sry) / explained * first + g.ser * np.sqrt(g.n - 4) * noise
    fit = sm.OLS(y, sm.add_constant(np.column_stack([x, first, second]))).fit()
    names = {"wages": "educ exper tenure", "marks": "hours entry age", "cars": "age mileage power"}
    return {
        "first": "{} = c0 + c1*{} + c2*{} + u".format(*names[g.story].split()),
        "slope": fit.params[1],
        "error": fit.bse[1],
    }
